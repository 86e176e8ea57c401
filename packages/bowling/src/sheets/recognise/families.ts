// Sorts the numbered families of a table's columns, such as `Game 1` to `Game 3`.
import { PERFECT } from '../../rules/stats.ts';
import { means, meansJust } from '../label.ts';
import { addsHandicap, combinations, sumOf } from './arithmetic.ts';
import { countOf, familiesOf, mostly, singly, type Column, type Columns } from './columns.ts';
import { couldBeGames, saysGame } from './headings.ts';

const MOST_FAMILIES = 200;
/** Up to this many columns are tried as a family's missing members. */
const MOST_SPARE = 8;

export interface Families {
  /** Those whose headings say that they are games, and those that only look it. */
  readonly said: readonly Columns[];
  readonly likely: readonly Columns[];
  /** The table without the families that are another plus the handicap. */
  readonly scratch: Columns;
}

/** Games yet to be bowled say nothing of their family. */
const bowled = (family: Columns): Columns => family.filter(({ median }) => median > 0);
const holdScores = (family: Columns): boolean => mostly(bowled(family), ({ isScores }) => isScores);

/** `G1 G2 G1 G2` is two series, as is `Week 1 G1` to `Week 2 G2`. One count in any order is one. */
function runsOf(family: Columns): Columns[] {
  const runs: Column[][] = [[]];
  for (const column of family) {
    if (runs[runs.length - 1].some((other) => countOf(other) === countOf(column))) runs.push([]);
    runs[runs.length - 1].push(column);
  }
  const isEven = runs.every((run) => run.length === runs[0].length);
  return isEven && family[0].label.counts.length < 3 ? runs : [family];
}

/** `Game 1`, as against `Team G1` or `T_Gm1`. */
function isPlain(family: Columns): boolean {
  const { label } = family[0];
  const isTeams = mostly(
    family,
    ({ numbers, isScores }) => !isScores && numbers.filter((pins) => pins > PERFECT).length > 2,
  );
  const isOwn = label.isKnown && !means(label, 'team') && !isTeams && family.some(saysGame);
  return (
    isOwn &&
    !family.every(({ isText }) => isText) &&
    (!means(label, 'series') || holdScores(family))
  );
}

/** A family with the games whose headings were mistyped: the series needs them, or the count does. */
function completed(family: Columns, spare: Columns, columns: Columns): Columns {
  const withAll = (more: Columns): Columns =>
    [...family, ...more].sort((a, b) => a.index - b.index);
  if (sumOf(family, columns)) return family;
  const few = spare.slice(0, MOST_SPARE);
  const tried = [...singly(few), ...combinations(few)];
  const counts = family.map(countOf);
  const fillsGap = (column: Column): boolean =>
    couldBeGames(column) &&
    countOf(column) <= Math.max(...counts) + 1 &&
    !counts.includes(countOf(column));
  return withAll(tried.find((more) => sumOf(withAll(more), columns)) ?? spare.filter(fillsGap));
}

export function sortFamilies(columns: Columns): Families {
  const isLikely = (family: Columns): boolean =>
    (family.length > 1 || saysGame(family[0])) && mostly(bowled(family), couldBeGames);
  const all = familiesOf(columns.filter(({ label }) => !means(label, 'frame', 'ball')))
    .flatMap(runsOf)
    .filter((family) => isPlain(family) || isLikely(family))
    .slice(0, MOST_FAMILIES);
  const handicap = columns.find(({ label }) => meansJust(label, 'handicap'));
  const isBelow = (smaller: Columns, larger: Columns): boolean =>
    smaller !== larger &&
    (holdScores(smaller) || !holdScores(larger)) &&
    !means(larger[0].label, 'period', 'event', 'team') &&
    addsHandicap(smaller, larger, handicap);
  const kept = all.filter((family) => !all.some((other) => isBelow(other, family)));
  const plain = kept.filter(
    (one) => isPlain(one) || all.some((other) => isPlain(other) && isBelow(one, other)),
  );
  // Several events on a row all count, but `Team G1` beside a plain `G1` is not the bowler's.
  const events = kept.filter((family) => !plain.includes(family) && saysGame(family[0]));
  const areEvents =
    plain.every(([{ label }]) => means(label, 'event')) && plain.length + events.length > 1;
  const said = kept.filter(
    (family) => plain.includes(family) || (areEvents && events.includes(family)),
  );
  // Beside `Game 1` to `Game 3`, a family of small numbers is points won.
  const isPoints = (family: Columns): boolean =>
    said.some(holdScores) &&
    !holdScores(family) &&
    family.every(({ used }) => used.length > 0) &&
    !areEvents;
  const scratch = columns.filter((one) => kept.flat().includes(one) || !all.flat().includes(one));
  const spare = scratch.filter(
    (one) =>
      one.isScores &&
      !kept.flat().includes(one) &&
      !means(one.label, 'handicap', 'average', 'extreme', 'series', 'opponent'),
  );
  const whole = (families: Columns[]): Columns[] => {
    if (families.length === 1) return [completed(families[0], spare, scratch)];
    return families.length > 1 && families.every(({ length }) => length === 1)
      ? [families.flat()]
      : families;
  };
  const likely = whole(kept.filter((family) => !said.includes(family) && family.length > 1));
  return { said: whole(said.filter((family) => !isPoints(family))), likely, scratch };
}
