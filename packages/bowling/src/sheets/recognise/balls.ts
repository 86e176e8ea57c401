// Finds the games in a table that has their balls or their frames.
import { FRAMES } from '../../lane.ts';
import type { Scoring } from '../../types.ts';
import { isBall, isMarks, looksLikeGame } from '../cells.ts';
import { ballOfSlot, bestLayout, frameOfSlot, gameIn } from '../games.ts';
import { means, meansOnly } from '../label.ts';
import type { BallsLayout, BallsSource, Unknown } from '../plan.ts';
import { handicapIn } from './arithmetic.ts';
import { countOf, familiesOf, indexesOf, mostly, type Column } from './columns.ts';
import { rankAsTotal } from './totals.ts';

const SLOTS = 2 * FRAMES + 1;

type Columns = readonly Column[];
type Found = Pick<BallsSource, 'layout' | 'games' | 'frames'> | Unknown | undefined;

const cellsIn = (columns: Columns): string[] => columns.flatMap(({ used }) => used);
export const holdBalls = (columns: Columns): boolean => mostly(cellsIn(columns), isBall);
const haveMarks = (columns: Columns): boolean =>
  cellsIn(columns).some((cell) => /[X/]/i.test(cell) && isMarks(cell.replace(/[\s,|]/g, '')));

function totalColumn(columns: Columns): Column | undefined {
  const ranked = columns.filter(
    ({ label, isText, isScores }) =>
      rankAsTotal(label) >= 0 && !isText && (isScores || rankAsTotal(label) <= 4),
  );
  return ranked.sort((a, b) => rankAsTotal(a.label) - rankAsTotal(b.label)).at(0);
}

function vote<T extends BallsLayout>(
  layouts: T[],
  game: Columns,
  all: Columns,
  scoring: Scoring,
): T | undefined {
  const totals = totalColumn(all)?.numbers;
  const rows = game[0].cells.map((_, row) => ({
    cells: game.map(({ cells }) => cells[row]),
    total: totals?.[row],
  }));
  return bestLayout(layouts, rows, scoring);
}

/** `f1_t1`, `Frame1Ball1`, `Frame 1 Roll 1`: a frame and a ball in each heading. */
function bySlot(columns: Columns, scoring: Scoring): Found {
  const families = familiesOf(
    columns.filter(({ label }) => label.counts.length === 2 && !means(label, 'bowler', 'name')),
  )
    .filter(
      (family) =>
        family.length >= 0.75 * SLOTS &&
        (holdBalls(family) ||
          (means(family[0].label, 'frame') && !family.some(({ isScores }) => isScores))),
    )
    // An app may also note which pins stood, under longer headings.
    .sort(
      (a, b) =>
        Number(holdBalls(b)) - Number(holdBalls(a)) || a[0].heading.length - b[0].heading.length,
    );
  const family = families.at(0);
  if (!family) return undefined;
  const frameAt = family.some(({ label }) => label.counts[0] > 3) ? 0 : 1;
  const slots = Array.from({ length: SLOTS }, (_, slot) =>
    family.filter(
      ({ label: { counts } }) =>
        counts[frameAt] === frameOfSlot(slot) && counts[1 - frameAt] === ballOfSlot(slot),
    ),
  );
  const fill = columns.find(
    (column) => !family.includes(column) && /\b(fill|extra|bonus)\b/.test(column.label.template),
  );
  if (slots[SLOTS - 1].length === 0 && fill) slots[SLOTS - 1].push(fill);
  // Current-frame scoring has no third ball, so its column may be missing.
  if (slots[SLOTS - 1].length === 0 && scoring === 'current-frame') slots.pop();
  const odd = slots.findIndex((found) => found.length !== 1);
  if (odd < 0) return { layout: 'ball-columns', games: [indexesOf(slots.flat())] };
  return {
    cause: `The header needs one column for frame ${frameOfSlot(odd)}, ball ${ballOfSlot(odd)}, but has ${slots[odd].length}.`,
  };
}

/** Balls in order, which are either padded to 21 slots or not. */
function inOrder(game: Columns, all: Columns, scoring: Scoring): Found {
  const layouts: BallsLayout[] = game.length === SLOTS ? ['ball-columns', 'rolls'] : ['rolls'];
  return { layout: vote(layouts, game, all, scoring) ?? layouts[0], games: [indexesOf(game)] };
}

/** `Roll 1` to `Roll 21`. */
function byRoll(columns: Columns, scoring: Scoring): Found {
  const isCounted = (family: Columns): boolean =>
    family.every(
      (column) => family.filter((other) => countOf(other) === countOf(column)).length === 1,
    );
  const family = familiesOf(columns).find(
    (found) => found.length > 12 && found.length <= SLOTS && isCounted(found) && holdBalls(found),
  );
  return (
    family &&
    inOrder(
      family.toSorted((a, b) => countOf(a) - countOf(b)),
      columns,
      scoring,
    )
  );
}

/** The columns under one frame's heading, which may be merged over them or repeated. */
function spanOf(frame: number, family: Columns, columns: Columns): Column[] {
  const span = family.filter((column) => countOf(column) === frame);
  const after = columns.filter(({ index }) => index > (span.at(-1)?.index ?? Infinity));
  const next = after.findIndex(({ heading }) => heading !== '');
  return [...span, ...after.slice(0, next < 0 ? undefined : next)];
}

function ofFrames(game: Columns, columns: Columns, scoring: Scoring): Found {
  const layout = haveMarks(game)
    ? 'frame-columns'
    : vote(['frame-columns', 'running-totals', 'frame-points'], game, columns, scoring);
  if (!layout && !means(game[0].label, 'frame') && game.some(({ isScores }) => isScores))
    return undefined;
  return {
    layout: layout ?? 'frame-columns',
    games: [indexesOf(game)],
    frames: game.slice(0, FRAMES).map(({ index }) => [index]),
  };
}

/** `1` to `10`, `F1` or `Frame 1`. Some sheets number the fill balls 11 and 12. */
function byFrame(columns: Columns, scoring: Scoring): Found {
  const family = familiesOf(columns.filter(({ label }) => label.counts.length === 1))
    .filter(
      (found) =>
        new Set(found.map(countOf)).size >= FRAMES - 1 &&
        found.every((column) => countOf(column) <= 12),
    )
    .filter(([{ label }]) =>
      meansOnly(label, 'frame', 'score', 'series', 'points', 'marks', 'pins', 'other'),
    )
    .filter((found) => means(found[0].label, 'frame') || found[0].label.meanings.size === 0)
    .sort((a, b) => Number(haveMarks(b)) - Number(haveMarks(a)))
    .at(0);
  if (!family) return undefined;
  const spans = Array.from({ length: 12 }, (_, index) => spanOf(index + 1, family, columns));
  const frames = spans.slice(0, FRAMES);
  const missing = frames.findIndex((span) => span.length === 0);
  if (missing >= 0) {
    const areGames =
      !haveMarks(family) &&
      !means(family[0].label, 'frame') &&
      family.some(({ isScores }) => isScores);
    return areGames ? undefined : { cause: `The header has no column for frame ${missing + 1}.` };
  }
  const slots = frames.flatMap((span, index) => span.slice(0, index === FRAMES - 1 ? 3 : 2));
  const isMerged =
    slots.length >= SLOTS - 1 &&
    mostly(cellsIn(frames.map(([first]) => first)), (cell) => isBall(cell) || /^\d+$/.test(cell)) &&
    cellsIn(slots).some(isBall);
  if (
    isMerged &&
    (vote(['ball-columns'], slots, columns, scoring) ??
      !vote(
        ['frame-columns'],
        frames.map(([first]) => first),
        columns,
        scoring,
      ))
  ) {
    return { layout: 'ball-columns', games: [indexesOf(slots)], frames: frames.map(indexesOf) };
  }
  const fills = columns.filter(
    (column) =>
      !family.includes(column) &&
      /^(fill|extra|bonus)\b/.test(column.label.template) &&
      holdBalls([column]),
  );
  return ofFrames([...spans.flatMap((span) => span.slice(0, 1)), ...fills], columns, scoring);
}

/** A whole game's marks in one cell, under any heading. */
function byNotation(columns: Columns, scoring: Scoring): Found {
  const isSaid = ({ label }: Column): boolean =>
    means(label, 'marks', 'ball', 'frame', 'game', 'score');
  const games = columns.filter((column) => {
    const likely = column.used.filter((cell) => looksLikeGame(cell, 9));
    return (
      likely.length > 0 &&
      (isSaid(column) || vote(['notation'], [column], columns, scoring) !== undefined)
    );
  });
  if (games.length === 0) return undefined;
  // The same game may be there twice, as marks and as rolls or as running totals.
  const first =
    games.find((column) => vote(['notation', 'ball-columns'], [column], columns, scoring)) ??
    games[0];
  const alike = games.filter(({ label }) => label.template === first.label.template);
  return {
    layout: vote(['notation', 'ball-columns'], [first], columns, scoring) ?? 'notation',
    games: alike.map(({ index }) => [index]),
  };
}

function asGiven(given: Columns, columns: Columns, scoring: Scoring): Found {
  if (given.length > 12 && holdBalls(given)) return inOrder(given, columns, scoring);
  if (given.length >= FRAMES && given.length <= 12) return ofFrames(given, columns, scoring);
  const isNotation = given.some(({ used }) => used.some((cell) => looksLikeGame(cell, 9)));
  return isNotation ? { layout: 'notation', games: given.map(({ index }) => [index]) } : undefined;
}

/** What the first game in each row of the sample scores, or `NaN`. */
function scoresOf(
  { layout, games: [game] }: Pick<BallsSource, 'layout' | 'games'>,
  columns: Columns,
  scoring: Scoring,
): number[] {
  const own = game.flatMap((index) => columns.filter((column) => column.index === index));
  return own[0].cells.map((_, row) => {
    const played = gameIn(
      layout,
      own.map(({ cells }) => cells[row]),
      scoring,
    );
    return 'total' in played ? played.total : NaN;
  });
}

/** @param given - The columns that the caller has named as the games. */
export function findBalls(
  columns: Columns,
  scoring: Scoring,
  given?: Columns,
): BallsSource | Unknown | undefined {
  const found = given
    ? asGiven(given, columns, scoring)
    : (bySlot(columns, scoring) ??
      byRoll(columns, scoring) ??
      byFrame(columns, scoring) ??
      byNotation(columns, scoring));
  if (!found || 'cause' in found) return found;
  const others = columns.filter(({ index }) => !found.games.flat().includes(index));
  const total = found.games.length === 1 ? totalColumn(others) : undefined;
  const handicap =
    others.find(
      ({ label, median }) =>
        means(label, 'handicap') && !means(label, 'score', 'series') && median > 0,
    ) ??
    (total && handicapIn(total, scoresOf(found, columns, scoring), others));
  return { ...found, total: total?.index, handicap: handicap?.index };
}
