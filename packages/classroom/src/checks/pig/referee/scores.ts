// Tells whether a side's score is right: by when the game ends, or else by the numbers that are printed.
import type { Fault } from '../../suite.ts';
import { adds, GOAL, totalOf, type Plan, type Side, type Turn } from './game.ts';
import { race, type Goal } from './goal.ts';
import { describeOne, faultOf, mishapIn, textAfter, turnsTaken, VOICES } from './story.ts';
import type { Table } from './table.ts';
import { numbersIn } from './transcript.ts';

/** The second turn takes the score past any turn total, and the third gives it time to be printed. */
const PLAIN_TURNS = { human: [17, 20, 5], computer: [21, 22, 20] };

export type Gauge = (opening: Plan) => Promise<Fault | undefined>;

const HOLDING =
  'Each roll with no 1 should add its dice to the turn total, and holding should add that to the score.';

/** Races to just short of the program's own goal, and then to it, after the turns of `opening`. */
function byEnding(table: Table, side: Side, { short, enough }: Goal): Gauge {
  const { whom } = VOICES[side];
  return async (opening) => {
    for (const target of [short, enough]) {
      let score = 0;
      let turn: Turn | undefined;
      const plan: Plan = (game) => {
        opening(game);
        score = game.scores[side];
        turn = game.turns.findLast(({ rolls }) => !rolls.every(adds));
      };
      const { played, points, hasEnded, mishap } = await race(table, plan, side, target);
      if (mishap) return mishap;
      if (hasEnded ? points > short : points < enough) continue;
      const whose = side === 'human' ? 'Your' : "The computer's";
      return faultOf(played, {
        expected: turn ? `${describeOne(turn)} ${whose} score should then be ${score}.` : HOLDING,
        actual: hasEnded
          ? `But the score was too high: ${whom} then won with ${points - score} more points, too few to win from ${score}.`
          : `But the score was too low: ${whom} then got ${points - score} more points, enough to win from ${score}, and the game went on.`,
        turn,
      });
    }
    return undefined;
  };
}

/** After plain holds, the score must be printed, and no higher one. */
async function judgePrinted(
  table: Table,
  side: Side,
  { enough }: Goal,
): Promise<Fault | undefined> {
  const played = await table.play((game) => {
    for (const total of PLAIN_TURNS[side]) game.bank(side, total);
    game.pass();
  });
  const turns = turnsTaken(played);
  const own = turns.flatMap((turn, at) => (turn.side === side ? at : []));
  // A game to a low goal may end before a turn's score has been printed.
  const shown = played.transcript.outcome === 'ended' ? own.slice(0, -1) : own;
  const from = shown.at(1) ?? shown.at(0);
  if (from === undefined || played.slip) return mishapIn(played);
  const printed = numbersIn(textAfter(played, played.turns[from]));
  const highest = Math.max(
    ...turns.map(({ from: before, rolls }) => before + totalOf(rolls.filter(adds))),
  );
  // A program may also say its goal, and how many points are still to be won.
  const isOfGoal = (number: number): boolean =>
    [GOAL, enough].some((goal) => number === goal || printed.includes(goal - number));
  const excess = printed.find((number) => number > highest && number < GOAL && !isOfGoal(number));
  const isShown = own.some((at) => at >= from && printed.includes(turns[at].score));
  if (isShown && excess === undefined) return undefined;
  const actual = isShown
    ? `But it printed ${excess ?? ''}, when nobody should have had more than ${highest}.`
    : `But when ${VOICES[side].whom} should have had ${turns[from].score}, it did not print that score.`;
  return (
    mishapIn(played) ?? faultOf(played, { expected: HOLDING, actual, turn: played.turns[from] })
  );
}

export interface Banking {
  /** The fault of `holding` on this side. */
  readonly fault?: Fault | undefined;
  /** There is one if the game's end has been seen to follow this side's score. */
  readonly gauge?: Gauge | undefined;
}

export async function judgeBanking(table: Table, side: Side, goal: Goal): Promise<Banking> {
  const { short, enough } = goal;
  // An end at twice the goal may be that of a second game, which follows with no question.
  const gauge = enough < 2 * GOAL && short < enough ? byEnding(table, side, goal) : undefined;
  // The computer's race is many turns already.
  const endingFault = await gauge?.((game) => {
    if (side === 'human') game.turn(side, game.rollsFor(7, 6, 9));
  });
  // A die that is counted twice looks like a goal of 50, until the scores are read.
  const isUsualGoal = short <= GOAL && enough >= GOAL - 1;
  if (gauge && !endingFault && isUsualGoal) return { gauge };
  const fault = await judgePrinted(table, side, goal);
  if (fault) return { fault: (isUsualGoal ? endingFault : undefined) ?? fault };
  return endingFault ? {} : { gauge };
}

/** Doubles are a roll like any other. The other games leave them out. */
export async function judgeDoubles(
  table: Table,
  side: Side,
  { gauge }: Banking,
): Promise<Fault | undefined> {
  if (table.ways.dice === 1) return undefined;
  const plan: Plan = (game) => {
    game.turn(side, [
      [2, 3],
      [2, 2],
      [3, 3],
      [5, 5],
    ]);
  };
  const played = await table.play((game) => {
    plan(game);
    game.pass();
  });
  const { slip } = played;
  if (slip?.kind !== 'not asked') return mishapIn(played) ?? gauge?.(plan);
  const expected = 'Doubles other than two 1s should count as any other roll does.';
  return faultOf(played, {
    expected,
    actual: 'But after them you were not asked whether to roll again.',
    turn: slip.turn,
  });
}
