// Finds the games in a table that has only their totals.
import { numbersOf } from '../cells.ts';
import { means, meansOnly, type Label } from '../label.ts';
import type { Series, TotalsSource } from '../plan.ts';
import { PERFECT } from '../../stats.ts';
import { addsHandicap, combinations, handicapIn, haveMean, sumOf } from './arithmetic.ts';
import { countOf, familiesOf, indexesOf, listOf, mostly, type Column } from './columns.ts';

type Games = readonly Column[];

export interface Totals {
  readonly source: TotalsSource;
  readonly notice?: string | undefined;
}

/** `Game 1`, `2nd Score`, `Week 3 G1`. */
function saysGame({ label }: Column): boolean {
  const isPlain = meansOnly(
    label,
    'game',
    'score',
    'scratch',
    'pins',
    'period',
    'series',
    'givenName',
    'bowler',
    'id',
  );
  return isPlain && means(label, 'game', 'score', 'scratch');
}

/** Whether a column holds scores under a heading that does not say they are something else. */
function couldBeGames({ isScores, label }: Column): boolean {
  const isSwedish = means(label, 'series') && label.counts.length > 0; // A "serie" is one game.
  return (
    isScores &&
    (isSwedish ||
      (meansOnly(label, 'game', 'score', 'scratch', 'pins', 'period', 'givenName', 'marks', 'id') &&
        !(means(label, 'id') && label.counts.length === 0)))
  );
}

/** `G1 G2 G1 G2` is two series, as is `Week 1 G1` to `Week 2 G2`. One count in any order is one. */
function runsOf(family: Games): Column[][] {
  const runs: Column[][] = [[]];
  for (const column of family) {
    if (runs[runs.length - 1].some((other) => countOf(other) === countOf(column))) runs.push([]);
    runs[runs.length - 1].push(column);
  }
  const isEven = runs.every((run) => run.length === runs[0].length);
  return isEven && family[0].label.counts.length < 3 ? runs : [[...family]];
}

/** The numbered families of games, with any that is another plus the handicap left out. */
function numbered(columns: Games): { said: Games[]; likely: Games[]; handicapped: Games } {
  const families = familiesOf(
    columns.filter((column) => !means(column.label, 'frame', 'ball')),
  ).flatMap(runsOf);
  const isSaid = (family: Games): boolean =>
    saysGame(family[0]) &&
    family[0].label.strangers === 0 &&
    !family.every(({ isText }) => isText) &&
    !(means(family[0].label, 'series') && !mostly(family, ({ isScores }) => isScores));
  const kept = families
    .filter((family) => isSaid(family) || (family.length > 1 && mostly(family, couldBeGames)))
    .slice(0, 200);
  const isHandicapped = (smaller: Games, larger: Games): boolean =>
    smaller !== larger && !means(larger[0].label, 'period') && addsHandicap(smaller, larger);
  const scratch = kept.filter((family) => !kept.some((other) => isHandicapped(other, family)));
  const said = scratch.filter(
    (family) =>
      isSaid(family) || kept.some((other) => isSaid(other) && isHandicapped(family, other)),
  );
  // Beside `Game 1` to `Game 3`, a family of small numbers is points won.
  const best = said.some((family) => family.some(({ isScores }) => isScores))
    ? said.filter((family) => family.some(({ isScores, used }) => isScores || used.length === 0))
    : said;
  return {
    said: best,
    likely: scratch.filter((family) => !said.includes(family)),
    handicapped: kept.filter((family) => !scratch.includes(family)).flat(),
  };
}

/** A family with the games whose headings were mistyped: the series needs them, or the count does. */
function completed(family: Games, spare: Games, columns: Games): Games {
  const withAll = (more: Games): Games => [...family, ...more].sort((a, b) => a.index - b.index);
  if (sumOf(family, columns)) return family;
  const few = spare.slice(0, 8);
  const needed = [...few.map((column) => [column]), ...combinations(few)].find((more) =>
    sumOf(withAll(more), columns),
  );
  const counts = family.map(countOf);
  const fillsGap = (column: Column): boolean =>
    couldBeGames(column) &&
    countOf(column) <= Math.max(...counts) + 1 &&
    !counts.includes(countOf(column));
  return withAll(needed ?? spare.filter(fillsGap));
}

function byArithmetic(columns: Games): Games[] {
  const found: Games[] = [];
  for (const games of combinations(columns.filter(couldBeGames))) {
    const taken = found.flat();
    if (games.some((column) => taken.includes(column)) || !sumOf(games, columns)) continue;
    found.push(games);
  }
  return found.filter(
    (games) => !found.some((other) => other !== games && addsHandicap(other, games)),
  );
}

/** How surely a heading is that of one game's total: lower is surer, and -1 is not at all. */
export function rankAsTotal(label: Label): number {
  const isLastFrame =
    means(label, 'frame') && label.counts.join() === '10' && means(label, 'score', 'series');
  const isPlain =
    label.counts.length === 0 &&
    meansOnly(label, 'game', 'score', 'scratch', 'series', 'pins', 'points', 'bowler', 'title');
  const rank = [
    isPlain && means(label, 'scratch') && !means(label, 'series'),
    isPlain && means(label, 'score') && !means(label, 'series'),
    isPlain && means(label, 'score', 'scratch'),
    isLastFrame,
    isPlain && means(label, 'series'),
    isPlain && means(label, 'game', 'pins'),
    isPlain && means(label, 'points') && label.strangers === 0,
  ].indexOf(true);
  return rank >= 0 && label.strangers > 0 ? rank + 10 : rank;
}

/** A season's summary has totals too: they pass 300, or stand beside a count of games. */
function isOfManyGames(column: Column, columns: Games): boolean {
  const isCounted = columns.some(({ label, median }) => means(label, 'gameCount') && median > 1);
  const over = column.numbers.filter((value) => value > PERFECT).length;
  if (means(column.label, 'score') && !means(column.label, 'series'))
    return over > 1 && 2 * over > column.used.length;
  return isCounted || 3 * over > column.used.length;
}

function single(columns: Games, worstRank: number): Games[] {
  const rank = ({ label }: Column): number => rankAsTotal(label);
  const fits = (column: Column): boolean =>
    column.isScores || (rank(column) <= 4 && !column.isText);
  const all = columns.filter(
    (column) =>
      rank(column) >= 0 &&
      rank(column) <= worstRank &&
      fits(column) &&
      !isOfManyGames(column, columns),
  );
  const scratch = all.filter(
    (total) => !all.some((game) => handicapIn(total, game.numbers, columns)),
  );
  const used = scratch.some(({ used }) => used.length > 0)
    ? scratch.filter(({ used }) => used.length > 0)
    : scratch;
  const best = used.filter((column) => rank(column) === Math.min(...used.map(rank)));
  const isOneKind = new Set(best.map(({ label }) => label.template)).size === 1;
  return isOneKind ? [best] : [];
}

function inOneCell(columns: Games): Games[] {
  const lists = columns.filter(
    ({ isScores, used }) => isScores && mostly(used, (cell) => numbersOf(cell).length > 1),
  );
  const said = lists.filter(({ label }) =>
    meansOnly(label, 'game', 'gameCount', 'score', 'scratch', 'series', 'marks', 'pins'),
  );
  return said.length === 1 ? [said] : [];
}

const isHeadless = (columns: Games): boolean => columns.every(({ heading }) => heading === '');

/** With no header and no arithmetic, there is only what the cells look like. */
function byLooks(columns: Games): Games[] {
  const scores = isHeadless(columns) ? columns.filter(couldBeGames) : [];
  const [first, last] = [scores.at(0)?.index ?? Infinity, scores.at(-1)?.index ?? 0];
  const isGames = ({ index, median, numbers }: Column): boolean =>
    index >= first &&
    median <= PERFECT &&
    (index <= last || numbers.some((value) => value > scores[0].median / 2));
  return [columns.filter(isGames)];
}

function findGames(all: Games): Games[] {
  const { said, likely, handicapped } = numbered(all);
  const columns = all.filter((column) => !handicapped.includes(column));
  const taken = [...said, ...likely].flat();
  const spare = columns.filter(
    (column) =>
      column.isScores &&
      !taken.includes(column) &&
      !means(column.label, 'handicap', 'average', 'extreme', 'series'),
  );
  const complete = (families: Games[]): Games[] => {
    if (families.length === 1) return [completed(families[0], spare, columns)];
    return families.length > 1 && families.every((family) => family.length === 1)
      ? [families.flat()]
      : families;
  };
  const addedUp = complete(likely).filter((games) => sumOf(games, columns));
  const ways: (() => Games[])[] = [
    (): Games[] =>
      said.length > 0
        ? [
            ...complete(said),
            ...addedUp.filter((games) => !games.some((column) => spare.includes(column))),
          ]
        : addedUp,
    (): Games[] => inOneCell(columns),
    (): Games[] => byArithmetic(columns),
    (): Games[] => single(columns, 2),
    (): Games[] => (likely.length === 1 ? complete(likely) : []),
    (): Games[] =>
      combinations(columns.filter(couldBeGames))
        .filter((games) => haveMean(games, columns))
        .slice(0, 1),
    (): Games[] => single(columns, Infinity),
    (): Games[] => byLooks(columns),
  ];
  for (const way of ways) {
    const found = way().filter((games) => games.length > 0);
    if (found.length > 0) return found;
  }
  return [];
}

/** A column that is headed as the series, though the sample does not bear that out. */
function headedSum(games: Games, columns: Games): Column | undefined {
  const isSeries = games.length > 1 || mostly(games[0].used, (cell) => numbersOf(cell).length > 1);
  return columns.find(
    (column) =>
      isSeries &&
      !games.includes(column) &&
      means(column.label, 'series') &&
      meansOnly(column.label, 'series', 'scratch', 'pins', 'score') &&
      column.label.strangers === 0 &&
      !familiesOf(columns).some((family) => sumOf(family, [column])),
  );
}

/** @param given - The columns that the caller has named as the games. */
export function findTotals(columns: Games, given?: Games): Totals | undefined {
  const found = given ? [given] : findGames(columns);
  if (found.length === 0) return undefined;
  const notices: string[] = [];
  const series = found.map((games): Series => {
    const proven = sumOf(games, columns);
    const claimed = (proven ?? given ?? found.length > 1) ? undefined : headedSum(games, columns);
    // Where many rows all disagree with it, it is something else, and one notice says so.
    const isDisproven =
      claimed !== undefined && claimed.numbers.filter((value) => value > 0).length > 2;
    if (isDisproven)
      notices.push(
        `${listOf([claimed])} is not the sum of these games; if some are missing, name them all with --game-columns.`,
      );
    const handicap =
      proven?.handicap ??
      columns.find(({ label }) => means(label, 'handicap') && label.meanings.size === 1);
    const inOrder = given
      ? games
      : games.toSorted(
          (a, b) =>
            (a.label.template === b.label.template && a.label.counts.length === 1
              ? countOf(a) - countOf(b)
              : 0) || a.index - b.index,
        );
    return {
      games: indexesOf(inOrder),
      sum: (proven?.sum ?? (isDisproven ? undefined : claimed))?.index,
      handicap: handicap?.index,
    };
  });
  const used = series.flatMap(({ games, sum }) => [...games, sum]);
  const left = columns.filter(
    (column) =>
      (couldBeGames(column) || (isHeadless(columns) && column.median > 0)) &&
      !used.includes(column.index),
  );
  const isExplained =
    given !== undefined || series.every(({ sum }) => sum !== undefined) || left.length === 0;
  if (!isExplained)
    notices.push(`Not counted: ${listOf(left)}. To count other columns, use --game-columns.`);
  return { source: { layout: 'totals', series }, notice: notices.at(0) };
}
