// The rules for a table that has its games' balls or frames.
import { FRAMES } from '../../rules/lane.ts';
import { isBall, isMarks, looksLikeGame } from '../cells.ts';
import { ballOfSlot, frameOfSlot } from '../games.ts';
import { means, meansOnly } from '../label.ts';
import { EVIDENCE, type BallsLayout, type BallsFormat } from '../plan.ts';
import { couldBeHandicap } from './arithmetic.ts';
import { byCount, countOf, familiesOf, holdBalls, indexesOf, mostly, singly } from './columns.ts';
import type { Column, Columns } from './columns.ts';
import { rankAsTotal, SURE_TOTAL } from './headings.ts';
import type { Proposal, Rule } from './trial.ts';

const SLOTS = 2 * FRAMES + 1;
/** Some sheets number the fill balls as frames 11 and 12. */
const MOST_FRAMES = FRAMES + 2;
/** Columns under unknown headings that are tried as the handicap. */
const MOST_HANDICAPS = 4;

const haveMarks = (columns: Columns): boolean =>
  columns.some(({ used }) =>
    used.some((cell) => /[X/]/i.test(cell) && isMarks(cell.replace(/[\s,|]/g, ''))),
  );
const holdsNotation = ({ used }: Column): boolean => used.some((cell) => looksLikeGame(cell, 9));
/** Scores under bare numbers are more likely games than frames. */
const couldBeGames = (family: Columns): boolean =>
  !haveMarks(family) && !means(family[0].label, 'frame') && family.some(({ isScores }) => isScores);

/** Each layout of some columns, with the recorded total and each column that could be its handicap. */
function proposals(
  layouts: readonly BallsLayout[],
  games: readonly Columns[],
  columns: Columns,
  { frames, isTentative = false }: Pick<BallsFormat, 'frames'> & { isTentative?: boolean } = {},
): Proposal[] {
  const others = columns.filter((column) => !games.flat().includes(column));
  const total = others
    .filter(
      ({ label, isText, isScores }) =>
        !isText && rankAsTotal(label) <= (isScores ? 99 : SURE_TOTAL),
    )
    .sort((a, b) => rankAsTotal(a.label) - rankAsTotal(b.label))
    .find(() => games.length === 1);
  const likely = others.filter((column) => total && column !== total && couldBeHandicap(column));
  const headed = likely.find(
    ({ label }) => means(label, 'handicap') && !means(label, 'score', 'series'),
  );
  const handicaps = headed ? [headed] : [undefined, ...likely.slice(0, MOST_HANDICAPS)];
  return layouts.flatMap((layout) =>
    handicaps.map((handicap) => {
      const checks = { total: total?.index, handicap: handicap?.index };
      return { format: { layout, games: games.map(indexesOf), frames, ...checks }, isTentative };
    }),
  );
}

/** Balls in order, which are either padded to 21 slots or not. */
function inOrder(game: Columns, columns: Columns): Proposal[] {
  return proposals(game.length === SLOTS ? ['ball-columns', 'rolls'] : ['rolls'], [game], columns);
}

function ofFrames(game: Columns, columns: Columns): Proposal[] {
  const layouts: BallsLayout[] = haveMarks(game) ? [] : ['running-totals', 'frame-points'];
  const frames = game.slice(0, FRAMES).map(({ index }) => [index]);
  const isTentative = couldBeGames(game);
  return proposals(['frame-columns', ...layouts], [game], columns, { frames, isTentative });
}

/** The columns under one frame's heading, which may be merged over them or repeated. */
function spanOf(frame: number, family: Columns, columns: Columns): Column[] {
  const span = family.filter((column) => countOf(column) === frame);
  const after = columns.filter(({ index }) => index > (span.at(-1)?.index ?? Infinity));
  const next = after.findIndex(({ heading }) => heading !== '');
  return [...span, ...after.slice(0, next < 0 ? undefined : next)];
}

const fillsBeside = (family: Columns, columns: Columns): Column[] =>
  columns.filter(
    (column) => !family.includes(column) && /\b(fill|extra|bonus)\b/.test(column.label.template),
  );

export const slots: Rule = {
  reason: 'each heading names a frame and a ball',
  propose(columns, scoring) {
    const isOfBalls = (family: Columns): boolean =>
      holdBalls(family) ||
      (means(family[0].label, 'frame') && !family.some(({ isScores }) => isScores));
    const paired = columns.filter(
      ({ label }) => label.counts.length === 2 && !means(label, 'bowler', 'name', 'game'),
    );
    const family = familiesOf(paired)
      .filter((found) => found.length >= 0.75 * SLOTS && isOfBalls(found))
      // An app may also note which pins stood, under longer headings.
      .sort(
        (a, b) =>
          Number(holdBalls(b)) - Number(holdBalls(a)) || a[0].heading.length - b[0].heading.length,
      )
      .at(0);
    if (!family) return [];
    const frameAt = family.some(({ label }) => label.counts[0] > 3) ? 0 : 1;
    const found = Array.from({ length: SLOTS }, (_, slot) =>
      family.filter(
        ({ label: { counts } }) =>
          counts[frameAt] === frameOfSlot(slot) && counts[1 - frameAt] === ballOfSlot(slot),
      ),
    );
    if (found[SLOTS - 1].length === 0) found[SLOTS - 1] = fillsBeside(family, columns).slice(0, 1);
    // Current-frame scoring has no third ball, so its column may be missing.
    if (found[SLOTS - 1].length === 0 && scoring === 'current-frame') found.pop();
    const odd = found.findIndex(({ length }) => length !== 1);
    if (odd < 0) return proposals(['ball-columns'], [found.flat()], columns);
    const slot = `frame ${frameOfSlot(odd)}, ball ${ballOfSlot(odd)}`;
    const cause = `The header needs one column for ${slot}, but has ${found[odd].length}.`;
    // Two bare numbers may be a date.
    return family[0].label.template === '# #' ? { cause, evidence: EVIDENCE.none } : { cause };
  },
};

export const rolls: Rule = {
  reason: 'the headings count more rolls than a game has frames',
  propose: (columns) =>
    familiesOf(columns)
      .filter(({ length }) => length > MOST_FRAMES && length <= SLOTS)
      .filter((family) => new Set(family.map(countOf)).size === family.length && holdBalls(family))
      .flatMap((family) => inOrder(family.toSorted(byCount), columns)),
};

export const frames: Rule = {
  reason: 'the headings count ten frames',
  propose(columns) {
    const isOfFrames = ([{ label }]: Columns): boolean =>
      label.counts.length === 1 &&
      (means(label, 'frame') || label.meanings.size === 0) &&
      meansOnly(label, 'frame', 'score', 'series', 'points', 'marks', 'pins', 'running', 'other');
    const family = familiesOf(columns)
      .filter((found) => isOfFrames(found) && found.every((one) => countOf(one) <= MOST_FRAMES))
      .filter((found) => new Set(found.map(countOf)).size >= FRAMES - 1)
      .sort((a, b) => Number(haveMarks(b)) - Number(haveMarks(a)))
      .at(0);
    if (!family) return [];
    const spans = Array.from({ length: MOST_FRAMES }, (_, at) => spanOf(at + 1, family, columns));
    const missing = spans.slice(0, FRAMES).findIndex(({ length }) => length === 0);
    if (missing >= 0)
      return couldBeGames(family)
        ? []
        : { cause: `The header has no column for frame ${missing + 1}.` };
    const firsts = spans.flatMap((span) => span.slice(0, 1));
    const fills = fillsBeside(family, columns).filter((column) => holdBalls([column]));
    const whole = ofFrames([...firsts, ...fills], columns);
    const split = spans
      .slice(0, FRAMES)
      .flatMap((span, at) => span.slice(0, at < FRAMES - 1 ? 2 : 3));
    const cells = firsts.flatMap(({ used }) => used);
    if (split.length < SLOTS - 1 || !mostly(cells, (cell) => isBall(cell) || /^\d+$/.test(cell)))
      return whole;
    const under = {
      frames: spans.slice(0, FRAMES).map(indexesOf),
      isTentative: !cells.some(isBall),
    };
    return [...proposals(['ball-columns'], [split], columns, under), ...whole];
  },
};

export const notation: Rule = {
  reason: 'one cell holds a whole game',
  propose(columns) {
    const games = columns.filter(
      (column) => holdsNotation(column) && !means(column.label, 'other', 'team', 'opponent'),
    );
    // The same game may be there twice, as marks and as rolls or as running totals.
    return games.slice(0, MOST_FRAMES).flatMap(({ label }) => {
      const alike = games.filter((other) => other.label.template === label.template);
      const isTentative = !means(label, 'marks', 'ball', 'frame', 'game', 'score');
      return proposals(['notation', 'ball-columns'], singly(alike), columns, { isTentative });
    });
  },
};

/** The rule for columns that the caller has named as the games. */
export function chosenBalls(given: Columns): Rule {
  const layoutsOf = (columns: Columns): Proposal[] => {
    if (given.length > MOST_FRAMES && holdBalls(given)) return inOrder(given, columns);
    if (given.length >= FRAMES && given.length <= MOST_FRAMES) return ofFrames(given, columns);
    return given.some(holdsNotation) ? proposals(['notation'], singly(given), columns) : [];
  };
  return {
    reason: 'they were chosen',
    propose: (columns) =>
      layoutsOf(columns).map((one) => ({ ...one, format: { ...one.format, isChosen: true } })),
  };
}
