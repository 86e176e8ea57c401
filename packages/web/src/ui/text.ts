/** `1 game`, `2 games`. */
export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;
}

export function percent(share: number, decimals = 0): string {
  return Number.isNaN(share) ? '–' : `${(100 * share).toFixed(decimals)}%`;
}

/** The classes that are not `false`. */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}
