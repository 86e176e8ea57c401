// Judges each topic apart, against the goal and the computer that the program really has.
import type { Progress } from '@lab/support';
import type { Finding } from '../../engine.ts';
import type { Fault } from '../../suite.ts';
import { BANKED, HOLD_AT, rollsUntilHold, SIDES, totalOf, type Side } from './game.ts';
import { judgeGoal, measureGoal, race, type Goal } from './goal.ts';
import { judgeLastOne, judgeOnes, measureStakes, oneOne, twoOnes } from './ones.ts';
import { judgeBanking, judgeDoubles, type Banking } from './scores.ts';
import { faultOf, mishapIn, turnsTaken } from './story.ts';
import type { Table } from './table.ts';
import { judgeWinner } from './winner.ts';

export const TOPICS = ['holding', 'goal', 'computer-holds', 'one-1', 'two-1s', 'winner'] as const;
export type Findings = Record<(typeof TOPICS)[number], Finding>;

/** The computer's turns in two games, each as the totals of its parts. */
const NEAR_20 = [
  [[19, 5], [20], [18, 5]],
  [
    [5, 5, 5, 5],
    [11, 11],
  ],
];

/** A fault on a side whose points are not banked rightly may be no more than that. */
function findingOf(
  sure: readonly (Fault | undefined)[],
  blocked: readonly (Fault | undefined)[] = [],
): Finding {
  const [fault, other] = [sure.find(Boolean), blocked.find(Boolean)];
  if (fault) return { status: fault.isUnclear ? 'unclear' : 'failed', fault };
  return other ? { status: 'blocked', fault: other, blockedBy: 'holding' } : { status: 'passed' };
}

async function judgeComputer(table: Table): Promise<Fault | undefined> {
  for (const parts of NEAR_20) {
    const played = await table.play((game) => {
      for (const totals of parts) game.turn('computer', game.rollsFor(...totals));
      game.pass();
    });
    // The game's end may have cut its last turn short.
    for (const turn of turnsTaken(played).slice(0, -1)) {
      const { side, rolls } = turn;
      const due = rollsUntilHold(rolls);
      if (side === 'human' || due === rolls.length) continue;
      const actual =
        due === 0
          ? `But it held with ${totalOf(rolls)}.`
          : `But it rolled again with ${totalOf(rolls.slice(0, due))}.`;
      const expected = `The computer should roll until its turn total is ${HOLD_AT} or more, and then hold.`;
      return faultOf(played, { expected, actual, turn });
    }
    const mishap = mishapIn(played);
    if (mishap) return mishap;
  }
  return undefined;
}

/** The human's goal is measured in one turn, so it must be seen to hold over two as well. */
async function judgeGoals(
  table: Table,
  goals: Record<Side, Goal>,
  banking: Record<Side, Banking>,
): Promise<Finding> {
  const overTwoTurns = await race(
    table,
    (game) => {
      game.bank('human', BANKED);
    },
    'human',
    goals.human.races[0].points,
  );
  const faults = {
    human: judgeGoal(goals.human) ?? judgeGoal({ ...goals.human, races: [overTwoTurns] }),
    computer: judgeGoal(goals.computer),
  };
  const sure = SIDES.filter((side) => !banking[side].fault);
  return findingOf(
    sure.map((side) => faults[side]),
    Object.values(faults),
  );
}

function judgeEnding(
  table: Table,
  goals: Record<Side, Goal>,
  blocker: Omit<Finding, 'status'>,
): Finding {
  const [human, computer] = SIDES.map((side) =>
    goals[side].races.filter(({ hasEnded, mishap }) => hasEnded && !mishap),
  );
  if (human.length === 0 || computer.length === 0) return { status: 'blocked', ...blocker };
  const { fault, note } = judgeWinner(table, { human, computer });
  return { ...findingOf([fault]), note };
}

/** A game to a very low goal is over before a side has both a score and a stake to lose. */
function findingOfOnes({ ways }: Table, fault: Fault | undefined): Finding {
  const isCramped = fault && ways.ceiling <= 2 * BANKED;
  return isCramped ? { status: 'blocked', fault, blockedBy: 'goal' } : findingOf([fault]);
}

function withOneDie({ played: [played] }: Table): Finding {
  const expected =
    "Each roll should be of two dice, and two 1s should lose that side's whole score.";
  return findingOf([faultOf(played, { expected, actual: 'But it rolls only one die.' })]);
}

export async function judgeTopics(table: Table, progress: Progress): Promise<Findings> {
  // The computer's games come first: they end with no 1, so a last question is not taken for a pause.
  const goals = {
    computer: await measureGoal(table, 'computer'),
    human: await measureGoal(table, 'human'),
  };
  const banking = {
    human: await judgeBanking(table, 'human', goals.human),
    computer: await judgeBanking(table, 'computer', goals.computer),
  };
  progress(0.5);
  const holding = findingOf([
    banking.human.fault ??
      banking.computer.fault ??
      (await judgeDoubles(table, 'human', banking.human)) ??
      (await judgeDoubles(table, 'computer', banking.computer)),
  ]);
  const goal = await judgeGoals(table, goals, banking);
  const computer = findingOf([await judgeComputer(table)]);
  const stakes = await measureStakes(table);
  let lost = await judgeOnes(table, banking, stakes, oneOne);
  for (const side of SIDES)
    if (banking[side].gauge) lost ??= await judgeLastOne(table, side, goals[side]);
  const one = findingOfOnes(table, lost);
  progress(0.8);
  const two =
    table.ways.dice === 1
      ? withOneDie(table)
      : findingOfOnes(table, await judgeOnes(table, banking, stakes, twoOnes));
  const winner = judgeEnding(table, goals, {
    blockedBy: goal.blockedBy ?? 'goal',
    fault: goal.fault,
  });
  return { holding, goal, 'computer-holds': computer, 'one-1': one, 'two-1s': two, winner };
}
