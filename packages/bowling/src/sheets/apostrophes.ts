// An apostrophe keeps `-5`, `007` or `May 5` as text in a spreadsheet, and is no part of the text.

const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)';

/** What a spreadsheet does not keep as it is written: a formula, a number or time, and a date. */
const CHANGED = [
  /^[-+=@]/,
  /^[$€£(.]?\d(\P{L}|e(?=[-+\d])|[ap]m?$)*$/iu,
  new RegExp(`^(\\d\\d?[ ./-]{0,2}${MONTH}|${MONTH}[a-z]{0,6}[ ./-]{0,2}\\d)`, 'i'),
];
const wouldChange = (text: string): boolean => CHANGED.some((kind) => kind.test(text));

export function keptAsText(text: string): string {
  // A short whole number comes back as it was.
  return wouldChange(text) && !/^[1-9]\d{0,8}$/.test(text) ? `'${text}` : text;
}

export function withoutApostrophe(text: string): string {
  if (text.charCodeAt(0) !== 39) return text;
  return /^'\d/.test(text) || wouldChange(text.slice(1)) ? text.slice(1) : text;
}
