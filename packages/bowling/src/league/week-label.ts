// What a week's cell, tab or file name says: a number, a date, or neither.
import { show } from '@lab/validate';
import { fail } from '../rules/errors.ts';
import { nameKey } from '../sheets/bowlers.ts';
import { withoutDecimals } from '../sheets/cells.ts';
import type { Sheet } from '../sheets/types.ts';
import { ROLE_WORDS } from '../sheets/vocabulary.ts';
import { dateOf, timeOf } from './days.ts';

export interface Day {
  readonly year: number | undefined;
  readonly month: number;
  readonly day: number;
}

export interface WeekLabel {
  readonly name: string;
  /** The ways to read its date: none, one, or with the day first and then with the month first. */
  readonly days: readonly Day[];
  /** Which comes first, where only the values tell: the day in `17/9`, and the month in `9/17`. */
  readonly first: 'day' | 'month' | undefined;
  /** The number after a word for week, or the number that is the whole label. */
  readonly week: number | undefined;
  /** Every number outside the date. */
  readonly numbers: readonly number[];
  /** The text before and after the first number, without a word for week. */
  readonly before: string;
  readonly after: string;
}

/** Longer text is cut, so that no pattern is slow. */
const LONGEST = 300;

/** Each month in English, German, French, Spanish, Italian, Portuguese and Dutch. */
const MONTHS = [
  'january januar janvier enero gennaio janeiro januari',
  'february februar février febrero febbraio fevereiro februari',
  'march märz mrz mars marzo março maart mrt',
  'april avril abril aprile',
  'may mai mayo maggio maio mei',
  'june juni juin junio giugno junho',
  'july juli juillet julio luglio julho',
  'august août agosto augustus',
  'september septembre septiembre settembre setembro',
  'october oktober octobre octubre ottobre outubro',
  'november novembre noviembre novembro',
  'december dezember décembre diciembre dicembre dezembro',
].map((names) => names.split(' '));

const TIME =
  /(?:(?<=\d)T|[ ,]+(?:at |@ ?)?)\d\d?(?:[:h]\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]\.?m\.?| uhr)?|(?:\.\d\d)? ?(?:[ap]\.?m\.?|uhr))(?: ?(?:Z|UTC|GMT|[+-]\d\d:?\d\d))?(?![\p{L}\d])/iu;
const YEAR_FIRST = [
  /(?<!\d)(\d{4})[-/._年] ?(\d\d?)[-/._月] ?(\d\d?)(?!\d)/,
  /(?<!\d)(20\d\d)(\d\d)(\d\d)(?!\d)/,
  /()(?<!\d)(\d\d?)[月월] ?(\d\d?)[日일]/,
];
const DAY_THEN_NAME =
  /(?<!\d)(?<day>\d\d?)(?:st|nd|rd|th|er)?[-/._ ]*(?:of |de )?(?<name>\p{L}{3,})(?:[-/._, ]*(?:de )?(?<year>\d{4}|\d\d)(?!\d))?/gu;
const NAME_THEN_DAY =
  /(?<!\p{L})(?<name>\p{L}{3,})[-/._ ]*(?<day>\d\d?)(?!\d)(?:st|nd|rd|th)?(?:[-/._, ]+(?<year>\d{4}|\d\d)(?!\d))?/gu;
const BARE = /(?<!\d)(\d\d?)(\. ?|[-/_])(\d\d?)(?:\2(\d{4}|\d\d))?(?!\d)/;
const WEEK_WORD = `(?<!\\p{L})(?:${ROLE_WORDS.week.split(/\s+/).join('|')}|w|kw)[-_.#: ]*`;
const NUMBERED = new RegExp(`${WEEK_WORD}(\\d{1,3})(?!\\d|[/.]\\d|-\\d\\d?-\\d)`, 'u');
const LAST_WEEK_WORD = new RegExp(`${WEEK_WORD}$|#$`, 'u');
const UNNAMED_TAB = /^(sheet|tabelle|feuil|feuille|hoja|foglio|planilha|blad|лист) ?\d+$/i;

/** A week's cell without a time of day or leading zeros, and a spreadsheet's day number as a date. */
export function tidyWeek(cell: string): string {
  if (cell.length > LONGEST) return cell;
  const text = withoutDecimals(cell.replace(TIME, '')).replace(/^0+(?=\d+$)/, '');
  if (!/^[2-6]\d{4}([.,]\d+)?$/.test(text)) return text;
  // Spreadsheets count days from the end of 1899.
  return dateOf(timeOf(1899, 12, 30) + parseInt(text));
}

/** The day, if the calendar has it. */
function realDay(written: string | undefined, month: number, day: number): Day[] {
  const year = written ? Number(written) + (written.length === 2 ? 2000 : 0) : undefined;
  const length = timeOf(year ?? 2000, month + 1, 1) - timeOf(year ?? 2000, month, 1);
  return month >= 1 && month <= 12 && day >= 1 && day <= length ? [{ year, month, day }] : [];
}

function dateIn(
  text: string,
): { days: Day[]; written: string; first?: 'day' | 'month' } | undefined {
  for (const pattern of YEAR_FIRST) {
    const [written, year, month, day] = pattern.exec(text) ?? [''];
    const days = realDay(year, Number(month), Number(day));
    if (days.length > 0) return { days, written };
  }
  for (const match of [...text.matchAll(DAY_THEN_NAME), ...text.matchAll(NAME_THEN_DAY)]) {
    const { name, day, year } = match.groups ?? {};
    const month = MONTHS.findIndex((names) => names.some((full) => full.startsWith(name))) + 1;
    const days = realDay(year, month, Number(day));
    if (days.length > 0) return { days, written: match[0] };
  }
  const [written, one, mark, other, year] = BARE.exec(text) ?? ['', '', ''];
  const dayFirst = realDay(year, Number(other), Number(one));
  // Those who write `17.9.` or `3.9.2026` put the day first.
  if (mark.startsWith('.') && dayFirst.length > 0 && (year || text.includes(`${written}.`)))
    return { days: dayFirst, written };
  const days = [...dayFirst, ...realDay(year, Number(one), Number(other))];
  if (days.length === 1) return { days, written, first: dayFirst.length > 0 ? 'day' : 'month' };
  return days.length > 0 ? { days, written } : undefined;
}

export function weekLabel(name: string): WeekLabel {
  const text = name.slice(-LONGEST).normalize('NFKC').toLowerCase();
  const numbered = NUMBERED.exec(text) ?? /^(\d+)$/.exec(text);
  const date = dateIn(numbered ? text.replace(numbered[0], ' ') : text);
  const rest = date ? text.replace(date.written, ' ') : text;
  const [, before, after] = /^(\D*)\d*(.*)$/su.exec(rest) ?? ['', '', ''];
  return {
    name,
    days: date?.days ?? [],
    first: date?.first,
    week: numbered ? Number(numbered[1]) : undefined,
    numbers: (rest.match(/\d+/g) ?? []).map(Number),
    before: before.replace(LAST_WEEK_WORD, '').trim(),
    after: after.replace(/[^\p{L}\d]/gu, ''),
  };
}

/** How surely a name is a week's: 2 for a week's number or a date, 1 for any number, else 0. */
function surenessOf(name: string): number {
  const { week, days, numbers } = weekLabel(UNNAMED_TAB.test(name) ? '' : name);
  return week !== undefined || days.length > 0 ? 2 : Math.sign(numbers.length);
}

/** What to call the week of each sheet that has no column for it: its tab, or its file, or both. */
export function weekNames(sheets: readonly Sheet[]): string[] {
  const isOneFile = sheets.every(({ file }) => file === sheets[0].file);
  const short = sheets.map(({ file, sheet }) => {
    const stem = file.replace(/^.*[/\\]|\.[a-z]\w*$/gi, '');
    if (sheet === undefined) return stem;
    // The tabs of a lone workbook are its weeks, whatever the file is called.
    return (!isOneFile || sheets.length === 1) && surenessOf(stem) > surenessOf(sheet)
      ? stem
      : sheet;
  });
  const files = new Map(short.map((name, at) => [nameKey(name), sheets[at].file]));
  if (short.every((name, at) => files.get(nameKey(name)) === sheets[at].file)) return short;
  return sheets.map(({ file, sheet }) => (sheet === undefined ? file : `${file}[${sheet}]`));
}

/** Where a week is among `weeks`: by its name, or else by its number or its date. */
export function placeOfWeek(weeks: readonly string[], name: string, purpose = ''): number {
  const exact = weeks.findIndex((week) => nameKey(week) === nameKey(name));
  if (exact >= 0) return exact;
  const wanted = weekLabel(tidyWeek(name));
  const isSameDay = (one: Day): boolean =>
    wanted.days.some(
      ({ year, month, day }) =>
        month === one.month && day === one.day && (!year || !one.year || year === one.year),
    );
  const places = weeks.map(weekLabel).flatMap(({ week, numbers, days }, at) => {
    const number = week ?? (numbers.length === 1 ? numbers[0] : NaN);
    return number === wanted.week || days.some(isSameDay) ? [at] : [];
  });
  if (places.length === 1) return places[0];
  const span =
    weeks.length > 0
      ? `The weeks go from ${show(weeks[0])} to ${show(weeks.at(-1))}.`
      : 'The sheet has none.';
  const amount = places.length > 0 ? 'more than one' : 'no';
  return fail('invalid-options', `There is ${amount} week ${show(name)}${purpose}. ${span}`);
}
