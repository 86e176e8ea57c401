// Takes a line of text apart: `- Game 1: X 7/ 9-`, `Mary Ann 155 228`, `Ada,10,7,3`.
import {
  isBall,
  isBlank,
  isDash,
  isMarks,
  looksLikeGame,
  numberOf,
  tokensOf,
  type Cells,
} from './cells.ts';
import { couldBeName, isTitle, labelOf, means, meansOnly } from './label.ts';
import type { LineShape } from './plan.ts';

export interface Line {
  /** Without bullets, dates and labels such as `Game 1`. */
  readonly name: string;
  /** What follows the name. Cells are joined with commas, so an empty one still shows. */
  readonly body: string;
}

const LONGEST_LINE = 2000;
const BULLET = /^(?:(?:#+|[-*•>+]|\d{1,3}[.)]?)\s+(?=[*_]*\p{L}{2})|[*•]\s+|\d{1,3}[.)]\s+)/u;
const DATE = /(?<![\w/-])(\d{4}-\d\d-\d\d|\d\d?([/.-])\d\d?\2(\d{4}|[12]\d))(?![\w/-])/;

function isValue(word: string): boolean {
  return numberOf(word) >= 0 || tokensOf(word).some(isMarks) || looksLikeGame(word, 3);
}

/** Whether the number after this word is part of a label or a name: `Game 2`, `Player 1`. */
function takesCount(word: string, count: string): boolean {
  const label = labelOf(word);
  const isCounted = label.strangers === 0 && means(label, 'game', 'period', 'bowler');
  return isCounted && /^#?[1-9]\d?$/.test(count) && Number(count) < 60;
}

function withoutLabels(text: string): string {
  const words = text
    .replace(/[*_]{2}/g, '')
    .replace(DATE, '')
    .split(/\s+/)
    .filter(Boolean);
  const isLabel = (at: number): boolean =>
    at >= 0 &&
    means(labelOf(words[at]), 'game', 'period') &&
    /^\(?#?\d+\W*$/.test(words.at(at + 1) ?? '');
  const name = words
    .filter((_, at) => !isLabel(at) && !isLabel(at - 1))
    .join(' ')
    .replace(/^[\s,:=–-]+|[\s,:=–-]+$/g, '');
  const label = labelOf(name);
  const isOnlyLabel =
    label.strangers === 0 && meansOnly(label, 'game', 'score', 'period', 'ball', 'marks');
  return isOnlyLabel && (label.meanings.size > 0 || !/\p{L}/u.test(name)) ? '' : name;
}

/** Where the name ends in one run of text: at a colon, or else at the first number or marks. */
function splitText(text: string): [string, string] {
  const colon = text.lastIndexOf(':');
  if (colon >= 0) return [text.slice(0, colon), text.slice(colon + 1)];
  const words = text.split(/\s+/);
  // An initial or a dash before a total is no ball.
  const isGame =
    looksLikeGame(words.slice(-8).join(' '), 3) && !/(^| )\d{3}\b.* \d{3}\b/.test(text);
  const start = words.findIndex(
    (word, at) =>
      (isGame
        ? isValue(word)
        : /^[[(]?\d/.test(word) || (at === words.length - 1 && isBall(word))) &&
      !DATE.test(word) &&
      !(at > 0 && takesCount(words[at - 1], word)),
  );
  return start < 0 ? [text, ''] : [words.slice(0, start).join(' '), words.slice(start).join(' ')];
}

function splitCells(cells: Cells): [string, string] {
  if (cells.length === 1) return splitText(cells[0]);
  const colon = cells.findLastIndex((cell) => /\D:|:(?!\d\d\b)/.test(cell));
  if (colon >= 0) {
    const [name, rest] = splitText(cells[colon]);
    return [
      [...cells.slice(0, colon), name].join(', '),
      [rest, ...cells.slice(colon + 1)].join(',').replace(/^,/, ''),
    ];
  }
  const isWords = (cell: string): boolean =>
    /\p{L}/u.test(cell) && !tokensOf(cell).every(isMarks) && !looksLikeGame(cell, 3);
  // A rank or a date may come before the name.
  const first = Math.max(cells.slice(0, Math.min(3, cells.length - 1)).findIndex(isWords), 0);
  let end = first;
  while (
    end < cells.length &&
    (isWords(cells[end]) || DATE.test(cells[end])) &&
    end < Math.max(cells.length - 1, 1)
  )
    end++;
  const [inName, afterName] =
    end === 0 ? splitText(cells[0]) : [cells.slice(first, end).join(' '), ''];
  // In `Ada 150, 160` the first cell holds more than the name.
  const [name, rest] =
    end === 1 && / \d{2,3}$/.test(inName) && numberOf(inName.slice(-3).trim()) > 50
      ? splitText(inName)
      : [inName, afterName];
  return [name, [...(rest ? [rest] : []), ...cells.slice(Math.max(end, 1))].join(',')];
}

export function lineOf(row: Cells): Line {
  const cells = row.slice(row.findIndex(Boolean), row.findLastIndex(Boolean) + 1);
  if (cells.reduce((length, cell) => length + cell.length + 1, 0) > LONGEST_LINE)
    return { name: '', body: cells.join(',') };
  const unlisted = cells[0].replace(BULLET, '');
  const isMarksAfterAll =
    /^[-\d]+\s/.test(cells[0]) && isMarks(unlisted.split(' ')[0]) && !unlisted.includes(':');
  const [head, body] = splitCells(cells.with(0, isMarksAfterAll ? cells[0] : unlisted));
  // With several bowlers on one line, the others' scores would become part of the name.
  if (/\D:\s*\d{2,3}\b/.test(head)) return { name: '', body: '' };
  const bare = body.trim().replace(/^\[(.*)\]$/, '$1');
  // `Bowler: Ada`
  const introduces =
    labelOf(head).strangers === 0 &&
    means(labelOf(head), 'bowler', 'name') &&
    couldBeName(bare) &&
    !isValue(bare);
  return introduces ? { name: bare, body: '' } : { name: withoutLabels(head), body: bare };
}

/** The totals on a line, as written. There are none unless most of its words are numbers. */
export function totalsOf({ body }: Line): string[] {
  const words = tokensOf(body.replace(/(?<=\d{3})[-/](?=\d)|(?<=\d)[-/](?=\d{3}\b)|[=+()]/g, ' '));
  const values = words.filter(
    (word) => !means(labelOf(word), 'pins', 'points', 'series', 'average') || /\d/.test(word),
  );
  const numbers = values.filter((word) => numberOf(word) >= 0 || /^\d\w\w$/.test(word));
  const gaps = values.filter((word) => isBlank(word) || isDash(word));
  return 2 * numbers.length >= values.length - gaps.length && numbers.length > 0 ? values : [];
}

/** `Lane: 12` and `Season 2026`, as against `Lois Lane 150`. */
export function isCaption(line: Line): boolean {
  const totals = totalsOf(line);
  const value = totals.length === 1 ? numberOf(totals[0]) : NaN;
  const label = labelOf(line.name);
  if (means(label, 'title')) return totals.filter((word) => numberOf(word) >= 0).length < 2;
  return (value < 60 || value > 1900) && means(label, 'period', 'other', 'frame', 'id');
}

export function holdsGame(line: Line): boolean {
  const { name, body } = line;
  // `Ada: X 7/` is a game cut short, where `Week: 3` is a title.
  const hasMark =
    name !== '' && tokensOf(body).some((token) => isMarks(token) && /[X/]/i.test(token));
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
  if (isTotal) return [withTotal[1].replace(/[\s=>,]+$/, ''), withTotal.at(2) ?? withTotal[3]];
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
  const isHeading = line.body === '' && line.name !== '' && !isTitle(line.name);
  return isHeading && (couldBeName(line.name) || !/\d/.test(line.name)) ? [line.name] : [];
}
