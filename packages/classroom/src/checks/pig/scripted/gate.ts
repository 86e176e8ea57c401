// A game that goes wrong shows a broken rule only if the program keeps the plain dialogue.
import { quote } from '@lab/support';
import { describeEnding, endedWell, wasStopped, type Run } from '../../../programs/ending.ts';
import type { Fault, Input, Runner } from '../../suite.ts';
import { gameInputOf, inputOf, type Script, type Words } from './dialogue.ts';
import { SIDES } from './games.ts';
import { describeExchange, judgeGame, wholeInputOf } from './judge.ts';
import { gamesOfHolds, times, unevenGames } from './probes.ts';

/** Enough to show any dice, and too few to reach a last line such as "That took 12 ms". */
const NUMBERS_COMPARED = 20;
const TIME_OF_DAY = /\b\d\d?(:\d\d)+([.,]\d+)?/g;

/** Gives what it saw, if that leaves the dialogue in doubt. */
type Experiment = (words: Words, run: Runner) => Promise<string | undefined>;

function unclear(actual: string, input: Input, run: Run, { roll, hold }: Words): Fault {
  const expected = `The program should take its dice from LAB_DICE, let the human start, and ask only after a roll that adds points: ${quote(roll)} to roll again, ${quote(hold)} to hold.`;
  const hint = 'Give the source file in place of a command. For other words, give --answers.';
  return {
    input,
    run,
    expected,
    actual,
    isUnclear: true,
    describe: (inFull) => [[expected, actual, hint], describeExchange(input, run, inFull)],
  };
}

async function fits(games: readonly Script[], words: Words, run: Runner): Promise<boolean> {
  for (const game of games) if (await judgeGame(game, words, 'within a turn', run)) return false;
  return true;
}

/** Words may be picked at random, so only what could be a roll or a score counts. */
function numbersIn({ stdout }: Run): string {
  const numbers = stdout.replace(TIME_OF_DAY, '').match(/\b\d{1,3}\b/g) ?? [];
  return numbers.slice(0, NUMBERS_COMPARED).join();
}

async function hasOwnDice(input: Input, run: Runner): Promise<boolean> {
  const first = await run(input);
  if (wasStopped(first)) return false;
  const second = await run({ ...input, isRepeat: true });
  return !wasStopped(second) && numbersIn(first) !== numbersIn(second);
}

/** Output that differs on the same input shows nothing. */
async function tellsApart(one: Input, other: Input, run: Runner): Promise<boolean> {
  const { stdout } = await run(one);
  return (
    stdout !== (await run(other)).stdout &&
    stdout === (await run({ ...one, isRepeat: true })).stdout
  );
}

/** A roll before each answer and one after the last: too few points for the computer to hold. */
function opening(answers: readonly string[], lastRoll = [2, 2]): Input {
  return inputOf({ dice: [...times(2 * answers.length, 2), ...lastRoll], answers });
}

const holdsAlone: Experiment = async ({ roll, hold }, run) => {
  for (const words of [
    { roll, hold },
    { roll: hold, hold: roll },
  ])
    if (await fits(gamesOfHolds(words), words, run))
      return `It ends a game rightly if every answer is ${quote(words.hold)}, but not if the answers vary.`;
  return undefined;
};

const diceShow: Experiment = async ({ roll, hold }, run) => {
  for (const answers of [[], [roll], [hold], [roll, roll]])
    if (!(await tellsApart(opening(answers), opening(answers, [3, 2]), run)))
      return `Changing the die that follows ${answers.map((word) => quote(word)).join(' and ') || 'no answer'} made no steady change to its output.`;
  return undefined;
};

const answersShow: Experiment = async ({ roll, hold }, run) => {
  for (const before of [[], [roll]])
    if (!(await tellsApart(opening([...before, roll]), opening([...before, hold]), run)))
      return `Changing answer ${before.length + 1} made no steady change to its output.`;
  return undefined;
};

const asksNothingFirst: Experiment = async ({ roll, hold }, run) => {
  const [one, other] = [roll, hold].map((word) => inputOf({ dice: [1, 2], answers: [word] }));
  return (await tellsApart(one, other, run))
    ? 'An answer changed its output before any roll had added points.'
    : undefined;
};

/** Another goal, or a computer that holds far too soon, spoils the games of every topic alike. */
const lastsLongEnough: Experiment = async (words, run) => {
  const endsOnTwelves = async (rolls: number, turns: readonly number[]): Promise<boolean> => {
    const answers = turns.flatMap((count) => [...times(count - 1, words.roll), words.hold]);
    return endedWell(await run(gameInputOf({ dice: times(2 * rolls, 6), answers }, words)));
  };
  if (await endsOnTwelves(8, [8])) return 'It ended a game in which only 96 points were rolled.';
  // The human's nine rolls win, and the computer's two turns should add four. Here they add two or three.
  return (await endsOnTwelves(12, [4, 4, 1])) && !(await endsOnTwelves(10, [4, 4, 1]))
    ? "It ended a game on too few dice for the computer's turns."
    : undefined;
};

async function doubtAbout(input: Input, words: Words, run: Runner): Promise<string | undefined> {
  // On dice of its own, a program can fit a game by luck.
  if (await hasOwnDice(input, run))
    return 'It wrote other numbers when it was run again on the same dice and answers.';
  if (await fits(unevenGames(words), words, run)) return undefined;
  const { ending } = await run(input);
  // It may only be pausing for effect.
  if (ending.kind === 'hang') return `In a game with no 1s, it ${describeEnding(ending)}.`;
  for (const experiment of [holdsAlone, diceShow, answersShow, asksNothingFirst, lastsLongEnough]) {
    const doubt = await experiment(words, run);
    if (doubt !== undefined) return `A game with no 1s did not end on its last roll. ${doubt}`;
  }
  return undefined;
}

/** An unclear fault, unless the program's rules can be judged in the plain dialogue. */
export async function doubtDialogue(words: Words, run: Runner): Promise<Fault | undefined> {
  const input = wholeInputOf(unevenGames(words)[0], words, 'within a turn');
  const doubt = await doubtAbout(input, words, run);
  return doubt === undefined ? undefined : unclear(doubt, input, await run(input), words);
}

/** An unclear fault, if the program passes the turn on `ones` but seems to ask something first. */
export async function doubtAfter(
  ones: readonly number[],
  words: Words,
  run: Runner,
): Promise<Fault | undefined> {
  for (const side of SIDES) {
    const uneven = unevenGames(words, { side, ones });
    if (await fits(uneven, words, run)) continue;
    if (!(await fits(gamesOfHolds(words, { side, ones }), words, run))) continue;
    const input = wholeInputOf(uneven[0], words, 'within a turn');
    const doubt = `After the ${side} rolls ${ones.join('+')}, it ends a game rightly if every answer is ${quote(words.hold)}, but not if the answers vary.`;
    return unclear(doubt, input, await run(input), words);
  }
  return undefined;
}
