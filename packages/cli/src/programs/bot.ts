import { Readable } from 'node:stream';
import { Failure } from '../terminal/failure.ts';
import { describeDisqualification, type Disqualification } from '../terminal/standings.ts';
import { printable } from '../terminal/text.ts';
import type { Entry } from './entries.ts';
import { startFamily, type Family } from './process-family.ts';
import { FAULT } from './protocol.ts';
import { CannotStart } from './starting.ts';
import { describeEnding, neverStarted, watch, type Run } from './subprocess.ts';
import { timeLimit } from './time-limit.ts';

/** Answers are short, so more than this unread is a flood. Its stderr may take far more. */
const MOST_UNREAD = 256 * 1024;
const MOST_STDERR = 100e6;
/** Starting Node, Python or Java is not thinking. */
const START_SECONDS = 2;
/** Enough of stderr for a short stack trace. */
const LAST_LINES = 12;
const WIDEST_LINE = 200;

/** What an entry did wrong, as a whole sentence. */
export class Misconduct extends Failure {
  /** The last lines that it wrote on stderr, or its compiler's errors, safe to show. */
  readonly evidence: readonly string[];

  constructor(message: string, evidence: readonly string[] = []) {
    super(message);
    this.evidence = evidence.map((line) => printable(line.slice(0, WIDEST_LINE)));
  }

  /** For `catch`: gives misconduct as a value, and throws anything else again. */
  static readonly caught = (error: unknown): Misconduct => {
    if (error instanceof Misconduct) return error;
    throw error;
  };

  /** For `catch`: ends the command, and says whose misconduct it was. */
  static blaming(name: string): (error: unknown) => never {
    return (error) => {
      throw new Failure(describeDisqualification(Misconduct.caught(error).by(name)));
    };
  }

  by(name: string): Disqualification {
    const { message: cause, evidence } = this;
    return { name, cause, ...(evidence.length > 0 && { stderr: evidence.join('\n') }) };
  }
}

/** Someone's program or module, which answers line by line. Nothing of it outlives `stop`. */
export class Bot {
  private readonly entry: Entry;
  private readonly family: Family;
  private readonly seconds: number;
  private readonly watcher: ReturnType<typeof watch>;
  private unread = '';
  private end: Omit<Run, 'stdout'> | undefined;
  private hasAnswered = false;
  private wake: (() => void) | undefined;

  private constructor(entry: Entry, family: Family, seconds: number) {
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
  static async start(entry: Entry, env: Record<string, string>, seconds: number): Promise<Bot> {
    try {
      return new Bot(
        entry,
        await startFamily(entry.command, {
          cwd: entry.folder,
          env: { ...env, LAB_TIMEOUT: String(seconds) },
        }),
        seconds,
      );
    } catch (error) {
      throw error instanceof CannotStart
        ? new Misconduct(
            `It cannot be started: ${error.reason.replace('name its interpreter first', 'add --runner')}`,
          )
        : error;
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

  stop(): void {
    this.family.kill();
  }

  /** Stops the bot, since only then is it certain that all of its stderr has arrived. */
  private async withLastLines(error: unknown): Promise<Misconduct> {
    const { message } = Misconduct.caught(error);
    this.stop();
    const { stderr } = await this.watcher.ended;
    const lines = stderr
      .replaceAll(`${this.entry.folder}/`, '')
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

  private endedEarly(position: string, { ending, stderr }: Omit<Run, 'stdout'>): Misconduct {
    const crlf = neverStarted(ending, this.entry.command[0], this.entry.folder);
    if (crlf) return new Misconduct(`It cannot be started: ${crlf.reason}`);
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
