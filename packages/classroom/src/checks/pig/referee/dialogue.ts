// Learns a program's words by experiment, on dice with no 1. The word that is followed by roll after
// roll means roll, and one that puts a longer wait before the same question means hold.
import { quote } from '@lab/support';
import { describeEnding } from '../../../programs/ending.ts';
import { findDie, lowFaces, setOpeningRollAside } from './dice.ts';
import type { Driver, Script } from './driver.ts';
import { prefer, type Question } from './questions.ts';
import { Undriveable, type Transcript } from './transcript.ts';
import { rivalsOf } from './words.ts';

/** Too few points for anyone to reach 100. */
const FACES = lowFaces(36);
/** A computer that never holds gives the dice back on a 1. */
const FACES_WITH_A_ONE = FACES.with(29, 1);
/** No game is over in fewer dice, so a program that ends sooner took an answer badly. */
const TOO_FEW_DICE = 14;
/** More rolls in a row than the computer makes. */
const ROLLS_IN_A_ROW = 6;
const OPENINGS_TRIED = 4;

/** No word ever gives the computer the dice. */
export class NeverPasses extends Undriveable {}

function askedIn({ asks }: Transcript): Question[] {
  return [...new Set(asks.filter(({ draws }) => draws > 0).map(({ question }) => question))];
}

/** The dice between one asking of a question and the next. */
function gapsOf({ asks }: Transcript, question: Question): number[] {
  const draws = [
    ...new Set(asks.filter((ask) => ask.question === question).map((ask) => ask.draws)),
  ];
  return draws.slice(1).map((count, at) => count - draws[at]);
}

/** The dice to a roll, if the question was asked after each of many rolls. */
function diceBetween(transcript: Transcript, question: Question): number | undefined {
  const gaps = gapsOf(transcript, question).slice(0, ROLLS_IN_A_ROW);
  const isRolling = gaps.length === ROLLS_IN_A_ROW && gaps.every((gap) => gap === gaps[0]);
  return isRolling && gaps[0] <= 2 ? gaps[0] : undefined;
}

/** Plays with `word` for each question of the game, and drops any answer on which the program ends. */
async function explore(driver: Driver, word?: string): Promise<Transcript> {
  const transcript = await driver.play({
    faces: FACES,
    answer: ({ recurs, words }, draws) =>
      recurs || draws > 0 ? words.find((one) => one === word) : undefined,
  });
  const { asks, draws, outcome } = transcript;
  const last = asks.at(-1);
  const isCut = outcome === 'ended' || outcome === 'broke';
  if (!isCut || last?.draws !== draws.length || draws.length >= TOO_FEW_DICE) return transcript;
  const { question } = last;
  if (question.words.length === 1) return transcript;
  question.words = question.words.filter((one) => one !== last.word);
  return explore(driver, word);
}

function rollingIn(transcript: Transcript): Question[] {
  return askedIn(transcript).filter((question) => diceBetween(transcript, question));
}

/**
 * Leaves each question's first word as the one that keeps the human rolling.
 * @param pauses - Questions that come after each roll, but at which nobody can hold.
 */
async function findRolling(
  driver: Driver,
  pauses: readonly Question[],
): Promise<Transcript | undefined> {
  const tried = new Set<string | undefined>();
  for (let word: string | undefined; ;) {
    tried.add(word);
    const transcript = await explore(driver, word);
    if (rollingIn(transcript).some((question) => !pauses.includes(question))) {
      for (const ask of transcript.asks)
        if (ask.draws > 0 || ask.question.recurs) prefer(ask.question, ask.word);
      return transcript;
    }
    const recurring = driver.questions.all.filter(({ recurs }) => recurs);
    word = recurring.flatMap(({ words }) => words).find((one) => !tried.has(one));
    if (word === undefined) return undefined;
  }
}

async function findHold(driver: Driver, question: Question, rolling: Transcript): Promise<void> {
  const dice = diceBetween(rolling, question);
  for (const word of rivalsOf(question.words[0], question.words)) {
    const transcript = await driver.play({
      faces: dice ? FACES_WITH_A_ONE : FACES,
      answer: (asked) => (asked === question ? word : undefined),
    });
    const isTaken = transcript.asks.every((ask) => ask.question !== question || ask.word === word);
    if (isTaken && gapsOf(transcript, question)[0] > (dice ?? 2)) {
      question.hold = word;
      return;
    }
  }
}

/** Gives the dice to a roll, if both words were found. */
async function findWords(
  driver: Driver,
  pauses: readonly Question[] = [],
): Promise<number | undefined> {
  const rolling = await findRolling(driver, pauses);
  if (!rolling) return undefined;
  const [asked, afterEach] = [askedIn(rolling), rollingIn(rolling)];
  for (const question of asked) await findHold(driver, question, rolling);
  const choice = afterEach.find(({ hold }) => hold !== undefined);
  if (choice) return diceBetween(rolling, choice);
  // A pause at each of the computer's rolls looks like rolling, while the human's word holds.
  if (pauses.length > 0 || asked.length === afterEach.length) return undefined;
  for (const question of asked) delete question.hold;
  return findWords(driver, afterEach);
}

/** A menu may lead to another game than the handout's, so other answers before the game are tried too. */
async function findWordsAfterAnyOpening(
  driver: Driver,
  first: Transcript,
): Promise<number | undefined> {
  let dice = await findWords(driver);
  const opening = new Set(
    first.asks.map(({ question }) => question).filter(({ recurs }) => !recurs),
  );
  for (const question of [...opening].reverse()) {
    const { words } = question;
    for (const word of words.slice(1, 1 + OPENINGS_TRIED)) {
      if (dice) return dice;
      prefer(question, word);
      dice = await findWords(driver);
    }
    if (!dice) question.words = words;
  }
  return dice;
}

/** Whether one player alone wins a game on a word that is not the one for rolling. */
async function playsAlone(driver: Driver): Promise<Transcript | undefined> {
  // 110 points, which two players would share.
  const faces = Array<number>(22).fill(5);
  const answer: Script['answer'] = ({ recurs, words }) =>
    recurs ? rivalsOf(words[0], words)[0] : undefined;
  const [holding, rolling] = [await driver.play({ faces, answer }), await driver.play({ faces })];
  const isAlone = holding.outcome === 'ended' && holding.draws.length === 20;
  const digitsOf = ({ run }: Transcript): string => run.stdout.replace(/\D/g, '');
  return isAlone && digitsOf(holding) !== digitsOf(rolling) ? holding : undefined;
}

function whyNot(driver: Driver, { run, draws, asks, outcome }: Transcript): string {
  const ending = outcome === 'broke' ? `It ${describeEnding(run.ending)}. ` : '';
  if (asks.length === 0) return `${ending}It never asked for an answer.`;
  const { prompt, words } =
    driver.questions.all.find(({ recurs }) => recurs) ?? asks[asks.length - 1].question;
  const tried = [...new Set([...asks.map(({ word }) => word), ...words])].map(
    (word) => word || 'Enter',
  );
  const lack =
    draws.length === 0
      ? 'The check could not find its dice: they must come from the usual random numbers, and be printed.'
      : 'One answer should roll again, and another should hold, but no such pair was found.';
  return `${ending}${lack} At ${quote(prompt)} these were tried: ${tried.join(', ')}.`;
}

/**
 * Leaves in `driver` the program's die and what to answer to each question, and gives the dice to a roll.
 * @throws `Undriveable`
 */
export async function learnDialogue(driver: Driver): Promise<number> {
  let first = await explore(driver);
  if (first.draws.length > 0 && first.outcome !== 'broke') {
    driver.die = await findDie(driver);
    first = await explore(driver);
    if (driver.die.least > 1) throw new Undriveable('Its die never shows a 1.', first);
  }
  const dice = await findWordsAfterAnyOpening(driver, first);
  if (dice === undefined) {
    const alone = first.asks.length > 0 && (await playsAlone(driver));
    if (alone)
      throw new NeverPasses(
        'You held after each roll, and the computer never got the dice.',
        alone,
      );
    const shown = driver.breakdown ?? first;
    throw new Undriveable(whyNot(driver, shown), shown);
  }
  const holding: Script = {
    faces: FACES,
    answer: ({ hold }, draws) => (draws > 0 ? hold : undefined),
  };
  await setOpeningRollAside(driver, holding);
  const { asks } = await driver.play(holding);
  // A question that first comes late may be the one after a short game, so it is left to be learned.
  for (const { question, draws } of asks)
    if (draws < TOO_FEW_DICE) question.role = draws > 0 ? 'known' : 'opening';
  for (const question of driver.questions.all) if (question.recurs) question.role = 'known';
  return dice;
}
