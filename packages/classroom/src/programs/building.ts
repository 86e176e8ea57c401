// Runs compilers, and tells a student's failure from the machine's.
import { printable } from '@lab/support';
import { describeEnding, endedWell } from './ending.ts';
import { runSubprocess } from './subprocess.ts';
import type { Workspace } from './workspace.ts';
import { LANGUAGES, type Tool } from '../languages/languages.ts';
import { diskFull, notInstalled, NotRun, ranOutOfRoom } from './not-run.ts';

const PROBE_SECONDS = 60;
/** As sh, bash, make and cmd say it. A name with a slash would be a file of the student's. */
const NOT_FOUND =
  /(?:^|: |')([\w+.-]+)(?:: (?:command )?not found|: No such file or directory\nmake|' is not recognized)/im;
/** As gcc says that a part of itself is missing or was killed, and Java that it cannot start. */
const BROKEN_TOOL =
  /^.*(?:cannot execute ['‘]|signal terminated program|initialization of VM|error while loading shared libraries).*/m;
const COMPILERS = LANGUAGES.flatMap(({ compiler }) => compiler?.names ?? []);

const working = new Set<string>();

/**
 * The first of a tool's names that works in this workspace. Being on the PATH is not enough: macOS and
 * Windows have stubs that only offer to install, and a sandbox may hide a part that the tool needs.
 * @throws `NotRun`
 */
export async function provideTool({ names, probe }: Tool, workspace: Workspace): Promise<string> {
  let fault = notInstalled(names[0]);
  for (const name of names) {
    if (!(await workspace.provide(name))) continue;
    const key = `${name} ${String(workspace.isSandboxed)}`;
    if (working.has(key)) return name;
    const run = await runSubprocess([name, probe], '', PROBE_SECONDS, { workspace, isBuild: true });
    if (endedWell(run)) {
      working.add(key);
      return name;
    }
    const where = workspace.isSandboxed ? 'in the sandbox (see --allow-read)' : 'here';
    const said = printable(run.stdout.trim().split('\n')[0]);
    fault = new NotRun(`It needs ${name}, which does not work ${where}: ${said}`, 'machine');
  }
  throw fault;
}

/** @throws `NotRun` unless it goes well. */
export async function runBuild(
  command: readonly string[],
  workspace: Workspace,
  seconds: number,
  shell = false,
): Promise<void> {
  const run = await runSubprocess(command, '', seconds, { workspace, shell, isBuild: true });
  if (endedWell(run)) return;
  if (ranOutOfRoom(run.stdout) || workspace.isDiskFull()) throw diskFull();
  const details = run.stdout.replaceAll(workspace.folder, '.').trimEnd().split(/\r?\n/);
  const ended = `The build ${describeEnding(run.ending)}.`;
  if (run.ending.kind === 'hang')
    throw new NotRun(`${ended} Raise --build-timeout.`, 'machine', details);
  const broken = BROKEN_TOOL.exec(run.stdout)?.[0];
  if (broken) throw new NotRun(`The compiler failed: ${printable(broken)}`, 'machine', details);
  throw new NotRun(ended, 'submission', details);
}

/** Runs the teacher's shell line, with the tools that it names and the compilers that `make` may. */
export async function runBuildLine(
  line: string,
  workspace: Workspace,
  seconds: number,
): Promise<void> {
  const named = line.split(/[;&|()]+/).map((part) => part.trim().split(/\s/)[0]);
  const tools = [...named.filter(Boolean), ...COMPILERS, 'java'];
  for (const tool of tools) await workspace.provide(tool);
  await runBuild([line], workspace, seconds, true).catch((error: unknown) => {
    const missing = NOT_FOUND.exec(NotRun.from(error).details.join('\n'))?.[1];
    // Any other missing tool was asked for by the student's own script.
    throw missing !== undefined && tools.includes(missing) ? notInstalled(missing) : error;
  });
}
