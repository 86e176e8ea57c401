// Games of Pig to 100 that end on their last roll only if a topic's rule is kept. They are right
// whether a program wins on reaching the goal or only on holding there: the human holds at once, and
// the computer first reaches it with a roll that takes its turn to 20 or more.
import type { Move } from '@lab/pig';
import * as fc from 'fast-check';

export const GOAL = 100;
const HOLD_AT = 20;
const [LEAST, MOST] = [4, 12];
/** The computer's turns come to this much, unless a game is about where it holds. */
const USUAL_TURN = { least: HOLD_AT + 1, most: HOLD_AT - 3 + MOST };
/** Before the finish, a score stays low enough for either side to go on to win. */
const HIGHEST = 70;
/** More than this could reach the goal before the 1 that is to lose it. */
const MOST_AT_STAKE = GOAL - 1 - HIGHEST;
/** A score from which any points that were wrongly kept end the game early. */
const JUST_SHORT = 95;

export const SIDES = ['human', 'computer'] as const;
export type Side = (typeof SIDES)[number];

export interface Turn {
  /** The points rolled, before the ending. The computer's are cut to below 18. */
  readonly stake: number;
  /** `one` is a single 1. The computer's `hold` rolls past 20, and a number lands there first. */
  readonly ending: 'hold' | 'one' | 'two' | 18 | 19 | 20;
  /** Chooses among the dice that would do. */
  readonly pick: number;
}

export interface GamePlan {
  readonly winner: Side;
  /** The human's turn and the computer's. Rounds that would spoil the finish are left out. */
  readonly rounds: readonly (readonly [Turn, Turn])[];
  /**
   * `past` wins with room to spare. Before the human wins, `short` has them hold on 99, and `close` has
   * the computer just short of the goal as well.
   */
  readonly finish: 'past' | 'exact' | 'short' | 'close';
}

interface Played {
  readonly moves: Move[];
  readonly scoreAfter: (score: number) => number;
}

/** Two dice with no 1 that make `points`. */
function diceFor(points: number, pick: number): Move {
  const [low, high] = [Math.max(2, points - 6), Math.min(6, points - 2)];
  const first = low + (pick % (high - low + 1));
  return [first, points - first];
}

/** `total` as the fewest parts of at most `most`, as evenly as can be. */
function split(total: number, most: number): number[] {
  const parts = Math.ceil(total / most);
  return Array.from({ length: parts }, (_, part) => Math.floor((total + part) / parts));
}

function rollsFor(total: number, pick: number): Move[] {
  return split(total, MOST - (pick % 4)).map((points, roll) => diceFor(points, pick + roll));
}

function holding(totals: readonly number[], pick: number): Played {
  const moves = totals.flatMap((total, part) =>
    part === 0 ? rollsFor(total, pick) : [diceFor(total, pick)],
  );
  return {
    moves: [...moves, 'hold'],
    scoreAfter: (score) => totals.reduce((sum, total) => sum + total, score),
  };
}

function busting(stake: number, { ending, pick }: Turn): Played {
  const other = ending === 'two' ? 1 : 2 + (pick % 5);
  const moves = [
    ...rollsFor(stake < LEAST ? 0 : stake, pick),
    pick % 2 === 0 ? [1, other] : [other, 1],
  ];
  return { moves, scoreAfter: (score) => (ending === 'two' ? 0 : score) };
}

function humanTurn(turn: Turn): Played {
  const { stake, ending, pick } = turn;
  return ending === 'one' || ending === 'two'
    ? busting(Math.min(stake, MOST_AT_STAKE), turn)
    : holding([Math.max(stake, LEAST)], pick);
}

function computerTurn(turn: Turn): Played {
  const { ending, pick } = turn;
  const stake = Math.min(turn.stake, HOLD_AT - 3);
  if (ending === 'one' || ending === 'two') return busting(stake, turn);
  if (ending === HOLD_AT) return holding([ending], pick);
  if (ending !== 'hold') return holding([ending, LEAST + (pick % 9)], pick);
  return computerBanks(USUAL_TURN.least + (turn.stake % 9), pick);
}

/** Its last roll is the highest, so that it comes from well below. */
function computerBanks(total: number, pick: number): Played {
  return holding([total - MOST, MOST], pick);
}

/** The totals of the turns in which the computer goes from `score` to its last, if it can. */
function computerFinish(score: number, finish: GamePlan['finish']): number[] | undefined {
  const targets = {
    past: [105, 106, 107, 108, 109],
    exact: [GOAL],
    short: [GOAL],
    close: [98, 97, 96, 95],
  };
  return targets[finish]
    .map((target) => split(target - score, USUAL_TURN.most))
    .find(([least]) => least >= USUAL_TURN.least);
}

/** All the moves of a game. The last is the winner's hold. */
export function movesOf({ winner, rounds, finish }: GamePlan): Move[] {
  let [human, computer] = [0, 0];
  const turns: Played[] = [];
  const climbs = winner === 'computer' || finish === 'close';
  for (const round of rounds) {
    const played = [humanTurn(round[0]), computerTurn(round[1])];
    const after = [played[0].scoreAfter(human), played[1].scoreAfter(computer)];
    if (Math.max(...after) > HIGHEST || (climbs && !computerFinish(after[1], finish))) continue;
    turns.push(...played);
    [human, computer] = after;
  }
  const climb = climbs ? computerFinish(computer, finish) : undefined;
  for (const total of climb ?? []) {
    turns.push(holding([LEAST], 0), computerBanks(total, 0));
    human += LEAST;
  }
  if (finish === 'close') {
    turns.push(holding([JUST_SHORT - human, MOST], 0));
  } else if (winner === 'human') {
    const [before, last] = { past: [JUST_SHORT, MOST], exact: [96, LEAST], short: [99, LEAST] }[
      finish
    ];
    turns.push(
      holding([before - human], 0),
      computerBanks(USUAL_TURN.least, 0),
      holding([last], 0),
    );
  }
  return turns.flatMap(({ moves }) => moves);
}

export function plansOf(
  endings: readonly Turn['ending'][],
  winners: readonly GamePlan['winner'][],
  finishes: readonly GamePlan['finish'][],
): fc.Arbitrary<GamePlan> {
  const turns = fc.record({
    stake: fc.nat(30),
    ending: fc.constantFrom(...endings),
    pick: fc.nat(59),
  });
  const rounds = fc.array(fc.tuple(turns, turns), { maxLength: 6 });
  return fc.noBias(
    fc.record({
      rounds,
      winner: fc.constantFrom(...winners),
      finish: fc.constantFrom(...finishes),
    }),
  );
}
