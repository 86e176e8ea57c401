import type { Fault, Learned, Suite, Topic } from '../../suite.ts';
import { gameInputOf, scriptOf } from './dialogue.ts';
import { movesOf, plansOf, SIDES, type GamePlan, type Turn } from './games.ts';
import { doubtAfter, doubtDialogue } from './gate.ts';
import { endsTooLate, judgeGame } from './judge.ts';

export interface SuiteFlags {
  /** What the human types to roll again, and to hold. */
  readonly answers: readonly string[];
}

/** The pick that follows 18 or 19 with a roll of 12, which a computer that holds early will miss. */
const HIGHEST_NEXT = 8;

/** The topics whose kind of game each topic's own games contain. None but `goal` needs an exact end. */
const BUILDS_ON: Readonly<Record<string, readonly string[]>> = {
  holding: [],
  goal: ['holding'],
  'computer-holds': ['holding'],
  'one-1': ['holding'],
  'two-1s': ['holding', 'one-1'],
};

/** The roll that a topic is about, after which a right program may ask something. */
const ONES: Readonly<Partial<Record<string, readonly number[]>>> = {
  'one-1': [1, 2],
  'two-1s': [1, 1],
};

const turn = (ending: Turn['ending'], stake = 0, pick = 0): Turn => ({
  ending,
  stake,
  pick,
});

/** The same turns for the human and then for the computer, each of whom goes on to win. */
function forEitherSide(...turns: Turn[]): GamePlan[] {
  const idle = turn('hold');
  return [
    { winner: 'human', finish: 'past', rounds: turns.map((own) => [own, idle]) },
    { winner: 'computer', finish: 'past', rounds: turns.map((own) => [idle, own]) },
  ];
}

/** The computer loses a stake, and then the game, unless it has kept any of those points. */
function computerLoses(ending: Turn['ending']): GamePlan {
  return { winner: 'human', finish: 'close', rounds: [[turn('hold'), turn(ending, 17)]] };
}

const TOPICS: readonly Omit<Topic<GamePlan>, 'judge'>[] = [
  {
    name: 'holding',
    hardCases: [{ winner: 'computer', finish: 'past', rounds: [] }],
    cases: plansOf(['hold'], ['computer'], ['past']),
  },
  {
    name: 'goal',
    hardCases: [
      ...(['past', 'exact', 'short'] as const).map((finish) => ({
        winner: SIDES[0],
        finish,
        rounds: [],
      })),
      { winner: 'computer', finish: 'exact', rounds: [] },
    ],
    cases: plansOf(['hold'], SIDES, ['past', 'exact', 'exact', 'short']),
  },
  {
    name: 'computer-holds',
    hardCases: ([20, 19, 18] as const).flatMap((total) =>
      SIDES.map((winner): GamePlan => ({
        winner,
        finish: 'past',
        rounds: [[turn('hold'), turn(total, 0, HIGHEST_NEXT)]],
      })),
    ),
    cases: plansOf(['hold', 18, 19, 20, 20], SIDES, ['past']),
  },
  {
    name: 'one-1',
    hardCases: [
      ...forEitherSide(turn('one', 17), turn('one', 17, 1)),
      ...forEitherSide(turn('hold', 18), turn('one')),
      ...forEitherSide(turn('hold', 18), turn('one', 0, 1)),
      computerLoses('one'),
    ],
    cases: plansOf(['hold', 'one'], SIDES, ['past']),
  },
  {
    name: 'two-1s',
    hardCases: [
      ...forEitherSide(turn('hold', 26), turn('two')),
      ...forEitherSide(turn('hold', 26), turn('two', 17)),
      computerLoses('two'),
    ],
    cases: plansOf(['hold', 'hold', 'two'], SIDES, ['past']),
  },
];

export function pigSuite({ answers: [roll, hold] }: SuiteFlags): Suite<GamePlan> {
  const words = { roll, hold };
  const topics = TOPICS.map((topic): Topic<GamePlan> => ({
    ...topic,
    buildsOn: BUILDS_ON[topic.name],
    async judge(plan, run): Promise<Fault | undefined> {
      // Every later game is made of holds too, so one start each is enough for the longer games of holds.
      const judge = topic.name === 'holding' && plan.rounds.length > 0 ? endsTooLate : judgeGame;
      const end = topic.name === 'goal' ? 'at once' : 'within a turn';
      const fault = await judge(scriptOf(movesOf(plan), words), words, end, run);
      const ones = ONES[topic.name];
      return fault && ones ? ((await doubtAfter(ones, words, run)) ?? fault) : fault;
    },
  }));
  const suite = {
    model: 'lab pig',
    topics,
    simplest: gameInputOf({ dice: [2], answers: [] }, words),
  };
  return {
    ...suite,
    async learn(run): Promise<Learned<GamePlan> | Fault> {
      return (await doubtDialogue(words, run)) ?? { suite, notes: [] };
    },
  };
}
