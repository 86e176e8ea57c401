// Makes a plan of a table from its headings and a sample of its rows.
import { isAbsence, type Cells } from '../cells.ts';
import { labelOf, means, whyNoBowler } from '../label.ts';
import type { Choice, Settings } from '../options.ts';
import { gameColumnsOf, type Panel, type Plan, type Unknown } from '../plan.ts';
import { findBalls } from './balls.ts';
import { chosen, columnsOf, indexesOf, listOf, mostly, type Column } from './columns.ts';
import { couldBeNames, findNames, isNameHeading } from './names.ts';
import { findStream, isByFrame } from './stream.ts';
import { findTotals } from './totals.ts';

const MOST_COLUMNS = 1000;

type Columns = readonly Column[];

function untold(columns: Columns): Unknown {
  const games = columns.filter(({ isScores }) => isScores);
  const names = columns.filter(couldBeNames);
  const hints = [
    games.length > 0
      ? `Scores may be in ${listOf(games, 'or')}`
      : `The columns are ${listOf(columns)}`,
    ...(names.length > 0 ? [`names in ${listOf(names, 'or')}`] : []),
  ];
  return {
    cause: `No column can be told to hold single games. ${hints.join('; ')}. Choose with --game-columns and --name-column.`,
  };
}

function choose(choice: Choice | undefined, columns: Columns): Column[] | Unknown | undefined {
  if (!choice) return undefined;
  const found = chosen(choice, columns);
  const missing = found.findIndex(({ length }) => length === 0);
  if (missing < 0) return [...new Set(found.flat())];
  return { cause: `There is no column "${choice[missing]}". The columns are ${listOf(columns)}.` };
}

/** `Game` over 1, 2, 3, or any column that says `Game 1`, `Game 2`. */
function countsGames({ label, isScores, used }: Column): boolean {
  return (
    (label.template === 'game' && !isScores) || mostly(used, (cell) => means(labelOf(cell), 'game'))
  );
}

function panelOf(columns: Columns, settings: Settings): Panel | Unknown {
  const games = choose(settings.games, columns);
  const named = choose(settings.names, columns);
  if (games && 'cause' in games) return games;
  if (named && 'cause' in named) return named;
  const rest = columns.filter((column) => !named?.includes(column));
  const balls = findBalls(rest, settings.scoring, games) ?? findStream(rest, games);
  if (balls && 'cause' in balls) return balls;
  const totals = (balls ?? (!games && isByFrame(rest))) ? undefined : findTotals(rest, games);
  const source = balls ?? totals?.source;
  if (!source) return untold(columns);

  const taken = gameColumnsOf(source);
  const others = rest.filter(({ index }) => !taken.includes(index));
  const { names, notice } = named
    ? { names: { from: 'columns', columns: indexesOf(named) } as const, notice: undefined }
    : findNames(others);
  const isRemarks = (column: Column): boolean =>
    countsGames(column) ||
    (means(column.label, 'period') && !column.isText) ||
    column.cells.some(
      (cell) => cell.length > 3 && isAbsence(cell) && !column.isScores && !(column.median > 0),
    );
  const remarks = indexesOf(
    others.filter((column) => !names.columns.includes(column.index) && isRemarks(column)),
  );
  return {
    names,
    source,
    remarks,
    notice: [notice, totals?.notice].filter(Boolean).join(' ') || undefined,
  };
}

/** Tables that stand side by side, each from its own column of names on. */
function sideBySide(columns: Columns, settings: Settings): Panel[] | undefined {
  const [first, ...later] = columns.filter(couldBeNames);
  if (later.length === 0 || later.length > 50) return undefined;
  const starts = [0];
  for (const column of later) {
    const before = columns.slice(starts[starts.length - 1], column.index);
    const isNewTable =
      isNameHeading(column) ||
      column.heading === first.heading ||
      columns.at(column.index + 1)?.heading === columns[first.index + 1].heading;
    const hasGames = before.some(
      ({ isScores, label }) => isScores || means(label, 'game', 'frame', 'marks', 'score'),
    );
    if (isNewTable && hasGames && before.some(couldBeNames)) starts.push(column.index);
  }
  if (starts.length === 1) return undefined;
  const panels = starts.map((start, at) =>
    panelOf(columns.slice(start, starts.at(at + 1)), settings),
  );
  const known = panels.filter((panel): panel is Panel => !('cause' in panel));
  return known.length > 1 ||
    (known.length === 1 &&
      !settings.names &&
      !settings.games &&
      'cause' in panelOf(columns, settings))
    ? known
    : undefined;
}

/** A table turned on its side: a row for each game, and a column for each bowler. */
function byBowler(columns: Columns, { names, games }: Settings): Panel[] | undefined {
  const bowlers = columns.filter(
    ({ label, isScores }) =>
      isScores &&
      label.strangers > 0 &&
      label.counts.length === 0 &&
      !means(label, 'score', 'series', 'game', 'average', 'handicap'),
  );
  const counters = columns.filter(countsGames);
  const hasOwnTotals = columns.some(
    ({ isScores, label }) => isScores && means(label, 'score', 'game', 'scratch'),
  );
  if (
    (names ?? games) ||
    bowlers.length < 2 ||
    counters.length === 0 ||
    hasOwnTotals ||
    columns.some(couldBeNames)
  )
    return undefined;
  return bowlers.map(({ index, heading }) => ({
    names: { from: 'heading', columns: [index], name: heading },
    source: { layout: 'totals', series: [{ games: [index] }] },
    remarks: indexesOf(counters),
  }));
}

export function planOfTable(
  headings: Cells,
  body: readonly Cells[],
  settings: Settings,
): Plan | Unknown {
  const width = Math.max(...[headings, ...body].map((cells) => cells.findLastIndex(Boolean) + 1));
  if (width > MOST_COLUMNS)
    return { cause: `The table has ${width} columns, and the limit is ${MOST_COLUMNS}.` };
  const isFooter = (cells: Cells): boolean => whyNoBowler(cells.find(Boolean) ?? '') !== null;
  const sample = body.every(isFooter) ? body : body.filter((cells) => !isFooter(cells));
  const columns = columnsOf(headings, sample, width);
  const panels = sideBySide(columns, settings) ?? byBowler(columns, settings);
  if (panels) return { headings, panels };
  const panel = panelOf(columns, settings);
  return 'cause' in panel ? panel : { headings, panels: [panel] };
}
