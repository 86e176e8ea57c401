import { endedWell, type Run } from '../programs/ending.ts';
import { runSubprocess } from '../programs/subprocess.ts';
import type { Workspace } from '../programs/workspace.ts';
import { diskFull, neverLoaded, ranOutOfRoom } from '../programs/not-run.ts';
import type { Program } from './trial.ts';

/** Passes on each of a program's runs, but throws `NotRun` if one shows that it never had its chance. */
export function fairRuns(workspace: Workspace | undefined): (run: Run) => Run {
  let runs = 0;
  return (run) => {
    const isFirstRun = runs++ === 0;
    if (!workspace || endedWell(run) || run.ending.kind === 'disk') return run;
    if (ranOutOfRoom(run.stderr)) {
      // With room to spare on the disk, it has filled the sandbox's own /tmp.
      if (workspace.isSandboxed && workspace.hasAmpleRoom() && !run.stderr.includes('quota'))
        return { ...run, ending: { kind: 'disk' } };
      throw diskFull();
    }
    const fault = workspace.isDiskFull()
      ? diskFull()
      : neverLoaded(run, workspace.folder, isFirstRun);
    if (fault) throw fault;
    return run;
  };
}

export function programOf(command: readonly string[], workspace?: Workspace): Program {
  const ifFair = fairRuns(workspace);
  return ({ stdin, env }, seconds) =>
    runSubprocess(command, stdin, seconds, { workspace, env }).then(ifFair);
}
