import { styleText } from 'node:util';
import { Failure, printable, Status, type Progress } from '@lab/support';
import { statusOf } from './exit-status.ts';
import type { LineEditor } from './line-editor.ts';
import { ProgressBar } from './progress-bar.ts';
import type { Paint, Screen, Terminal } from './terminal.ts';

const FLUSH_AT = 64 * 1024;

function wantsColour(): boolean {
  const { FORCE_COLOR, NO_COLOR, TERM } = process.env;
  if (FORCE_COLOR !== undefined) return FORCE_COLOR !== '0' && FORCE_COLOR !== 'false';
  return !NO_COLOR && TERM !== 'dumb' && process.stdout.isTTY;
}

/** The terminal that this process runs in. */
class ProcessTerminal implements Terminal {
  readonly paint: Paint = wantsColour()
    ? (style, text): string => styleText(style, text, { validateStream: false })
    : (_, text): string => text;

  /** Output not yet written: a write for each prompt would dominate a long piped dialogue. */
  private pending = '';
  private chunks: AsyncIterator<Buffer, undefined> | undefined;
  private bar: ProgressBar | undefined;
  /** A closed pipe ends the command quietly, but never turns a failure into a pass. */
  private status: Status = Status.done;
  private interrupted = false;
  private wake: (() => void) | undefined;

  private editor: LineEditor | undefined;
  private readonly ownScreen: Screen = {
    ask: (prompt) =>
      this.waitFor(async () => {
        const { LineEditor } = await import('./line-editor.ts');
        return (this.editor ??= new LineEditor(this.interrupt)).ask(prompt);
      }),
    clear: () => {
      if (process.env.TERM !== 'dumb') this.print('\x1b[H\x1b[J');
    },
  };

  constructor() {
    process.stdout.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code === 'EPIPE') process.exit(this.status);
      process.stderr.write(`Cannot write the output: ${error.message}\n`);
      process.exit(Status.badData);
    });
  }

  get interactive(): boolean {
    return process.stdin.isTTY;
  }

  get columns(): number | undefined {
    // A terminal that was never told its size says 0.
    return process.stdout.columns || undefined;
  }

  ifCutShort(status: Status): void {
    this.status = status;
  }

  print(text: string | Buffer): void {
    if (typeof text !== 'string') {
      this.flush();
      process.stdout.write(text);
      return;
    }
    this.pending += text;
    if (this.pending.length >= FLUSH_AT) this.flush();
  }

  warn(message: string): void {
    this.flush();
    // With stderr closed there is nobody to tell, and the results may still be wanted.
    if (process.stderr.listenerCount('error') === 0) process.stderr.on('error', () => undefined);
    process.stderr.write(`${message.split('\n').map(printable).join('\n')}\n`);
  }

  get screen(): Screen | undefined {
    return process.stdout.isTTY && process.stdin.isTTY ? this.ownScreen : undefined;
  }

  read(): Promise<Buffer | undefined> {
    return this.waitFor(async () => {
      this.chunks ??= process.stdin[Symbol.asyncIterator]();
      const chunks: AsyncIterator<Buffer, undefined> = this.chunks;
      return (await chunks.next()).value;
    });
  }

  work<T>(label: string, task: (progress: Progress) => T): T {
    this.flush();
    this.editor?.release();
    // A listener cannot run until the work yields, so leave Ctrl-C to the operating system.
    process.off('SIGINT', this.interrupt);
    const bar = process.stderr.isTTY ? new ProgressBar(label, process.stderr) : undefined;
    this.bar = bar;
    // The bar stays until the next output clears it, so it serves a task that awaits too.
    return task((done) => bar?.show(done));
  }

  /** Exits once the output is written, though stdin or a user's module may keep Node awake. */
  async exit(status: Status): Promise<never> {
    this.status = status;
    await this.drain();
    if (process.stderr.writableLength > 0)
      await new Promise((done) => process.stderr.write('', done));
    process.exit(status);
  }

  /** Waits for input, once all the output is written, until Ctrl-C. */
  private async waitFor<T>(input: () => Promise<T>): Promise<T> {
    if (!process.listeners('SIGINT').includes(this.interrupt)) process.on('SIGINT', this.interrupt);
    await this.drain();
    return new Promise((resolve, reject) => {
      this.wake = (): void => {
        reject(new Failure('', Status.interrupted));
      };
      if (this.interrupted) this.wake();
      input().then(resolve, (error: unknown) => {
        reject(new Failure(`Cannot read the input: ${String(error)}`));
      });
    });
  }

  private readonly interrupt = (): void => {
    if (this.interrupted) process.exit(Status.interrupted);
    this.interrupted = true;
    this.wake?.();
  };

  private flush(written?: (error?: Error | null) => void): void {
    this.bar?.clear();
    if (this.pending || written) process.stdout.write(this.pending, written);
    this.pending = '';
  }

  /** Never settles after a failed write, whose error event is about to end the process. */
  private drain(): Promise<void> {
    return new Promise((resolve) => {
      this.flush((error) => {
        if (!error) resolve();
      });
    });
  }
}

/** Runs a command on this process's terminal, and exits with its status. */
export async function runInProcess(command: (terminal: Terminal) => Promise<void>): Promise<never> {
  const terminal = new ProcessTerminal();
  return terminal.exit(await statusOf(command, terminal));
}
