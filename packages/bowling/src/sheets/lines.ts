// Takes a line of text apart: `- Game 1: X 7/ 9-`, `Mary Ann 155 228`, `Ada,10,7,3`.
import { FRAMES } from '../rules/lane.ts';
import { isBall, isBlank, isDash, isError, isMarks, looksLikeGame } from './cells.ts';
import { NO_NAME, numberOf, tokensOf, type Cells } from './cells.ts';
import { labelOf, means, meansOnly } from './label.ts';
import { couldBeName, isTitle } from './phrases.ts';
import type { LineShape } from './plan.ts';

export interface Line {
  /** Without bullets, dates and labels such as `Game 1`. */
  readonly name: string;
  /** What follows the name. Cells are joined with commas, so an empty one still shows. */
  readonly body: string;
}

const LONGEST_LINE = 2000;
/** A number below this, after a word such as `Game` or `Lane`, is a count and no score. */
const HIGHEST_COUNT = 60;
const BULLET = /^(?:(?:#+|[-*•>+]|\d{1,3}[.)]?)\s+(?=[*_]*\p{L}{2})|[*•]\s+|\d{1,3}[.)]\s+)/u;
const RANK_AND_TOTAL = /^\d{1,3}[.)]?\s+\d{3,4}\s+(?=\p{L}{2}.*\d{2})/u;

function isValue(word: string): boolean {
  return numberOf(word) >= 0 || tokensOf(word).some(isMarks) || looksLikeGame(word, 3);
}

function isWords(cell: string): boolean {
  return /\p{L}/u.test(cell) && !tokensOf(cell).every(isMarks) && !looksLikeGame(cell, 3);
}

/** Whether a number is part of a label or a name, `Game 2` or `Player 1`, and no score or frame. */
function isCount(words: readonly string[], at: number): boolean {
  const label = labelOf(words[at - 1] ?? '');
  const isCounted = means(label, 'game', 'period') || (at === 1 && means(label, 'bowler'));
  const isSmall = Number(words[at]) < (at === 1 ? HIGHEST_COUNT : HIGHEST_COUNT / 3);
  return isCounted && label.personal === 0 && isSmall && words.length - at !== FRAMES;
}

function withoutLabels(text: string): string {
  const words = text.replace(/[*_]{2}/g, '').split(/\s+/);
  const isLabel = (at: number): boolean =>
    /^\(?#?\d+\W*$/.test(words[at + 1] ?? '') && means(labelOf(words[at] ?? ''), 'game', 'period');
  const name = words
    .filter((_, at) => !isLabel(at) && !isLabel(at - 1))
    .join(' ')
    .replace(/^[\s,:=–-]+|[\s,:=–-]+$/g, '');
  const label = labelOf(name);
  const isOnlyLabel =
    label.personal === 0 && meansOnly(label, 'game', 'score', 'period', 'ball', 'marks');
  return isOnlyLabel && (label.meanings.size > 0 || !/\p{L}/u.test(name)) ? '' : name;
}

/** Where the name ends in one run of text: at a colon, or else at the first number or marks. */
function splitText(text: string): [string, string] {
  const colon = text.lastIndexOf(':');
  if (colon >= 0) return [text.slice(0, colon), text.slice(colon + 1)];
  const words = text.split(/\s+/);
  // An initial or a dash before a total is no ball.
  const hasTotals = /(^| )\d{3}\b.* \d{3}\b|\p{Ll} [FG]( (?!10\b)\d{2,3}){1,6}$/u.test(text);
  const isGame = !hasTotals && looksLikeGame(words.slice(-8).join(' '), 3);
  const startsBody = (word: string, at: number): boolean =>
    isGame ? isValue(word) : /^[[(]?\d/.test(word) || (at === words.length - 1 && isBall(word));
  const named = isGame
    ? words.slice(0, 3).findLastIndex((word) => /^\p{Lu}.*\p{Ll}/u.test(word) && !isMarks(word))
    : -1;
  const start = words.findIndex(
    (word, at) => at > named && startsBody(word, at) && !isCount(words, at),
  );
  return start < 0 ? [text, ''] : [words.slice(0, start).join(' '), words.slice(start).join(' ')];
}

function splitCells(cells: Cells): [string, string] {
  const around = (at: number, [name, rest]: string[], from = 0): [string, string] => [
    [...cells.slice(from, at), name].join(cells[at].includes(':') ? ', ' : ' '),
    [...(rest ? [rest] : []), ...cells.slice(at + 1)].join(','),
  ];
  const colon = cells.findLastIndex((cell) => cell.includes(':'));
  if (colon >= 0) return around(colon, splitText(cells[colon]));
  // A rank may come before the name, which may fill several cells but not the last.
  const first = cells.slice(0, Math.min(3, cells.length - 1)).findIndex(isWords);
  if (first < 0) return around(0, splitText(cells[0]));
  let last = first;
  while (last < cells.length - 2 && isWords(cells[last + 1])) last++;
  // In `Ada 150, 160` the first cell holds more than the name.
  const holdsScore = last === 0 && Number(/ \d{2,3}$/.exec(cells[0])?.[0]) >= HIGHEST_COUNT;
  return around(last, holdsScore ? splitText(cells[0]) : [cells[last]], first);
}

/** A row without its dates, times and links, nor the notes that follow its last number. */
function withoutAsides(row: Cells): Cells {
  const cells = row.flatMap((cell) => {
    const rest = cell.replace(NO_NAME, '').trim();
    return rest === '' && cell !== '' ? [] : [rest];
  });
  const isNote = (cell: string): boolean => /\p{L}{3}/u.test(cell) && !/\d\d/.test(cell);
  const last = cells.findLastIndex((cell) => cell !== '' && !(isNote(cell) && isWords(cell)));
  const end = last > 0 || (last === 0 && isValue(cells[0])) ? last : cells.findLastIndex(Boolean);
  return cells.slice(cells.findIndex(Boolean), end + 1);
}

export function lineOf(row: Cells): Line {
  const whole = row.join(',');
  if (whole.replace(/,{2,}/g, ',').length > LONGEST_LINE) return { name: '', body: whole };
  const [first = '', ...rest] = withoutAsides(row);
  const unlisted = first.replace(RANK_AND_TOTAL, '').replace(BULLET, '');
  const isMarksAfterAll =
    /^[-\d]+\s/.test(first) && isMarks(unlisted.split(' ')[0]) && !unlisted.includes(':');
  const [head, body] = splitCells([isMarksAfterAll ? first : unlisted, ...rest]);
  // With several bowlers on one line, the others' scores would become part of the name.
  if (/\D:\s*\d{2,3}\b/.test(head)) return { name: '', body: '' };
  const bare = body.trim().replace(/^\[(.*)\]$/, '$1');
  // `Bowler: Ada`
  const introduces = labelOf(head).isKnown && means(labelOf(head), 'bowler', 'name');
  if (introduces && couldBeName(bare) && !isValue(bare)) return { name: bare, body: '' };
  return { name: withoutLabels(head), body: bare };
}

/** The totals on a line, as written. There are none unless most of its words are numbers. */
export function totalsOf({ body }: Line): string[] {
  const words = tokensOf(body.replace(/(?<=\d{3})[-/](?=\d)|(?<=\d)[-/](?=\d{3}\b)|[=+()]/g, ' '));
  const values = words.filter(
    (word) => !means(labelOf(word), 'pins', 'points', 'series', 'average') || /\d/.test(word),
  );
  const numbers = values.filter((v) => numberOf(v) >= 0 || /^\d\w\w$/.test(v) || isError(v));
  const gaps = values.filter((word) => isBlank(word) || isDash(word));
  return 2 * numbers.length >= values.length - gaps.length && numbers.length > 0 ? values : [];
}

/** `Lane: 12`, `Elm League 2026` and a sentence that ends in a number, as against `Lois Lane 45`. */
export function isCaption(line: Line): boolean {
  const numbers = totalsOf(line)
    .map(numberOf)
    .filter((value) => value >= 0);
  const value = numbers.length === 1 ? numbers[0] : NaN;
  if (line.name === '') return value > 1900 && value < 2100;
  const isSmall = value < HIGHEST_COUNT;
  if (isSmall && /( \p{Ll}\S*){4}$/u.test(line.name) && line.name.split(' ').length > 6)
    return true;
  const { isKnown, personal } = labelOf(line.name);
  const isCounted = isSmall && isKnown && personal < 2;
  return (isCounted || value > 1900) && isTitle(`${line.name} ${value}`);
}

export function holdsGame({ name, body }: Line): boolean {
  // `Ada: X 7/` is a game cut short, where `Week: 3` is a title.
  const hasMark = tokensOf(body).some((token) => isMarks(token) && /[X/]/i.test(token));
  const isScores = /^\d{3}[\s,]/.test(body) && tokensOf(body).length < 9;
  return !isScores && (looksLikeGame(body, 3) || (hasMark && couldBeName(name)));
}

function gameCells(line: Line): string[] {
  const withTotal = /^(.*\S)(?:\s*(?:=>?|->|→)\s*(\d+)|[\s,]+\(?([12]\d\d|300)\)?)$/.exec(
    line.body.slice(0, LONGEST_LINE),
  );
  // Three digits can also be a tenth frame, so they are a total only after ten others.
  const isTotal =
    withTotal &&
    (/[=>→]/.test(line.body) ||
      tokensOf(withTotal[1]).length >= 10 ||
      looksLikeGame(withTotal[1].split(/[\s,]/)[0], 9));
  if (isTotal)
    return [withTotal[1].replace(/(->|[\s=>,→])+$/, ''), withTotal.at(2) ?? withTotal[3]];
  if (holdsGame(line)) return [line.body];
  if (isCaption(line) || line.name === '' || totalsOf(line).length === 0) return [];
  return numberOf(line.body) > 10 ? ['', line.body] : [line.body];
}

function totalsCells(line: Line, count: number): string[] {
  const totals = isCaption(line) ? [] : totalsOf(line);
  if (totals.length === 0) return holdsGame(line) ? [line.body] : [];
  const surplus = totals.length - count;
  return surplus > 0
    ? [totals.slice(0, surplus + 1).join(' '), ...totals.slice(surplus + 1)]
    : [...new Array<string>(-surplus).fill(''), ...totals];
}

/** A line as a name and the cells of `shape`, or as a name alone. A title gives no cells. */
export function cellsOfLine(row: Cells, shape: LineShape): Cells {
  const line = lineOf(row);
  let values: string[];
  if (shape.holds === 'totals') values = totalsCells(line, shape.count);
  else if (shape.holds === 'game') values = gameCells(line);
  else values = line.body !== '' && line.body.length <= 4 && !isCaption(line) ? [line.body] : [];
  if (values.length > 0) return [line.name, ...values];
  return /^\p{L}?$/u.test(line.body) && line.name !== ''
    ? [`${line.name} ${line.body}`.trim()]
    : [];
}
