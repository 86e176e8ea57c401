// eslint-disable-next-line no-control-regex -- finding escape characters is the point
const ESCAPE_SEQUENCE = /\x1b(\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(\x07|\x1b\\))/g;

/** Control characters, and the marks that make a terminal reorder or break a line. */
const UNSAFE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** Someone else's text, made safe to show on one line of a terminal. */
export function printable(text: string): string {
  if (text.search(UNSAFE) < 0) return text;
  return text.replace(ESCAPE_SEQUENCE, '').replace(/\s/g, ' ').replace(UNSAFE, '\ufffd');
}

/** Someone else's text in quotes, cut short enough for a message. */
export function quote(text: string): string {
  return `"${printable(text.length > 40 ? `${text.slice(0, 40)}...` : text)}"`;
}

/** `1 turn`, `2 turns`. */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

export function percent(chance: number): string {
  return `${(100 * chance).toFixed(2)}%`;
}

/** JSON that is as safe to show as `printable` text, and loses nothing. */
export function toJson(value: unknown): string {
  const escape = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(UNSAFE, escape);
}
