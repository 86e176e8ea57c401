// From a contest's arguments to bots that are ready to start.
import { existsSync, statSync } from 'node:fs';
import { symlink } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { Failure, printable, Status } from '@lab/support';
import { Misconduct } from './misconduct.ts';
import { botProgramOf, type Entrant, type BotProgram } from './bot-program.ts';
import { isScript } from '../languages/scripts.ts';
import type { Isolation } from '../programs/workspace.ts';
import { isFolder } from '../downloads/files.ts';
import { isolationFor, type IsolationOptions } from '../programs/isolation.ts';
import { isSource, LANGUAGES } from '../languages/languages.ts';
import { NotRun } from '../programs/not-run.ts';
import { withImports } from '../downloads/own-program.ts';
import { prepare } from '../programs/prepare.ts';
import { submissionsIn, type Submission } from '../downloads/submissions.ts';
import { isZip } from '../downloads/zip.ts';

const BUILD_SECONDS = 60;
/** A compiler's first errors cause the rest. */
const COMPILER_LINES = 12;

type Runner = readonly string[] | undefined;

export interface EntryOptions extends IsolationOptions {
  readonly runner?: Runner;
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

/** Lets the copy of a module import the packages that the original can, such as `@lab/pig`. */
async function linkPackages(original: string, copy: string): Promise<void> {
  const [folder, packages] = [dirname(original), join(dirname(original), 'node_modules')];
  if (existsSync(packages)) await symlink(packages, join(copy, '../node_modules'), 'junction');
  else if (folder !== original) await linkPackages(folder, copy);
}

async function admit(
  submission: Submission,
  runner: Runner,
  isolation?: Isolation,
): Promise<BotProgram | Misconduct> {
  const loose = looseFileOf(submission);
  const asItIs =
    loose !== undefined && !needsTable(loose, runner)
      ? basename(loose)
      : runner && foreignFileOf(submission);
  const ready = await prepare(loose === undefined ? submission : withImports([loose]), {
    buildTimeout: BUILD_SECONDS,
    command: asItIs === undefined ? undefined : [`./${asItIs}`],
    isolation,
  });
  if (ready instanceof NotRun)
    return new Misconduct(ready.message, ready.details.slice(0, COMPILER_LINES));
  const { command, workspace, file = asItIs, language, isCompiled } = ready;
  if (loose !== undefined) await linkPackages(resolve(loose), workspace.folder);
  const isPlainFile = !isCompiled && (asItIs ?? runner ?? language === 'JavaScript');
  return file && isPlainFile
    ? botProgramOf(workspace, file, runner)
    : { command, workspace, isModule: false };
}

/**
 * One's own bot to play against. Its workspace lasts as long as the command.
 * @throws `Misconduct`
 */
export async function opponentAt(path: string, runner: Runner): Promise<BotProgram> {
  const submissions = await submissionsIn([path]);
  if (submissions.length !== 1 || submissions[0].system)
    throw new Failure(`${printable(path)} is a class's download. Give one bot.`, Status.usage);
  const entry = await admit(submissions[0], runner);
  if (entry instanceof Misconduct) throw entry;
  return entry;
}

/** Paths that stand together are read together, since a student may have several of them. */
async function expand(
  names: readonly string[],
  isBuiltIn: (name: string) => boolean,
  warn: (message: string) => void,
): Promise<(string | Submission)[]> {
  const all: (string | Submission)[] = [];
  const paths: string[] = [];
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

/** For each entry, what unpacks and builds it when its turn comes. A download's go in the sandbox. */
export async function entrantsOf(
  names: readonly string[],
  isBuiltIn: (name: string) => boolean,
  options: EntryOptions,
  warn: (message: string) => void,
): Promise<(() => Promise<Entrant>)[]> {
  const all = await expand(names, isBuiltIn, warn);
  const submissions = all.filter((one) => typeof one !== 'string');
  if (all.length < 2) {
    const fault = submissions.at(0)?.fault;
    if (fault !== undefined) throw new Failure(printable(`${names[0]}: ${fault}`));
    throw new Failure(
      "A contest needs two entries or more. Give a class's download, or each bot, as in bots/*.",
      Status.usage,
    );
  }
  const sandbox = options.sandbox && submissions.some(({ system }) => system);
  const isolation = isolationFor({ ...options, sandbox }, names);
  return all.map((one) => async () => {
    if (typeof one === 'string') return { name: one };
    const own = one.system ? isolation : { ...isolation, sandbox: undefined };
    return { name: nameOf(one, all), entry: await admit(one, options.runner, own) };
  });
}

/** Removes an entrant's workspace. */
export function dismiss({ entry }: Entrant): void {
  if (entry && !(entry instanceof Misconduct)) entry.workspace.dispose();
}
