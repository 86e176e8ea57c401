/** The page's labels for the libraries' options. */
export const LABELS = {
  nameColumn: 'Names',
  gameColumns: 'Games',
  columns: 'Columns',
  encoding: 'Encoding',
  sheet: 'Tab',
  show: 'Show',
} as const;

/** The libraries name their options in backticks, where the page has fields. */
export function withLabels(message: string): string {
  return message.replace(/`(\w+)`/g, (whole, option: string) =>
    Object.hasOwn(LABELS, option) ? `“${LABELS[option as keyof typeof LABELS]}”` : whole,
  );
}

export function weekName(week: string): string {
  return /^\d+$/.test(week) ? `week ${week}` : week;
}
