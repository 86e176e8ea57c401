// From a submission to a program that is ready to run, in a scratch folder of its own.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { newScratch } from '../programs/scratch.ts';
import { printable } from '../terminal/text.ts';
import { compile, find, notInstalled, runBuild, unready, type Unready } from './building.ts';
import { listFolder } from './files.ts';
import { isSource, type Source } from './languages.ts';
import { candidatesAmong, readSources, type Candidate } from './program.ts';
import { faultOf, type Submission } from './submissions.ts';
import { unpack } from './unpack.ts';

export type { Unready } from './building.ts';

const NAMES_SHOWN = 6;

export interface Replacement extends Source {
  /** Tells the student of it. */
  readonly note: string;
}

/** The versions of a file that the teacher hands out, best first, for a program that needs it. */
export type Handout = (sources: readonly Source[]) => readonly Replacement[];

export interface Preparation {
  /** In seconds. */
  readonly buildTimeout: number;
  /** A shell line to run first. */
  readonly build?: string | undefined;
  /** Runs the program. With none, it is found, built and run by its language. */
  readonly command?: readonly string[] | undefined;
  readonly handout?: Handout | undefined;
}

interface Runnable {
  /** To be run in `folder`. */
  readonly command: readonly string[];
  /** The program's source file, from `folder`. A given command has none, and no language. */
  readonly file?: string;
  readonly language?: string;
  readonly isCompiled: boolean;
  /** What was changed in the copy, which the student should know. */
  readonly note?: string;
}

export interface Ready extends Runnable {
  readonly folder: string;
  /** Removes the folder, which otherwise goes when this process ends. */
  readonly dispose: () => void;
}

export type Prepared = Ready | Unready;

function listOf(paths: readonly string[]): string {
  const more = paths.length > NAMES_SHOWN ? ` and ${paths.length - NAMES_SHOWN} more` : '';
  return printable(paths.slice(0, NAMES_SHOWN).join(', ')) + more;
}

async function build(
  { language, main, sources }: Candidate,
  folder: string,
  seconds: number,
): Promise<Runnable | Unready> {
  const { name, compiler, runner } = language;
  for (const tool of [compiler, runner])
    if (tool && (await find(tool)) === undefined) return notInstalled(tool.names[0]);
  const [compiles, runs] = [compiler && (await find(compiler)), runner && (await find(runner))];
  const paths = new Set(listFolder(Buffer.from(folder)).map(({ path }) => path));
  const recipe = language.recipe(main, sources, (path) => paths.has(`${path}/`));
  const failed = compiles
    ? await compile(compiles, recipe.build ?? [], folder, seconds)
    : undefined;
  const command = runs ? [runs, ...recipe.run] : recipe.run;
  return failed ?? { command, file: main.path, language: name, isCompiled: Boolean(compiler) };
}

async function buildWithHandout(
  candidate: Candidate,
  folder: string,
  { handout, buildTimeout }: Preparation,
): Promise<Runnable | Unready> {
  const put = ({ path, text }: Source): Promise<void> =>
    writeFile(join(folder, path), text, 'latin1');
  for (const given of handout?.(candidate.sources) ?? []) {
    const own = candidate.sources.find(({ path }) => path === given.path);
    const sources = [...candidate.sources.filter((source) => source !== own), given];
    await put(given);
    const built = await build({ ...candidate, sources }, folder, buildTimeout);
    if (!('cause' in built)) return { ...built, note: given.note };
    if (!own) return built;
    await put(own);
  }
  return build(candidate, folder, buildTimeout);
}

/** A folder that has a program of its own, or a build that unzips, is left as it was given. */
function opensZips({ id, files }: Submission, line = ''): boolean {
  return !/zip/i.test(line) && (id !== undefined || !files.some(({ path }) => isSource(path)));
}

async function prepareIn(
  folder: string,
  submission: Submission,
  preparation: Preparation,
): Promise<Runnable | Unready> {
  const { build: line, command, buildTimeout } = preparation;
  await unpack(submission.files, folder, opensZips(submission, line));
  const failed = line === undefined ? undefined : await runBuild(line, folder, buildTimeout);
  if (failed) return failed;
  if (command) return { command, isCompiled: false };

  const paths = listFolder(Buffer.from(folder))
    .map(({ path }) => path)
    .filter((path) => !path.endsWith('/'));
  const candidates = candidatesAmong(await readSources(folder, paths), submission.entry);
  if (candidates.length === 1) return buildWithHandout(candidates[0], folder, preparation);
  if (candidates.length > 1) {
    const mains = listOf(candidates.map(({ main }) => main.path));
    return { ...unready(`It is not clear which file is the program: ${mains}.`), isUnclear: true };
  }
  return unready(
    paths.length === 0
      ? 'It has no program, and no files.'
      : `It has no program in C, C++, Java, Python or JavaScript, only ${listOf(paths)}.`,
  );
}

/** Whatever is wrong with a submission is given back, and not thrown. */
export async function prepare(submission: Submission, preparation: Preparation): Promise<Prepared> {
  if (submission.fault !== undefined) return unready(submission.fault);
  const scratch = await newScratch();
  const outcome = await prepareIn(scratch.folder, submission, preparation).catch((error: unknown) =>
    unready(faultOf(error)),
  );
  if (!('cause' in outcome)) return { ...outcome, ...scratch };
  scratch.dispose();
  return outcome;
}
