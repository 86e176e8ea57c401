// Measures the score at which a program lets each side win, and judges it.
import { wasStopped } from '../../../programs/ending.ts';
import type { Fault } from '../../suite.ts';
import { GOAL, type Plan, type Side } from './game.ts';
import { faultOf, mishapIn, turnsTaken, VOICES } from './story.ts';
import type { Played, Table } from './table.ts';

const WELL_PAST = 7;
/** A side that has not won by then never will. */
const HIGHEST = 210;

/** A game in which one side was taken to a score, to see whether it would win. */
export interface Race {
  readonly played: Played;
  readonly side: Side;
  /** The side's points, with any at stake, when the game ended or was abandoned. */
  readonly points: number;
  readonly hasEnded: boolean;
  readonly mishap: Fault | undefined;
}

export interface Goal {
  /** The highest score that did not win, and the lowest that did. */
  readonly short: number;
  readonly enough: number;
  readonly races: readonly Race[];
}

export async function race(table: Table, opening: Plan, side: Side, target: number): Promise<Race> {
  const played = await table.play((game) => {
    opening(game);
    game.race(side, target);
  });
  const points = turnsTaken(played).findLast((turn) => turn.side === side)?.score ?? 0;
  const { outcome } = played.transcript;
  // To break down at the moment of victory shows that the score was reached, too.
  const hasEnded = outcome === 'ended' || (outcome === 'broke' && points >= GOAL);
  return {
    played,
    side,
    points,
    hasEnded,
    mishap: hasEnded && !played.slip ? undefined : mishapIn(played),
  };
}

export async function measureGoal(table: Table, side: Side): Promise<Goal> {
  const races: Race[] = [];
  let [short, enough] = [0, Infinity];
  const tryFor = async (target: number): Promise<boolean> => {
    const tried = await race(table, () => undefined, side, target);
    const { points, hasEnded, mishap } = tried;
    races.push(tried);
    if (mishap || (hasEnded ? points >= enough : points <= short)) return false;
    if (hasEnded) enough = points;
    else short = points;
    return true;
  };
  // The other side's goal is the best guess. A program may hold for a human who is taken far past it.
  const { ceiling } = table.ways;
  for (const target of [ceiling, ceiling - 1, ceiling + WELL_PAST]) await tryFor(target);
  if (enough === Infinity) await tryFor(HIGHEST);
  // The computer cannot stop at every score: 37 is too much for one turn, and too little for two.
  while (
    enough < Infinity &&
    enough - short > 1 &&
    ((await tryFor(Math.floor((short + enough) / 2))) || (await tryFor(enough - 1)))
  );
  table.ways.ceiling = Math.min(table.ways.ceiling, enough);
  return { short, enough, races };
}

function complaintAbout({ played, side, points, hasEnded }: Race): string | undefined {
  const { whom } = VOICES[side];
  if (!hasEnded) return points >= GOAL ? `But it went on when ${whom} had ${points}.` : undefined;
  if (points < GOAL) return `But it ended when ${whom} had only ${points}.`;
  if (wasStopped(played.transcript.run))
    return `But when ${whom} had ${points}, it never finished.`;
  const isLate = turnsTaken(played).at(-1)?.side !== side;
  return isLate ? `But when ${whom} had ${points}, the other side got another turn.` : undefined;
}

export function judgeGoal({ races }: Goal): Fault | undefined {
  const expected = `The game should end as soon as a side has ${GOAL} or more, and no sooner.`;
  const wrong = races.filter((one) => !one.mishap && complaintAbout(one));
  // Of the games that ended early, the lowest shows the program's own goal.
  const clearest = wrong.toSorted((one, other) => one.points - other.points).at(0);
  const actual = clearest && complaintAbout(clearest);
  return clearest && actual
    ? faultOf(clearest.played, { expected, actual })
    : races.find(({ mishap }) => mishap)?.mishap;
}
