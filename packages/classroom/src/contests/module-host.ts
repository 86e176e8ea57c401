// Runs in a child process, where it makes a JavaScript module answer line by line as a program does.
import { writeSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { runInNewContext } from 'node:vm';
import { FAULT } from './protocol.ts';

/** The module's function, which is anyone's code. */
export type Exported = (game: unknown) => unknown;

/** Makes a line's answer, or throws a `BadAnswer`. */
export type Answerer = (line: string, exported: Exported) => string;

export class BadAnswer extends Error {
  constructor(answer: unknown, wanted: string) {
    const shown =
      answer instanceof Promise
        ? 'a promise'
        : inspect(answer, { breakLength: Infinity }).slice(0, 60);
    super(`answered ${shown}, not ${wanted}.`);
  }
}

export const { env, argv } = process;

async function load(path: string): Promise<Exported> {
  const { default: exported } = (await import(pathToFileURL(path).href)) as { default?: unknown };
  // Compiled CommonJS keeps its default export one level down.
  const found =
    typeof exported === 'function'
      ? exported
      : (exported as { default?: unknown } | undefined)?.default;
  if (typeof found === 'function') return found as Exported;
  throw new Error('its default export must be a function.');
}

function faultOf(error: unknown): string {
  if (error instanceof BadAnswer) return error.message;
  if ((error as NodeJS.ErrnoException | null)?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT')
    return `was still running after ${env.LAB_TIMEOUT ?? ''} seconds, and was stopped.`;
  return `threw: ${error instanceof Error ? error.message : inspect(error)}`;
}

/**
 * A stream queues what its pipe cannot take, and a module that prints in a loop never lets the queue
 * drain. Waiting for the pipe keeps memory flat, and lets the contest see the flood.
 */
function printAtOnce(chunk: string | Uint8Array, ...rest: unknown[]): boolean {
  let unsent = Buffer.from(chunk);
  while (unsent.length > 0) {
    try {
      unsent = unsent.subarray(writeSync(process.stderr.fd, unsent));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') process.exit(1);
    }
  }
  const done = rest.at(-1);
  // The console's own callbacks would pile up if they were put off.
  if (typeof done === 'function') (done as (error: null) => void)(null);
  return true;
}

/**
 * Answers are sent in batches, for speed. So that the position of a fault is still known, those made
 * before an exit or an endless loop are sent all the same.
 */
export async function serveModule(answerer: Answerer): Promise<void> {
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write = printAtOnce;
  let batch = '';
  const send = (): void => {
    if (batch) write(batch);
    batch = '';
  };
  const fail = (cause: string): void => {
    batch += `${FAULT}${cause.replace(/\s+/g, ' ').slice(0, 300)}\n`;
    send();
  };
  process.on('exit', send);

  const exported = await load(argv[2]).catch((error: unknown) => {
    fail(`cannot be loaded: ${String(error)}`);
  });
  if (!exported) return;
  const timeout = Math.ceil(1000 * Number(env.LAB_TIMEOUT));
  let partial = '';
  for await (const chunk of process.stdin.setEncoding('utf8') as AsyncIterable<string>) {
    const lines = (partial + chunk).split('\n');
    partial = lines.pop() ?? '';
    const answerAll = (): void => {
      for (const line of lines) batch += `${answerer(line, exported)}\n`;
    };
    try {
      // Only a script's timeout can stop a loop from within, and it costs too much for one line.
      if (lines.length > 1) runInNewContext('answerAll()', { answerAll }, { timeout });
      else answerAll();
    } catch (error) {
      fail(faultOf(error));
      return;
    }
    send();
  }
  // The module may have left a timer running.
  write('', () => process.exit());
}
