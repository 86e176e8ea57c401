// Tells the tables that stand side by side, or share their rows, apart.
import { nameKey } from '../bowlers.ts';
import { numberOf } from '../cells.ts';
import { means } from '../label.ts';
import { whyNoBowler } from '../phrases.ts';
import type { Panel } from '../plan.ts';
import type { Notice } from '../types.ts';
import { indexesOf, listOf, type Column, type Columns } from './columns.ts';
import { couldBeGames, couldBeNames, countsGames, isNameHeading } from './headings.ts';
import { headedNames } from './names.ts';

const MOST_PANELS = 50;

const keyOf = (column: Column | undefined): string => nameKey(column?.heading ?? '\0');
const holdsGames = ({ isScores, label }: Column): boolean =>
  isScores || means(label, 'game', 'frame', 'marks', 'score');

/** The columns of names at which panels could start: under one heading, or under equally plain ones. */
function anchorsOf(columns: Columns): Columns {
  const headed = headedNames(columns).map(([first]) => first);
  const texts = columns.filter(couldBeNames);
  const first = texts.find(isNameHeading) ?? texts.at(0);
  const after = (column?: Column): string => keyOf(columns.at((column?.index ?? 0) + 1));
  const isLike = (column: Column): boolean =>
    keyOf(column) === keyOf(first) ||
    (after(column) === after(first) && isNameHeading(column) === headed.length > 0);
  const alike = texts.filter(isLike);
  return alike.length >= headed.length ? alike : headed;
}

/** Each panel runs from its names, or the repeated columns before them, to the next panel. */
function byPlace(columns: Columns, [first, ...later]: Columns): Columns[] {
  const starts = [0];
  for (const { index } of later) {
    let lead = 0;
    const repeats = (back: number): boolean =>
      keyOf(columns[index - back]) === keyOf(columns[first.index - back]);
    while (lead < first.index && repeats(lead + 1)) lead++;
    if (columns.slice(starts.at(-1), index - lead).some(holdsGames)) starts.push(index - lead);
  }
  return starts.map((start, at) => columns.slice(start, starts.at(at + 1)));
}

/** `Player 1` goes with `Pins 1`, and `Home Player` with `Home Score`, wherever they stand. */
function byTag(columns: Columns, anchors: Columns): Columns[] {
  const wordsOf = ({ label }: Column): (string | number)[] => [
    ...label.template.split(' '),
    ...label.counts.slice(0, 1),
  ];
  const tags = anchors.map((anchor) =>
    wordsOf(anchor).find((word) =>
      anchors.every((other) => other === anchor || !wordsOf(other).includes(word)),
    ),
  );
  // In `Bowler 1,Bowler 2,Game 1,Game 2` the games are the pair's.
  const isPairs = ({ label }: Column): boolean =>
    means(label, 'game') && label.counts.length === 1 && label.isKnown;
  const owners = columns.map((one) =>
    isPairs(one) ? -1 : tags.findIndex((tag) => tag !== undefined && wordsOf(one).includes(tag)),
  );
  const panels = tags.map((_, at) =>
    columns.filter(
      (one) => owners[one.index] === at || (owners[one.index] < 0 && !holdsGames(one)),
    ),
  );
  const isShared = columns.some((one) => owners[one.index] < 0 && isPairs(one) && one.isScores);
  return !isShared && panels.every((panel) => panel.some(holdsGames)) ? panels : [];
}

/** The columns of each table, if there are several. */
export function sideBySide(columns: Columns): Columns[] {
  const anchors = anchorsOf(columns);
  if (anchors.length < 2 || anchors.length > MOST_PANELS) return [];
  const tagged = byTag(columns, anchors);
  return tagged.length > 0 ? tagged : byPlace(columns, anchors);
}

/** In `Name,G1,G2,Opponent,G1,G2` the second games are not the bowler's. */
export function withoutOpponents(columns: Columns): Columns {
  const isRepeat = (column: Column | undefined): boolean =>
    column !== undefined &&
    column.isScores &&
    columns.slice(0, column.index).some((other) => keyOf(other) === keyOf(column));
  const start = columns.find(
    ({ label, index }) => means(label, 'opponent') && isRepeat(columns.at(index + 1)),
  );
  return columns.slice(0, start?.index);
}

/** Whether a column headed `Max` or `Min` is the highest or the lowest of the others, in every row. */
function isExtreme(column: Column, all: Columns): boolean {
  const others = all.filter(({ label }) => !label.isKnown || !means(label, 'extreme'));
  const inRow = (row: number): number[] =>
    others.map(({ numbers }) => numbers[row]).filter((value) => value > 0);
  const isOf = (pick: typeof Math.max): boolean =>
    column.numbers.every((value, row) => !(value > 0) || value === pick(...inRow(row)));
  return !others.includes(column) && others.length > 1 && (isOf(Math.max) || isOf(Math.min));
}

/**
 * A table turned on its side: a row for each game, and a column for each bowler.
 * @param counters - The columns that number or date the rows. Dates alone leave a doubt.
 */
export function byBowler(columns: Columns, counters: Columns): Panel[] {
  const isPerson = ({ label, heading }: Column): boolean =>
    !whyNoBowler(heading) &&
    (label.personal > 0 || (means(label, 'bowler') && !means(label, 'id')));
  // Someone may join after the rows of the sample.
  const isToCome = ({ used }: Column): boolean => used.every((cell) => numberOf(cell) === 0);
  const people = columns.filter(
    (one) => (one.median > 0 || isToCome(one)) && isPerson(one) && !counters.includes(one),
  );
  const scored = people.filter((one) => one.isScores || isToCome(one));
  const bowlers = scored.filter((column) => !isExtreme(column, scored));
  const hasOwnTotals = columns.some(
    (one) => one.isScores && !isPerson(one) && means(one.label, 'score', 'game', 'scratch'),
  );
  // Where a game's number comes again, the rows are bowlers.
  const isByRow = (one: Column): boolean =>
    couldBeNames(one) &&
    (isNameHeading(one) || new Set(counters[0].used).size < counters[0].used.length);
  if (
    bowlers.length < 2 ||
    bowlers.every(isToCome) ||
    counters.length === 0 ||
    hasOwnTotals ||
    columns.some(isByRow)
  )
    return [];
  const left = columns.filter(
    (one) => !scored.includes(one) && (people.includes(one) || couldBeGames(one)),
  );
  const doubts: Notice[] = [];
  if (!counters.some(countsGames))
    doubts.push({
      code: 'columns-as-bowlers',
      message: `${listOf(bowlers)} were taken for bowlers. If they are games, use \`gameColumns\`.`,
    });
  if (left.length > 0)
    doubts.push({
      code: 'uncounted-columns',
      message: `Not counted: ${listOf(left)}, which may be a bowler's. To count it, use \`gameColumns\`.`,
    });
  return bowlers.map(({ index, heading }, at) => ({
    names: { from: 'heading', columns: [index], name: heading },
    format: { layout: 'totals', series: [{ games: [index] }] },
    counters: indexesOf(counters),
    doubts: at === 0 ? doubts : [],
  }));
}
