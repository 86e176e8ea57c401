// Tells a program's questions apart, and keeps what has been learned of each.
import { plainLines } from '../../plain-lines.ts';
import { wordsFor } from './words.ts';

/** A prompt as short as `Choice:` may serve several questions, so the line above it counts too. */
const SHORT_PROMPT = 14;

export interface Question {
  readonly prompt: string;
  /** The answers that may be tried. The first gets on with the game, and rolls if there is a choice. */
  words: readonly string[];
  /** The answer that holds, if this is where the human decides. */
  hold?: string;
  /** How much of an answer it reads, once that has been tried. */
  reads?: 'letter' | 'word';
  /** Whether it has been asked again after a roll. */
  recurs: boolean;
  /** `opening` is asked only before a game, so to meet it later is to have finished one. */
  role: 'unknown' | 'opening' | 'known';
}

export function prefer(question: Question, word: string): void {
  question.words = [word, ...question.words.filter((other) => other !== word)];
}

export class Questions {
  private readonly known = new Map<string, Question>();
  private readonly given: readonly string[];

  /** @param given - Words of the teacher's, which are tried after a prompt's own. */
  constructor(given: readonly string[]) {
    this.given = given;
  }

  get all(): Question[] {
    return [...new Set(this.known.values())];
  }

  /** Two questions are one if their prompts differ only in numbers, or they come from one place. */
  identify(text: string, site: string, previous: Question | undefined): Question {
    const lines = plainLines(text)
      .map((line) => line.trim())
      .filter(Boolean);
    const prompt = lines.at(-1) ?? '';
    const wording = lines.slice(site && prompt.length < SHORT_PROMPT ? -2 : -1).join('\n');
    const keys = [wording && `says ${wording.replace(/\d+/g, '#')}`, site && `at ${site}`].filter(
      Boolean,
    );
    const question = keys.map((key) => this.known.get(key)).find(Boolean) ??
      (keys.length === 0 ? previous : undefined) ?? {
        prompt,
        words: wordsFor(lines, this.given),
        recurs: false,
        role: 'unknown',
      };
    for (const key of keys.length > 0 ? keys : ['silent'])
      if (!this.known.has(key)) this.known.set(key, question);
    return question;
  }
}
