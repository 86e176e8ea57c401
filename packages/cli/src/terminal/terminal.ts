import type { styleText } from 'node:util';
import type { Progress, Status } from '@lab/support';

export type Style = Parameters<typeof styleText>[0];
export type Paint = (style: Style, text: string) => string;

/** What only a person at a terminal has. */
export interface Screen {
  /** Shows a prompt, and gives the line as edited, or `undefined` at the end. Ctrl-C rejects it. */
  ask(prompt: string): Promise<string | undefined>;
  clear(): void;
}

/** What a view needs to know of where its text will go. */
export interface Look {
  /** The width of stdout, where that is a terminal. */
  readonly columns?: number | undefined;
  /** Colours text for stdout, where colour is wanted. */
  readonly paint: Paint;
}

/** All that a command knows of the outside, so that a test can stand in for it. */
export interface Terminal extends Look {
  /** Whether a person is typing stdin. */
  readonly interactive: boolean;
  /** Only where stdin and stdout are both a terminal. */
  readonly screen?: Screen | undefined;
  /** Writes to stdout. Bytes go out as they are. */
  print(text: string | Buffer): void;
  /** Writes a line to stderr, with control characters made harmless. */
  warn(message: string): void;
  /** The next bytes of stdin, or `undefined` at its end. Ctrl-C rejects it with a `Failure`. */
  read(): Promise<Buffer | undefined>;
  /** Runs long work, with a progress bar where one can be shown. Ctrl-C ends it at once. */
  work<T>(label: string, task: (progress: Progress) => T): T;
  /** Sets the status to exit with, should the output pipe close before the command ends. */
  ifCutShort?(status: Status): void;
}
