// From a contest's arguments to bots that are ready to start.
import { statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Misconduct } from '../programs/bot.ts';
import { entryOf, type Entrant, type Entry } from '../programs/entries.ts';
import { mapInParallel } from '../programs/pool.ts';
import { isScript } from '../programs/starting.ts';
import { Failure, Status } from '../terminal/failure.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { printable } from '../terminal/text.ts';
import { isFolder } from './files.ts';
import { isSource, LANGUAGES } from './languages.ts';
import { prepare } from './prepare.ts';
import { submissionsIn, type Submission } from './submissions.ts';
import { isZip } from './zip.ts';

const BUILD_SECONDS = 60;
/** A compiler's first errors cause the rest. */
const COMPILER_LINES = 12;

type Runner = readonly string[] | undefined;

interface Admitted {
  readonly entry: Entry | Misconduct;
  readonly dispose?: () => void;
}

/** The path of a submission that is one file, given by itself. */
function looseFileOf({ path, fault }: Submission): string | undefined {
  const isLoose = path !== undefined && fault === undefined && !isZip(path);
  return isLoose && statSync(path).isFile() ? path : undefined;
}

function needsTable(path: string, runner: Runner): boolean {
  const language = LANGUAGES.find(({ files }) => files.test(path));
  if (!language || language.name === 'JavaScript' || isScript(resolve(path))) return false;
  return language.compiler !== undefined || !runner;
}

/** `--runner` opens a contest to a language that the table lacks, in submissions of one file. */
function foreignFileOf({ files }: Submission): string | undefined {
  const paths = files.filter((file) => !isFolder(file)).map(({ path }) => path);
  return paths.length === 1 && !isSource(paths[0]) && !isZip(paths[0]) ? paths[0] : undefined;
}

/** A loose file that needs no compiler stays where it is, beside whatever it imports or reads. */
async function admit(submission: Submission, runner: Runner): Promise<Admitted> {
  const loose = looseFileOf(submission);
  if (loose !== undefined && !needsTable(loose, runner)) return { entry: entryOf(loose, runner) };
  const foreign = runner && foreignFileOf(submission);
  const prepared = await prepare(submission, {
    buildTimeout: BUILD_SECONDS,
    command: foreign ? runner : undefined,
  });
  if ('cause' in prepared)
    return { entry: new Misconduct(prepared.cause, prepared.details.slice(0, COMPILER_LINES)) };
  const { command, folder, file = foreign, language, isCompiled, dispose } = prepared;
  if (file && !isCompiled && (runner || language === 'JavaScript'))
    return { entry: { ...entryOf(join(folder, file), runner), folder }, dispose };
  const home = loose === undefined || isCompiled ? folder : dirname(resolve(loose));
  return { entry: { command, folder: home, isModule: false }, dispose };
}

/**
 * One bot to play against. Any scratch folder lasts as long as the command.
 * @throws `Misconduct`
 */
export async function opponentAt(path: string, runner: Runner): Promise<Entry> {
  const submissions = await submissionsIn([path]);
  if (submissions.length !== 1)
    throw new Failure(`${printable(path)} is a whole class. Give one bot.`, Status.usage);
  const { entry } = await admit(submissions[0], runner);
  if (entry instanceof Misconduct) throw entry;
  return entry;
}

/** Paths that stand together are read together, since a student may have several of them. */
async function expand(
  terminal: Terminal,
  names: readonly string[],
  isBuiltIn: (name: string) => boolean,
): Promise<(string | Submission)[]> {
  const all: (string | Submission)[] = [];
  const paths: string[] = [];
  const warn = (message: string): void => {
    terminal.warn(message);
  };
  for (const name of [...names, undefined]) {
    if (name !== undefined && !isBuiltIn(name)) {
      paths.push(name);
      continue;
    }
    all.push(...(await submissionsIn(paths.splice(0), warn)));
    if (name !== undefined) all.push(name);
  }
  return all;
}

function nameOf(one: Submission, all: readonly (string | Submission)[]): string {
  const hasNamesake = all.some(
    (other) => other !== one && (typeof other === 'string' ? other : other.name) === one.name,
  );
  return one.path ?? (hasNamesake ? `${one.name} (${one.id ?? ''})` : one.name);
}

/** Builds every entry, and runs `task` while their scratch folders last. */
export async function withEntrants<T>(
  terminal: Terminal,
  names: readonly string[],
  { isBuiltIn, runner }: { isBuiltIn: (name: string) => boolean; runner: Runner },
  task: (entrants: readonly Entrant[]) => Promise<T>,
): Promise<T> {
  const all = await expand(terminal, names, isBuiltIn);
  if (all.length < 2) {
    const fault = all.find((one) => typeof one !== 'string')?.fault;
    if (fault !== undefined) throw new Failure(printable(`${names[0]}: ${fault}`));
    throw new Failure(
      "A contest needs two entries or more. Give a class's download, or each bot, as in bots/*.",
      Status.usage,
    );
  }
  const disposals: (() => void)[] = [];
  let done = 0;
  try {
    const entrants = await terminal.work('Building', (progress) =>
      mapInParallel(all, async (one): Promise<Entrant> => {
        if (typeof one === 'string') return { name: one };
        const { entry, dispose } = await admit(one, runner);
        if (dispose) disposals.push(dispose);
        progress(++done / all.length);
        return { name: nameOf(one, all), entry };
      }),
    );
    return await task(entrants);
  } finally {
    for (const dispose of disposals) dispose();
  }
}
