// From a submission to a program that is ready to run, in a workspace of its own.
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { printable } from '@lab/support';
import { decode, markedEncoding } from '@lab/tabular/decode';
import { Workspace, type Isolation } from './workspace.ts';
import { provideTool, runBuild, runBuildLine } from './building.ts';
import { listFolder } from '../downloads/files.ts';
import { isSource, type Recipe, type SourceFile } from '../languages/languages.ts';
import { NotRun } from './not-run.ts';
import { candidatesAmong, readSources, type Candidate } from './main-file.ts';
import type { Submission } from '../downloads/submissions.ts';
import { unpack } from '../downloads/unpack.ts';

const NAMES_SHOWN = 6;
/** The folder for a check's own files. */
export const ADDED = './.check';

/** What a check adds to the copy of a program. */
export interface Addition {
  readonly files: readonly SourceFile[];
  /** More files, which are built as if they were the program's own. */
  readonly sources?: readonly SourceFile[];
  readonly adapt: (recipe: Recipe) => Recipe;
}

export type Equip = (language: string, sources: readonly SourceFile[]) => Addition;

export interface Preparation {
  /** In seconds. */
  readonly buildTimeout: number;
  /** A shell line to run first. */
  readonly build?: string | undefined;
  /** Runs the program. With none, it is found, built and run by its language. */
  readonly command?: readonly string[] | undefined;
  readonly equip?: Equip | undefined;
  readonly isolation?: Isolation | undefined;
}

interface Runnable {
  readonly command: readonly string[];
  /** The program's source file in the workspace. A given command has none, and no language. */
  readonly file?: string;
  /** What that file was called when it was handed in. */
  readonly sentAs?: string | undefined;
  readonly language?: string;
  readonly sources?: readonly SourceFile[];
  readonly isCompiled: boolean;
  /** What was changed in the copy or its build, which the student should know. */
  readonly notes: readonly string[];
}

export interface Ready extends Runnable {
  readonly workspace: Workspace;
}

function listOf(paths: readonly string[]): string {
  const more = paths.length > NAMES_SHOWN ? ` and ${paths.length - NAMES_SHOWN} more` : '';
  return printable(paths.slice(0, NAMES_SHOWN).join(', ')) + more;
}

/** The first attempt that builds. If none does, the first one's errors are the student's. */
async function firstToBuild(attempts: readonly (() => Promise<Runnable>)[]): Promise<Runnable> {
  const faults: NotRun[] = [];
  for (const attempt of attempts) {
    const outcome = await attempt().catch(NotRun.from);
    if (!(outcome instanceof NotRun)) return outcome;
    if (outcome.blame === 'machine') throw outcome;
    faults.push(outcome);
  }
  throw faults[0];
}

async function add(files: readonly SourceFile[], folder: string): Promise<void> {
  // A build may have left a link in the way, so whatever is there goes first.
  for (const { path } of files)
    await rm(join(folder, path.startsWith(ADDED) ? ADDED : path), { force: true, recursive: true });
  for (const { path, text } of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text);
  }
}

async function build(
  { language, main, sources }: Candidate,
  workspace: Workspace,
  { equip, buildTimeout }: Preparation,
): Promise<Runnable> {
  const { files = [], sources: more = [], adapt } = equip?.(language.name, sources) ?? {};
  await add([...files, ...more], workspace.folder);
  const runner = language.runner && (await provideTool(language.runner, workspace));
  const compiler = language.compiler && (await provideTool(language.compiler, workspace));
  const paths = new Set(listFolder(Buffer.from(workspace.folder)).map(({ path }) => path));
  const recipes = language
    .recipes(main, [...sources, ...more], (path) => paths.has(`${path}/`))
    .map((recipe) => adapt?.(recipe) ?? recipe);
  return firstToBuild(
    recipes.map(({ build: args = [], run, note }) => async () => {
      if (compiler) await runBuild([compiler, ...args], workspace, buildTimeout);
      return {
        command: runner ? [runner, ...run] : run,
        file: main.path,
        language: language.name,
        sources,
        isCompiled: compiler !== undefined,
        notes: note === undefined ? [] : [note],
      };
    }),
  );
}

/** A folder that has a program of its own, or a build that unzips, is left as it was given. */
function opensZips({ system, files }: Submission, line = ''): boolean {
  return !/zip/i.test(line) && (system !== undefined || !files.some(({ path }) => isSource(path)));
}

/** Windows's editors add a byte order mark, or save as UTF-16. Compilers refuse both. */
async function resaveAsUtf8(path: string): Promise<void> {
  const bytes = await readFile(path);
  if (markedEncoding(bytes)) await writeFile(path, decode(bytes));
}

async function prepareIn(
  workspace: Workspace,
  submission: Submission,
  preparation: Preparation,
): Promise<Runnable> {
  const { build: line, command, buildTimeout } = preparation;
  const { folder } = workspace;
  const names = await unpack(submission.files, folder, opensZips(submission, line));
  if (names.size === 0) throw new NotRun('It has no program, and no files.', 'submission');
  for (const path of [...names.keys()].filter(isSource)) await resaveAsUtf8(join(folder, path));
  workspace.startCounting();
  if (line !== undefined) await runBuildLine(line, workspace, buildTimeout);
  if (command) {
    await workspace.provideFor(command);
    const sources = [...names].flatMap(([path, name]) => (isSource(path) ? name : []));
    const sentAs = listOf(sources.length > 0 ? sources : [...names.values()]);
    return { command, sentAs, isCompiled: false, notes: [] };
  }

  const paths = listFolder(Buffer.from(folder))
    .map(({ path }) => path)
    .filter((path) => !path.endsWith('/'));
  const candidates = candidatesAmong(await readSources(folder, paths), submission.entry);
  const nameOf = ({ main }: Candidate): string => names.get(main.sentAs ?? main.path) ?? main.path;
  if (candidates.length === 1) {
    const built = await build(candidates[0], workspace, preparation);
    return { ...built, sentAs: nameOf(candidates[0]) };
  }
  if (candidates.length > 1) {
    const mains = listOf(candidates.map(nameOf));
    throw new NotRun(`It is not clear which file is the program: ${mains}.`, 'unclear');
  }
  const cause = paths.some(isSource)
    ? `It has no program: there is no code, or no main, in ${listOf(paths.filter(isSource))}.`
    : `It has no program in C, C++, Java, Python or JavaScript, only ${listOf(paths)}.`;
  throw new NotRun(cause, 'submission');
}

/** Whatever is wrong with a submission, or with the machine, is given back and not thrown. */
export async function prepare(
  submission: Submission,
  preparation: Preparation,
): Promise<Ready | NotRun> {
  if (submission.fault !== undefined) return new NotRun(submission.fault, 'submission');
  let workspace: Workspace | undefined;
  try {
    workspace = await Workspace.create(preparation.isolation);
    const runnable = await prepareIn(workspace, submission, preparation);
    workspace.startCounting();
    return { ...runnable, workspace };
  } catch (error) {
    workspace?.dispose();
    return NotRun.from(error);
  }
}
