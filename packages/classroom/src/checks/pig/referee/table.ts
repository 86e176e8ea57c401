// Plays planned games with a program whose dialogue is known. Whose roll it was is told by the questions:
// the human is asked after each roll of their own, and the computer never is.
import type { Roll } from '@lab/pig';
import { FAIR_DIE } from './die.ts';
import type { Driver, Script } from './driver.ts';
import { adds, Game, GOAL, type Plan, type Turn, type Ways } from './game.ts';
import { prefer } from './questions.ts';
import { Undriveable, type Transcript } from './transcript.ts';

const CLOSING_WORDS_TRIED = 10;
const MOST_REPLAYS = 60;

interface Step {
  readonly roll: Roll;
  readonly holds: boolean;
}

/** The dice were not where the rules put them. */
export interface Slip {
  readonly turn: Turn;
  readonly kind: 'not asked' | 'kept the dice';
}

export interface Played {
  readonly turns: readonly Turn[];
  readonly script: Script;
  readonly transcript: Transcript;
  /** How many rolls the program took. */
  readonly rolled: number;
  readonly slip: Slip | undefined;
}

function stepsOf(turns: readonly Turn[]): Step[] {
  return turns.flatMap(({ side, rolls }) =>
    rolls.map((roll, at) => ({
      roll,
      holds: side === 'human' && at === rolls.length - 1 && adds(roll),
    })),
  );
}

function scriptOf(steps: readonly Step[], dice: number): Script {
  return {
    faces: steps.flatMap(({ roll }) => roll),
    answer: ({ hold }, draws) =>
      draws > 0 && steps[Math.ceil(draws / dice) - 1].holds ? hold : undefined,
  };
}

/** For each roll, whether the choice between rolling and holding came next. */
function choicesIn({ asks, draws }: Transcript, dice: number): boolean[] {
  const after = new Set(
    asks.filter(({ question }) => question.hold !== undefined).map((ask) => ask.draws),
  );
  return Array.from({ length: Math.ceil(draws.length / dice) }, (_, step) =>
    after.has((step + 1) * dice),
  );
}

/**
 * A question that is new after a 1 is a pause, and gets a word that plays on. Any other that is new has
 * come at the end, as "Play again?" does, and gets a word that ends the program.
 */
async function playThrough(driver: Driver, script: Script, dice: number): Promise<Transcript> {
  const transcript = await driver.play(script);
  const ask = transcript.asks.find(({ question }) => question.role === 'unknown');
  if (!ask) return transcript;
  const { question, draws } = ask;
  const isPause = script.faces.slice(draws - dice, draws).includes(1);
  const { words } = question;
  question.role = 'known';
  for (const word of words.slice(0, CLOSING_WORDS_TRIED)) {
    prefer(question, word);
    const tried = await driver.run(script);
    const playsOn = tried.draws.length > draws || tried.outcome === 'went on';
    if (isPause ? playsOn : !playsOn && tried.outcome === 'ended') break;
    question.words = words;
  }
  return playThrough(driver, script, dice);
}

export class Table {
  readonly ways: Ways;
  /** Every game that has been played to its plan. */
  readonly played: Played[] = [];
  private readonly driver: Driver;
  /** Whether the human is also asked before the first roll of a turn, and so after the computer's last. */
  private readonly asksFirst: boolean;

  private constructor(driver: Driver, ways: Ways, asksFirst: boolean) {
    this.driver = driver;
    this.ways = ways;
    this.asksFirst = asksFirst;
  }

  /** Measures who starts, and when the human is asked. @throws `Undriveable` */
  static async open(driver: Driver, dice: number): Promise<Table> {
    const [roll, bust] = [
      [2, 3],
      [1, 3],
    ].map((faces) => (dice === 1 ? [faces[0]] : faces));
    const rolling = (count: number): Step[] => Array<Step>(count).fill({ roll, holds: false });
    const opening = await driver.play(scriptOf(rolling(32 / dice), dice));
    const first = choicesIn(opening, dice).indexOf(true);
    if (first < 0) throw new Undriveable('It never gave the human the dice.', opening);
    // The human holds, and the computer's turn ends at once. Is the next question before a roll, or after?
    const steps = [
      ...rolling(first + 1),
      { roll, holds: true },
      { roll: bust, holds: false },
      ...rolling(1),
    ];
    const [afterOne, afterNext] = choicesIn(
      await playThrough(driver, scriptOf(steps, dice), dice),
      dice,
    ).slice(first + 2);
    const asksAtOnce = opening.asks.some(
      ({ question, draws }) => draws === 0 && question.hold !== undefined,
    );
    const { least, count } = driver.die;
    const highestFace = Math.min(FAIR_DIE.count, least + count - 1);
    const ways: Ways = {
      dice,
      highestFace,
      first: first === 0 ? 'human' : 'computer',
      ceiling: GOAL,
      lengths: new Map(),
    };
    // If the computer's 1 did not end its turn, only the start of the game can tell.
    return new Table(driver, ways, afterOne || (!afterNext && asksAtOnce));
  }

  /** Plays again until the plan gives the computer as many rolls in each turn as it really takes. */
  async play(plan: Plan): Promise<Played> {
    const { dice } = this.ways;
    for (let replays = 0; ; replays++) {
      const game = new Game(this.ways);
      plan(game);
      const { turns } = game;
      const script = scriptOf(stepsOf(turns), dice);
      const transcript = await playThrough(this.driver, script, dice);
      const slip = this.follow(turns, transcript);
      if (slip !== 'replan') {
        const played = {
          turns,
          script,
          transcript,
          rolled: Math.ceil(transcript.draws.length / dice),
          slip,
        };
        this.played.push(played);
        return played;
      }
      if (replays === MOST_REPLAYS)
        throw new Undriveable('It could not be told whose turn it was.', transcript);
    }
  }

  private follow(turns: readonly Turn[], transcript: Transcript): Slip | 'replan' | undefined {
    const steps = stepsOf(turns);
    const asked = choicesIn(transcript, this.ways.dice);
    // After the last roll of a game that is over, nobody need be asked.
    const heard = asked.length - (transcript.outcome === 'went on' ? 0 : 1);
    let start = 0;
    for (const [index, turn] of turns.entries()) {
      const { rolls, offer, score } = turn;
      if (offer) {
        const length = this.lengthOf(start, rolls.length, steps, asked, heard);
        // Where the human is asked first, one more roll of theirs after a 1 looks like a very short turn.
        const wasOffered =
          this.asksFirst &&
          length === 1 &&
          rolls.length > 1 &&
          !adds(steps[start - 1]?.roll ?? [2]) &&
          asked[start - 1];
        if (index > 0 && (length === 0 || wasOffered))
          return { turn: turns[index - 1], kind: 'kept the dice' };
        if (length > offer.length) return { turn, kind: 'kept the dice' };
        if (length !== rolls.length) {
          this.ways.lengths.set(offer.key, length);
          return 'replan';
        }
      } else {
        // A program may hold for a human who has enough to win.
        const choices = score >= this.ways.ceiling ? rolls.slice(0, -1) : rolls;
        if (choices.some((roll, at) => adds(roll) && start + at < heard && !asked[start + at]))
          return { turn, kind: 'not asked' };
      }
      start += rolls.length;
    }
    return undefined;
  }

  /** The rolls of the computer's turn, or one more than `planned` if it went on after those. */
  private lengthOf(
    start: number,
    planned: number,
    steps: readonly Step[],
    asked: readonly boolean[],
    heard: number,
  ): number {
    // The question comes after the computer's last roll, or after the human's first.
    const lag = this.asksFirst ? 1 : 0;
    const tells = (step: number): boolean => this.asksFirst || adds(steps[step].roll);
    const found = asked.findIndex((isAsked, step) => step >= start && isAsked && tells(step));
    const due = start + planned - lag;
    if (found >= 0 && found <= due) return found - start + lag;
    return due < (this.asksFirst ? heard : asked.length) && tells(due) ? planned + 1 : planned;
  }
}
