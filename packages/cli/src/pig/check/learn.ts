// Finds a program's dialogue by trying guesses on games that need next to no rules. No wording is read.
// While every answer is "hold" it does not matter how many questions there are, so the dice are
// learned first, then the questions, and then the pauses.
import type { Fault, Runner } from '../../checking/suite.ts';
import { endedWell, wasStopped } from '../../programs/subprocess.ts';
import {
  habitsOf,
  inputOf,
  type Dialogue,
  type IdleDice,
  type Mishap,
  type Script,
} from './dialogue.ts';
import { SIDES } from './games.ts';
import { judgeGame, wholeInputOf } from './judge.ts';
import { EARLY_HOLDS, SHORT_GAME, type Misreading } from './misreadings.ts';
import {
  always,
  DICE,
  gameOn,
  gamesOfHolds,
  gamesOfPasses,
  gameWith,
  MANY_ANSWERS,
  unevenGames,
} from './probes.ts';
import { noDialogue, ownDice } from './unclear.ts';

/** One more goes to seeing that the dice are the check's. */
const MOST_STARTS = 39;
const EARLY_BY_DICE = 10;

const beforeTheGame = (count: number): IdleDice => ({ count, before: 'the game' });

/** The likeliest first. */
const USUAL_IDLE_DICE: readonly IdleDice[] = [0, 2].map(beforeTheGame);
const RARE_IDLE_DICE: readonly IdleDice[] = [
  ...[4, 1].map(beforeTheGame),
  { count: 2, before: 'each turn' },
  { count: 2, before: 'each roll' },
];

export interface Finding {
  readonly dialogue: Dialogue;
  /** Each to follow "The program". */
  readonly habits: readonly string[];
  readonly misreading?: Misreading;
}

class OutOfStarts extends Error {}

/** A runner that gives up after so many different inputs. */
function rationed(runOn: Runner): Runner {
  const tried = new Set<string>();
  return async (input) => {
    if (tried.add(JSON.stringify(input)).size > MOST_STARTS) throw new OutOfStarts();
    return runOn(input);
  };
}

async function ifStartsLast<Value>(work: Promise<Value>): Promise<Value | undefined> {
  return work.catch((error: unknown) => {
    if (error instanceof OutOfStarts) return undefined;
    throw error;
  });
}

async function firstThat<Item>(
  items: readonly Item[],
  test: (item: Item) => Promise<boolean>,
): Promise<Item | undefined> {
  for (const item of items) if (await test(item)) return item;
  return undefined;
}

async function fits(games: readonly Script[], dialogue: Dialogue, run: Runner): Promise<boolean> {
  for (const game of games) if (await judgeGame(game, dialogue, 'within a turn', run)) return false;
  return true;
}

/** The answers without which a program would not play at all: to "Ready?", or "How many players?". */
async function learnEntry(dialogue: Dialogue, run: Runner): Promise<Dialogue | undefined> {
  const { roll, hold } = dialogue;
  return firstThat(
    [[], [roll], ['y'], [roll, roll], ['1']].map((opening) => ({ ...dialogue, opening })),
    async (guess) =>
      endedWell(await run(always(hold, DICE.many, guess))) &&
      !endedWell(await run(always(hold, DICE.few, guess))),
  );
}

/** Whether a game of holds ends sooner than idle dice, or the computer's starting, would explain. */
async function endsEarly(dialogue: Dialogue, run: Runner): Promise<boolean> {
  const [game] = gamesOfHolds(dialogue);
  const cut = { ...game, dice: game.dice.slice(0, -EARLY_BY_DICE) };
  // The whole game has been tried already, so most programs are spared a start.
  return (
    endedWell(await run(wholeInputOf(game, dialogue, 'within a turn'))) &&
    endedWell(await run(inputOf(cut, dialogue)))
  );
}

function misreads({ games }: Misreading, dialogue: Dialogue, run: Runner): Promise<boolean> {
  return fits(
    games.map((rolls) => gameOn(rolls.slice(SIDES.indexOf(dialogue.first)), dialogue)),
    dialogue,
    run,
  );
}

function withDice(dialogue: Dialogue, idle: readonly IdleDice[]): Dialogue[] {
  return idle.flatMap((idleDice) => SIDES.map((first) => ({ ...dialogue, idleDice, first })));
}

/** For a program in which "hold" passes a turn up unrolled. That does not show who starts. */
async function learnPassing(dialogue: Dialogue, run: Runner): Promise<Dialogue[]> {
  const found = await firstThat(
    USUAL_IDLE_DICE.map((idleDice) => ({ ...dialogue, idleDice, asksToStart: true })),
    (guess) => fits(gamesOfPasses(guess), guess, run),
  );
  return found ? withDice(found, [found.idleDice]) : [];
}

/** Who starts and which dice are idle. A human's lone first roll looks idle, so two may fit. */
async function learnDice(dialogue: Dialogue, run: Runner): Promise<Dialogue[]> {
  const holdsBy = (guess: Dialogue): Promise<boolean> => fits(gamesOfHolds(guess), guess, run);
  const usual = await firstThat(withDice(dialogue, USUAL_IDLE_DICE), holdsBy);
  if (!usual && (await endsEarly(dialogue, run))) return learnPassing(dialogue, run);
  const found = usual ?? (await firstThat(withDice(dialogue, RARE_IDLE_DICE), holdsBy));
  const diceOf = (guess: Dialogue): string => gamesOfHolds(guess)[0].dice.join();
  return withDice(dialogue, [...USUAL_IDLE_DICE, ...RARE_IDLE_DICE]).filter(
    (guess) => found && diceOf(guess) === diceOf(found),
  );
}

/** The word for rolling serves as a name, and as a yes. Some pauses take only a bare Enter. */
function withQuestions(dialogue: Dialogue, alike: readonly Dialogue[]): Dialogue[] {
  const { roll, hold, opening: entry } = dialogue;
  const usual = [[], [roll]];
  const rare = [[roll, roll], [''], [roll, ''], [hold], [roll, roll, roll]];
  const guessesOf = (some: string[][], asksToStart: boolean): Dialogue[] =>
    some.flatMap((more) =>
      alike.map((guess) => ({ ...guess, opening: [...entry, ...more], asksToStart })),
    );
  if (alike.some(({ asksToStart }) => asksToStart)) return guessesOf(usual, true);
  return [...guessesOf(usual, false), ...guessesOf(usual, true), ...guessesOf(rare, false)];
}

async function learnPlay(plain: Dialogue, run: Runner): Promise<Dialogue | undefined> {
  const playsBy = (guess: Dialogue): Promise<boolean> => fits(unevenGames(guess), guess, run);
  if (await playsBy(plain)) return plain;
  const start = await gentlest(plain, run);
  const entry = await learnEntry(start, run);
  const alike = entry ? await learnDice(entry, run) : [];
  // Where a turn starts only on the word for rolling, the games of holds may say nothing.
  const starting = { ...start, asksToStart: true };
  const otherwise = entry ? [starting] : withDice(starting, USUAL_IDLE_DICE);
  const guesses = withQuestions(entry ?? start, alike.length > 0 ? alike : otherwise);
  const found = await firstThat(guesses, playsBy);
  if (!found?.isOneAtATime) return found;
  const ahead = { ...found, isOneAtATime: false };
  return (await playsBy(ahead)) ? ahead : found;
}

/** Answers one at a time suit every program, unless it cannot be seen to wait for them. */
async function gentlest(plain: Dialogue, run: Runner): Promise<Dialogue> {
  const paced = { ...plain, isOneAtATime: true };
  return wasStopped(await run(always(plain.hold, DICE.many, paced))) ? plain : paced;
}

/** What gets a program past a pause, if it makes one. `likeliest` is tried first. */
async function learnPause(
  known: Dialogue,
  mishap: Mishap,
  likeliest: string | undefined,
  run: Runner,
): Promise<string | undefined> {
  const takes = (word: string | undefined): Promise<boolean> => {
    const guess = { ...known, pauses: { [mishap]: word } };
    return fits([gameWith(mishap, guess)], guess, run);
  };
  for (const word of new Set([likeliest, undefined, known.roll]))
    if (await takes(word)) return word;
  // What "hold" gets past and "roll" does not is no pause, but a turn that goes on after a 1.
  return (await takes('')) && !(await takes(known.hold)) ? '' : undefined;
}

async function learnPauses(known: Dialogue, run: Runner): Promise<Dialogue> {
  const pauses: Partial<Record<Mishap, string>> = {};
  for (const side of SIDES) {
    let word: string | undefined;
    for (const mishap of [`${side} bust`, `${side} wipe-out`] as const) {
      // Starts are scarce, and no program pauses for this alone.
      if (mishap === 'computer wipe-out' && Object.keys(pauses).length === 0) break;
      word = await learnPause(known, mishap, word, run);
      if (word !== undefined) pauses[mishap] = word;
    }
  }
  return { ...known, pauses };
}

async function asksAfterwards(dialogue: Dialogue, run: Runner): Promise<boolean> {
  const [script] = unevenGames(dialogue);
  return (
    !endedWell(await run(inputOf(script, { ...dialogue, closing: [] }))) &&
    endedWell(await run(inputOf(script, dialogue)))
  );
}

/**
 * Whether a program that plays no game rightly does follow the dialogue, so that its rules are at fault:
 * it does the same on the same input, plays on while there are dice, and tells the two words apart.
 */
async function isListening(dialogue: Dialogue, run: Runner): Promise<boolean> {
  const { roll, hold } = dialogue;
  const guess = { ...dialogue, opening: [roll, roll] };
  const seen = async (word: string, dice: number, answers?: number): Promise<string> => {
    const { ending, stdout } = await run(always(word, dice, guess, answers));
    return JSON.stringify([ending, stdout]);
  };
  const held = await seen(hold, DICE.few);
  const heldLonger = await seen(hold, DICE.many);
  return (
    held !== heldLonger &&
    held === (await seen(hold, DICE.few, MANY_ANSWERS + 1)) &&
    heldLonger !== (await seen(roll, DICE.many))
  );
}

/** Whether it finishes a game rightly on holds alone, or would if the two words were swapped. */
async function knowsTheRules(dialogue: Dialogue, run: Runner): Promise<boolean> {
  const entry = await learnEntry(dialogue, run);
  if (entry && (await learnDice(entry, run)).length > 0) return true;
  const swapped = { ...dialogue, roll: dialogue.hold, hold: dialogue.roll };
  return fits(gamesOfHolds(swapped), swapped, run);
}

/** For a program that fits no dialogue: a finding if its rules are seen to be the cause. */
async function findFault(dialogue: Dialogue, run: Runner): Promise<Finding | undefined> {
  if (await knowsTheRules(dialogue, run)) return undefined;
  const entry = await learnEntry(dialogue, run);
  if (entry) {
    const guesses = (await endsEarly(entry, run))
      ? SIDES.map((first) => ({ dialogue: { ...entry, first }, misreading: SHORT_GAME }))
      : EARLY_HOLDS.map((misreading) => ({ dialogue: entry, misreading }));
    const found = await firstThat(guesses, (one) => misreads(one.misreading, one.dialogue, run));
    if (found) return { ...found, habits: [] };
  }
  return (await isListening(dialogue, run)) ? { dialogue, habits: [] } : undefined;
}

async function find(plain: Dialogue, run: Runner): Promise<Finding | undefined> {
  const found = await learnPlay(plain, run);
  if (!found) return findFault(await gentlest(plain, run), run);
  const dialogue = await learnPauses(found, run);
  // Another game is declined whether or not it is offered, so no mark hangs on this.
  const offers = await ifStartsLast(asksAfterwards(found, run));
  return {
    dialogue,
    habits: [...habitsOf(dialogue), ...(offers ? ['asks a question after the game'] : [])],
  };
}

/** The dialogue in which to judge a program's rules, or else an unclear fault. */
export async function learnDialogue(plain: Dialogue, runOn: Runner): Promise<Finding | Fault> {
  const finding = await ifStartsLast(find(plain, rationed(runOn)));
  const dialogue = finding?.dialogue ?? plain;
  const input = wholeInputOf(unevenGames(dialogue)[0], dialogue, 'within a turn');
  // On dice of its own, a program can fit a dialogue by luck.
  return (await ownDice(input, runOn)) ?? finding ?? noDialogue(input, await runOn(input), plain);
}
