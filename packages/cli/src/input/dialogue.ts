import { Failure, isRefusal, printable } from '@lab/support';
import { readLines } from './lines.ts';
import type { Terminal } from '../terminal/terminal.ts';

export class InputEnded extends Failure {
  constructor() {
    super('The input ended before the game did.');
  }
}

/** The word that is `offset` places on, if the line has one. */
export type Peek = (offset: number) => string | undefined;

/** Puts `words` in the place of `count` words of the line, `from` an offset on. */
export interface Rewrite {
  readonly from: number;
  readonly count: number;
  readonly words: readonly string[];
}

export interface Question<T> {
  readonly prompt: string;
  /** Makes sense of an answer, or throws a refusal to have the question asked again. */
  readonly parse: (answer: string) => T;
  /** How many words make the answer, where several may share a line. By default all do. */
  readonly words?: (peek: Peek, startsLine: boolean) => number | undefined;
  /** Changes the rest of the line before it is read. */
  readonly rewrite?: (peek: Peek) => Rewrite | undefined;
}

/** Questions and answers, the same from a terminal, a pipe or a file. */
export class Dialogue {
  readonly terminal: Terminal;
  private readonly echo: boolean;
  private readonly lines: AsyncIterator<string, undefined>;
  private words: string[] = [];
  private used = 0;

  constructor(terminal: Terminal, echo: boolean) {
    this.terminal = terminal;
    this.echo = echo;
    this.lines = readLines(terminal);
  }

  say(...lines: string[]): void {
    this.terminal.print(`${lines.join('\n')}\n`);
  }

  /** Asks until an answer is accepted. Throws `InputEnded`, or another `Failure` on Ctrl-C. */
  async ask<T>(question: Question<T>): Promise<T> {
    for (;;) {
      const answer = await this.nextAnswer(question);
      try {
        return question.parse(answer);
      } catch (error) {
        if (!isRefusal(error)) throw error;
        this.refuse(error.message);
      }
    }
  }

  /** Says a drawing, from the start of a line even where answers are not shown. */
  show(drawing: string): void {
    this.say(...(this.echo || this.terminal.interactive ? [] : ['']), drawing);
  }

  /** Says why an answer was no good, and forgets the rest of its line. */
  refuse(reason: string): void {
    this.terminal.warn(reason);
    this.dropLine();
  }

  /** Forgets the rest of the current line, and gives it. */
  dropLine(): string {
    return this.words.splice(this.used).join(' ');
  }

  private async nextAnswer({ prompt, words, rewrite }: Question<unknown>): Promise<string> {
    const startsLine = this.used === this.words.length;
    if (startsLine) await this.nextLine(prompt);
    else this.terminal.print(prompt);
    const start = this.used;
    const peek: Peek = (offset) => this.words.at(start + offset);
    const change = rewrite?.(peek);
    if (change) this.words.splice(start + change.from, change.count, ...change.words);
    const length = words?.(peek, startsLine);
    this.used = length === undefined ? this.words.length : start + length;
    const answer = this.words.slice(start, this.used).join(' ');
    // An answer typed ahead is shown at its own prompt, or the prompts would run together.
    const typedAhead = this.terminal.interactive && !startsLine;
    if (this.echo || typedAhead) this.say(printable(answer));
    return answer;
  }

  private async nextLine(prompt: string): Promise<void> {
    try {
      const { screen, interactive } = this.terminal;
      for (let isFirst = true; ; isFirst = false) {
        if (!screen && (isFirst || interactive)) this.terminal.print(prompt);
        const value = screen ? await screen.ask(prompt) : (await this.lines.next()).value;
        if (value === undefined) throw new InputEnded();
        this.words = value.match(/\S+/g) ?? [];
        this.used = 0;
        if (this.words.length > 0) return;
      }
    } catch (error) {
      if (this.echo || this.terminal.interactive) this.say('');
      throw error;
    }
  }
}
