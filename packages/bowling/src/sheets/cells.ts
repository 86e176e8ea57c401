// What one cell holds.
import { labelOf, means } from './label.ts';
import { PERFECT } from '../rules/stats.ts';
import { NO_VALUE } from './vocabulary.ts';

export type Cells = readonly string[];

const MARKS = /^(?:[\dXFG/\-–—−⓪①-⑨]|S[\d-]|\(\d\))+$/iu;
const DATE_OR_RULE = /^(\d{1,4}([/-])\d\d?\2\d{2,4}|\d{4}-\d{2,4}|-{4,19}|-{21,}|\d{4,10})$/;
const DATES = [
  /(?<![\w/-])(\d{4}-\d\d-\d\d(T\S*)?|\d\d?(?<mark>[/.-])\d\d?\k<mark>(\d{4}|[12]\d))(?![\w/-])/,
  /^(\d\d?-\p{L}{3,9}-\d{2,4}|\d\d? \p{L}{3,9}\.? \d{4}|\p{L}{3,9}\.? \d\d?,? \d{4})$/u,
];
/** One digit before the colon is a time only with `am` or `pm`, or alone: `Game 1:45` is a score. */
const TIME = /\b(\d\d|^\d(?=(:\d\d)+( |$))|\d(?=:\d\d ?[ap]m))(:[0-5]\d){1,2}( ?[ap]m)?\b/;
const HOUR = /\b(1[0-2]|\d)(\.[0-5]\d)? ?[ap]\.?m\b\.?|\b[12]?\d ?(uhr|o'clock)\b/;
const LINK = /\b(https?:\/\/|www\.)\S+|(?<!\S)[^\s@]{1,64}@[^\s@.]+\.\S+/;
/** What is never a name, nor part of one. */
export const NO_NAME = new RegExp(
  [...DATES, TIME, LINK, HOUR].map((re) => re.source).join('|'),
  'giu',
);
/** A frame with its running total: `7/ (39)`. One alone proves nothing, since `(8)` is also a split. */
export const WITH_TOTAL =
  /^([\dXFGS/(-][\dXFGS/() -]{0,8}?)\s*(?:[([](\d{1,3})[)\]]|= ?(\d{1,3}))$/i;
/** Longer text is no game, however it is spaced. */
const LONGEST_GAME = 400;

export function cellAt(cells: Cells, column: number | undefined): string {
  return column !== undefined && column < cells.length ? cells[column] : '';
}

export function pick(cells: Cells, columns: readonly number[]): string[] {
  return columns.map((column) => (column < cells.length ? cells[column] : ''));
}

export function isBlank(cell: string): boolean {
  return cell === '' || (cell.length > 1 && NO_VALUE.test(cell));
}

/** What a spreadsheet shows where a formula failed: `#REF!`, `#N/A`, `#BEZUG!`. */
export function isError(cell: string): boolean {
  return cell.startsWith('#') && /^#([\p{L}¡¿/0_ ]+[!?]|N\/[AD]|NV|#+)$/iu.test(cell);
}

export function isDash(cell: string): boolean {
  return /^[-–—]{1,3}$/.test(cell);
}

/** The number that plain digits make, or else `NaN`. Nearly every cell of a sheet comes here. */
export function digitsOf(cell: string): number {
  let value = cell === '' ? NaN : 0;
  for (let at = 0; at < cell.length; at++) {
    const digit = cell.charCodeAt(at) - 48;
    if (digit < 0 || digit > 9) return NaN;
    value = 10 * value + digit;
  }
  return value;
}

/** A number with a decimal point or comma, or with marks between its thousands; or else `NaN`. */
export function numberOf(cell: string): number {
  const plain = digitsOf(cell);
  const isWord = cell.charCodeAt(0) > 57 && cell.charCodeAt(0) < 128;
  if (plain >= 0 || cell === '' || isWord || cell.length > 24) return plain;
  const text = /^[!-~]+$/.test(cell) ? cell : cell.normalize('NFKC');
  if (/^[1-9]\d?[,. ']\d{3}$/.test(text)) return Number(text.replace(/\D/, ''));
  const value = /^\d+([.,]\d+)?$/.test(text) ? Number(text.replace(',', '.')) : NaN;
  // A formula's 168 may be stored as 167.9999999999999.
  return Math.abs(value - Math.round(value)) < 1e-9 ? Math.round(value) : value;
}

export function isTotal(value: number): boolean {
  return value <= PERFECT && Number.isInteger(value);
}

/** The numbers in a cell: one as a rule, several in `207, 165, 125`, and none if it is not numbers. */
export function numbersOf(cell: string): number[] {
  const single = numberOf(cell);
  // With three digits after the comma, `207,165` is two games.
  if (single >= 0 && !/^\d+,[1-3]\d\d$/.test(cell)) return [single];
  if (
    cell.length > LONGEST_GAME ||
    DATE_OR_RULE.test(cell.replace(/^\d\d?\d?([/-])\d\d\1\d{2,3}$/, ''))
  )
    return [];
  const parts = cell
    .replace(/^[[(]|[\])]$/g, '')
    .split(/[\s,;/|+–-]+/)
    .map(digitsOf);
  return /^\D?\d/.test(cell) && parts.every((part) => part >= 0) ? parts : [];
}

/** `a140`: what an absent, blind or vacant bowler is given. */
export function isBlindScore(cell: string): boolean {
  return /^([abv]\d{2,3}|\d{2,3}[abv])$/i.test(cell);
}

export function isPostponed(cell: string): boolean {
  return cell.length > 2 && /^(postponed|ppd)\.?$/i.test(cell);
}

/** Whether a cell says that the game was not bowled: a dash, `absent`, or a blind score. */
export function isAbsence(cell: string): boolean {
  return (
    isDash(cell) ||
    isBlindScore(cell) ||
    isPostponed(cell) ||
    /^[abv]$/i.test(cell) ||
    means(labelOf(cell), 'absent')
  );
}

/** Data tools write whole numbers as `7.0`, or `7,0` in some countries. */
export function withoutDecimals(cell: string): string {
  return cell.length > 2 ? cell.replace(/^(\d+)[.,]0{1,2}$/, '$1') : cell;
}

export function isBall(cell: string): boolean {
  return /^(10|\d|[XFG/\-–—−①-⑨]|S\d|\(\d\))$/i.test(withoutDecimals(cell));
}

export function tokensOf(text: string): string[] {
  return text.split(/[\s,;|]+/).filter(Boolean);
}

export function isMarks(token: string): boolean {
  return token.length < LONGEST_GAME && MARKS.test(token) && !DATE_OR_RULE.test(token);
}

/** Whether `text` is meant as about `frames` frames or more, typos and all. */
export function looksLikeGame(text: string, frames: number): boolean {
  if (text.length > LONGEST_GAME) return false;
  const tokens = tokensOf(text);
  if (tokens.filter((token) => /^\d{3}$/.test(token)).length > 2) return false;
  const marks = tokens.filter(isMarks);
  if (marks.length >= frames && marks.length > tokens.length / 2 && tokens.length > 1) return true;
  // With no separators, one typo spoils the only token, so count characters instead.
  const characters = Array.from(tokens.join(''));
  const marked = characters.filter((character) => MARKS.test(character)).length;
  const isOneRun =
    tokens.length <= 2 && !/[.:]|\d{4}-\d\d-|^\d+-\d{3}-|^-{21}|^[\d-]{1,19}$/.test(text);
  return isOneRun && marked > 10 && marked >= characters.length - 3;
}

/** Whether a cell is text that could name someone, and not a number, a date, a link or a game. */
export function isText(cell: string): boolean {
  const rest = cell.replace(NO_NAME, '');
  return (
    /[\p{L}\p{So}]/u.test(rest) && !isBlank(cell) && !isBlindScore(cell) && !looksLikeGame(cell, 5)
  );
}
