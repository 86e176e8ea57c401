// The handout fixes no wording, so a program's output is never read. It takes its dice from
// LAB_DICE, and must end normally with all of them, and not without the last roll.
import { isOver, newGame, outcomeOf, play, type Move } from '@lab/pig';
import { indent } from '../../checking/report.ts';
import type { Fault, Input, Judge, Suite } from '../../checking/suite.ts';
import { describeEnding, endedWell, wasStopped, type Run } from '../../programs/subprocess.ts';
import { narrate, result } from '../narration.ts';
import { GOAL, movesOf, plansOf, type GamePlan, type Turn } from './games.ts';

export interface SuiteFlags {
  /** What the human types to roll again, and to hold. */
  readonly answers: readonly string[];
}

interface Script {
  readonly dice: readonly number[];
  readonly answers: readonly string[];
  /** A line for each move, turn by turn. */
  readonly turns: readonly string[][];
}

const HUMAN = 0;
const BOTH = ['human', 'computer'] as const;

function scriptOf(moves: readonly Move[], [roll, hold]: readonly string[]): Script {
  const answers: string[] = [];
  const turns: string[][] = [];
  let game = newGame({ goal: GOAL, current: HUMAN });
  moves.slice(0, -1).forEach((move, index) => {
    if (game.turnTotal === 0) turns.push([]);
    if (game.current === HUMAN && move !== 'hold' && outcomeOf(move) === 'add')
      answers.push(moves[index + 1] === 'hold' ? hold : roll);
    const next = play(game, move);
    turns[turns.length - 1].push(narrate(game, move, next, null));
    game = next;
    if (isOver(game)) turns.push([result(game, null)]);
  });
  return { dice: moves.flatMap((move) => (move === 'hold' ? [] : move)), answers, turns };
}

function inputOf(dice: readonly number[], answers: readonly string[]): Input {
  return {
    stdin: answers.map((answer) => `${answer}\n`).join(''),
    env: { LAB_DICE: dice.join(',') },
  };
}

function faultOf({ turns }: Script, input: Input, run: Run, expected: string, hint: string): Fault {
  const story = (inFull: boolean): string[] =>
    inFull
      ? ['The game should go like this:', ...indent(turns.flat())]
      : ['Its turns should end like this:', ...indent(turns.flatMap((lines) => lines.slice(-1)))];
  const actual = `It ${describeEnding(run.ending)}.`;
  return { input, run, expected, actual, describe: (inFull) => [story(inFull), [expected, hint]] };
}

function judging(words: readonly string[]): Judge<GamePlan> {
  return async (plan, runOn) => {
    const script = scriptOf(movesOf(plan), words);
    const whole = inputOf(script.dice, script.answers);
    const run = await runOn(whole);
    if (!endedWell(run)) {
      return faultOf(
        script,
        whole,
        run,
        'With these dice the program should finish, and exit with status 0.',
        'If its dice or its answers ran out, it played on for too long.',
      );
    }
    const short = inputOf(script.dice.slice(0, -2), script.answers);
    const cut = await runOn(short);
    if (!endedWell(cut) && !wasStopped(cut)) return undefined;
    const hint = endedWell(cut)
      ? 'But it finished: it ended the game too soon, or its dice are not those of LAB_DICE.'
      : 'But it went on.';
    return faultOf(
      script,
      short,
      cut,
      'Without the last roll the program should run out of dice, and fail.',
      hint,
    );
  };
}

const turn = (ending: Turn['ending'], stake = 0, pick = 0): Turn => ({ ending, stake, pick });

/** The same turns for the human and then for the computer, each of whom goes on to win. */
function forEitherSide(...turns: Turn[]): GamePlan[] {
  const idle = turn('hold');
  return [
    { winner: 'human', finish: 'past', rounds: turns.map((own) => [own, idle]) },
    { winner: 'computer', finish: 'past', rounds: turns.map((own) => [idle, own]) },
  ];
}

export function pigSuite({ answers }: SuiteFlags): Suite<GamePlan> {
  const judge = judging(answers);
  const topics: Omit<Suite<GamePlan>['topics'][number], 'judge'>[] = [
    {
      name: 'holding',
      hardCases: [{ winner: 'computer', finish: 'past', rounds: [] }],
      cases: plansOf(['hold'], ['computer'], ['past']),
    },
    {
      name: 'goal',
      hardCases: [
        ...(['past', 'exact', 'short'] as const).map((finish) => ({
          winner: BOTH[0],
          finish,
          rounds: [],
        })),
        { winner: 'computer', finish: 'exact', rounds: [] },
      ],
      cases: plansOf(['hold'], BOTH, ['past', 'exact', 'exact', 'short']),
    },
    {
      name: 'computer-holds',
      hardCases: ([20, 19, 18] as const).flatMap((total) =>
        BOTH.map((winner): GamePlan => ({
          winner,
          finish: 'past',
          rounds: [[turn('hold'), turn(total)]],
        })),
      ),
      cases: plansOf(['hold', 18, 19, 20, 20], BOTH, ['past']),
    },
    {
      name: 'one-1',
      hardCases: [
        ...forEitherSide(turn('one', 17), turn('one', 17, 1)),
        ...forEitherSide(turn('hold', 18), turn('one')),
        ...forEitherSide(turn('hold', 18), turn('one', 0, 1)),
      ],
      cases: plansOf(['hold', 'one'], BOTH, ['past']),
    },
    {
      name: 'two-1s',
      hardCases: [
        ...forEitherSide(turn('hold', 26), turn('two')),
        ...forEitherSide(turn('hold', 26), turn('two', 17)),
      ],
      cases: plansOf(['hold', 'hold', 'two'], BOTH, ['past']),
    },
  ];
  return {
    model: 'lab pig',
    topics: topics.map((topic) => ({ ...topic, judge })),
    simplest: inputOf([2], []),
  };
}
