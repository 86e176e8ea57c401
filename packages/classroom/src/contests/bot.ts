import { sep } from 'node:path';
import { Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { printable } from '@lab/support';
import { describeEnding } from '../programs/ending.ts';
import type { BotProgram } from './bot-program.ts';
import { Misconduct, WIDEST_LINE } from './misconduct.ts';
import { startFamily, type Family } from '../programs/process-family.ts';
import { FAULT } from './protocol.ts';
import { CannotStart } from '../programs/starting.ts';
import { watch, type End, type Watcher } from '../programs/subprocess.ts';
import { timeLimit } from '../programs/time-limit.ts';

/** Answers are short, so more than this unread is a flood. Its stderr may take far more. */
const MOST_UNREAD = 256 * 1024;
const MOST_STDERR = 100e6;
/** Starting Node, Python or Java is not thinking. */
const START_SECONDS = 2;
/** Enough of stderr for a short stack trace. */
const LAST_LINES = 12;

function unstartable({ reason }: CannotStart): Misconduct {
  return new Misconduct(
    `It cannot be started: ${reason.replace('name its interpreter first', 'add --runner')}`,
  );
}

/** Someone's program or module, which answers line by line. Nothing of it outlives `stop`. */
export class Bot {
  private readonly entry: BotProgram;
  private readonly family: Family;
  private readonly seconds: number;
  private readonly watcher: Watcher;
  private unread = '';
  private end: End | undefined;
  private hasAnswered = false;
  private wake: (() => void) | undefined;

  private constructor(entry: BotProgram, family: Family, seconds: number) {
    this.entry = entry;
    this.family = family;
    this.seconds = seconds;
    const watcher = (this.watcher = watch(family));
    let stderr = 0;
    family.child.stderr.on('data', (text: string) => {
      if ((stderr += text.length) > MOST_STDERR) watcher.stop({ kind: 'flood' });
    });
    family.child.stdout.setEncoding('utf8').on('data', (text: string) => {
      if (this.unread.length > MOST_UNREAD) watcher.stop({ kind: 'flood' });
      else this.unread += text;
      this.wake?.();
    });
    void watcher.ended.then((end) => {
      this.end = end;
      this.unread += '\n';
      this.wake?.();
    });
  }

  /** @param seconds - How long each wait for answers may take. */
  static async start(
    entry: BotProgram,
    env: Record<string, string>,
    seconds: number,
  ): Promise<Bot> {
    await entry.workspace.provideFor(entry.command);
    try {
      return new Bot(
        entry,
        await startFamily(entry.command, {
          workspace: entry.workspace,
          env: { ...env, LAB_TIMEOUT: String(seconds) },
        }),
        seconds,
      );
    } catch (error) {
      throw error instanceof CannotStart ? unstartable(error) : error;
    }
  }

  /**
   * Sends one line, and gives what `read` makes of the answer.
   * @param position - Starts the sentence about any misconduct.
   */
  async ask<T>(line: string, position: string, read: (answer: string) => T): Promise<T> {
    let answer = '';
    this.family.child.stdin.write(`${line}\n`);
    try {
      await this.hear(
        () => position,
        (heard) => (answer = heard) !== '',
      );
      if (this.unread.trim() !== '')
        throw new Misconduct(`${position}, it printed more than its one answer.`);
      return read(answer);
    } catch (error) {
      throw await this.withLastLines(error);
    }
  }

  /** Sends all the input at once, and hands `take` each answer, of which there must be `count`. */
  async askAll(
    input: Iterable<string>,
    count: number,
    position: () => string,
    take: (answer: string) => void,
  ): Promise<void> {
    let heard = 0;
    Readable.from(input).pipe(this.family.child.stdin);
    const onAnswer = (answer: string): boolean => {
      if (heard++ === count) throw new Misconduct('After the last position, it kept printing.');
      take(answer);
      return false;
    };
    try {
      await this.hear(position, onAnswer, () => heard === count);
    } catch (error) {
      throw await this.withLastLines(error);
    }
  }

  /** Windows ends a program later, and cannot remove its folder until then. */
  async stop(): Promise<void> {
    this.family.kill();
    await this.watcher.ended;
  }

  /** Stops the bot, since only then is it certain that all of its stderr has arrived. */
  private async withLastLines(error: unknown): Promise<Misconduct> {
    const { message } = Misconduct.caught(error);
    await this.stop();
    const { stderr } = await this.watcher.ended;
    const folder = this.entry.workspace.folder + sep;
    const lines = stderr
      .replaceAll(pathToFileURL(folder).href, '')
      .replaceAll(folder, '')
      .split(/\r?\n/)
      .filter((line) => line.trim() !== '');
    return new Misconduct(message, lines.slice(-LAST_LINES));
  }

  /** Hands each line to `onAnswer` until that gives `true`, or the program ends when it `mayEnd`. */
  private async hear(
    position: () => string,
    onAnswer: (answer: string) => boolean,
    mayEnd = (): boolean => false,
  ): Promise<void> {
    const { seconds, watcher } = this;
    const allowed = seconds + (this.hasAnswered ? 0 : START_SECONDS);
    const cancel = timeLimit(allowed, () => {
      watcher.stop({ kind: 'hang', seconds });
    });
    try {
      while (!this.takeLines(position, onAnswer)) {
        if (this.end && mayEnd() && this.end.ending.kind === 'exit') return;
        if (this.end) throw this.endedEarly(position(), this.end);
        await new Promise<void>((resolve) => (this.wake = resolve));
      }
    } finally {
      cancel();
    }
  }

  private takeLines(position: () => string, onAnswer: (answer: string) => boolean): boolean {
    const lines = this.unread.split('\n');
    // What was cut off by a stop is no answer.
    const last = this.end && this.end.ending.kind !== 'exit' ? lines.length - 2 : lines.length - 1;
    for (let at = 0; at < last; at++) {
      const answer = lines[at].trim();
      if (this.entry.isModule && answer.startsWith(FAULT))
        throw new Misconduct(`${position()}, it ${printable(answer.slice(FAULT.length))}`);
      if (answer === '' || !onAnswer(answer)) continue;
      this.hasAnswered = true;
      this.unread = lines.slice(at + 1).join('\n');
      return true;
    }
    this.unread = lines[lines.length - 1];
    return false;
  }

  private endedEarly(position: string, { ending, stderr, unstarted }: End): Misconduct {
    if (unstarted) return unstartable(unstarted);
    const lastWords =
      ending.kind === 'exit' && ending.status !== 0
        ? stderr
            .trim()
            .split('\n')
            .findLast((line) => /error|exception/i.test(line))
        : undefined;
    return new Misconduct(
      `${position}, it ${describeEnding(ending)}${lastWords ? `: ${printable(lastWords.slice(0, WIDEST_LINE))}` : '.'}`,
    );
  }
}
