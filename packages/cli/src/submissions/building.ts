// Runs compilers, and tells a student's failure from a tool that this machine lacks.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CannotStart } from '../programs/starting.ts';
import { describeEnding, endedWell, runSubprocess } from '../programs/subprocess.ts';
import { LANGUAGES, type Tool } from './languages.ts';

const PROBE_SECONDS = 60;
const ARGUMENTS_FILE = '.lab-arguments';
/** As sh, bash, make and cmd say it. A name with a slash would be a file of the student's. */
const NOT_FOUND =
  /(?:^|: |')([\w+.-]+)(?:: (?:command )?not found|: No such file or directory\nmake|' is not recognized)/im;
const COMPILERS = LANGUAGES.flatMap(({ compiler }) => compiler?.names ?? []);

/** Why a submission cannot be run. */
export interface Unready {
  readonly cause: string;
  /** The compiler's own lines, which are not yet safe to show. */
  readonly details: readonly string[];
  /** This machine lacks a tool, which says nothing of the student's work. */
  readonly isTeachers: boolean;
  /** There may well be a right program, but a person must find it. */
  readonly isUnclear?: boolean;
}

export function unready(cause: string): Unready {
  return { cause, details: [], isTeachers: false };
}

export function notInstalled(tool: string): Unready {
  return { ...unready(`It needs ${tool}, which is not installed here.`), isTeachers: true };
}

const found = new Map<Tool, Promise<string | undefined>>();

/** Being on the path is not enough: macOS and Windows have stubs that only offer to install. */
async function search({ names, probe }: Tool): Promise<string | undefined> {
  for (const name of names) {
    try {
      if (endedWell(await runSubprocess([name, probe], '', PROBE_SECONDS))) return name;
    } catch (error) {
      if (!(error instanceof CannotStart)) throw error;
    }
  }
  return undefined;
}

export function find(tool: Tool): Promise<string | undefined> {
  const name = found.get(tool) ?? search(tool);
  found.set(tool, name);
  return name;
}

/** Runs a shell line, and gives nothing if it went well. */
export async function runBuild(
  line: string,
  cwd: string,
  seconds: number,
): Promise<Unready | undefined> {
  const run = await runSubprocess([line], '', seconds, { cwd, shell: true });
  if (endedWell(run)) return undefined;
  const missing = NOT_FOUND.exec(run.stdout)?.[1];
  // Any other missing tool was asked for by the student's own script.
  const tools = [...COMPILERS, ...line.split(/[;&|()]+/).map((part) => part.trim().split(/\s/)[0])];
  if (missing !== undefined && tools.includes(missing)) return notInstalled(missing);
  const details = run.stdout.replaceAll(cwd, '.').trimEnd().split(/\r?\n/);
  return { ...unready(`The build ${describeEnding(run.ending)}.`), details };
}

/** The arguments go in a file, which every compiler here reads, so no shell sees a student's names. */
export async function compile(
  compiler: string,
  args: readonly string[],
  folder: string,
  seconds: number,
): Promise<Unready | undefined> {
  const quoted = args.map(
    (word) => `"${word.replace(/["\\]/g, '\\$&').replace(/[\r\n]/g, '?')}"\n`,
  );
  await writeFile(join(folder, ARGUMENTS_FILE), quoted.join(''));
  return runBuild(`${compiler} @${ARGUMENTS_FILE}`, folder, seconds);
}
