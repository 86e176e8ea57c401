// Why a submission was never run, so that nothing is known of its program.
import { causeOf, Failure, printable } from '@lab/support';
import type { Run } from './ending.ts';
import { CannotStart } from './starting.ts';

const NO_ROOM = /No space left on device|Disk quota exceeded|File size limit exceeded|ENOSPC/;
/** How Python, Node and Java say that they could not read a program, or find where it starts. */
const NOT_LOADED =
  /^(?:(?:Syntax|Indentation|Tab)Error: |.*: can't open file |Error: (?:Could not find|Main method|Unable to|Invalid or corrupt)).*/m;
/** The student may well have that module, or a newer one. */
const NO_MODULE =
  /^(?:(?:ModuleNotFound|Import)Error: |Error.*: Cannot find (?:module|package) ).*/m;
/** A shell's statuses for a command that it cannot run, or cannot find. */
const NO_COMMAND = [126, 127];
/** How the system's loader, a shell and Java say that they could not get going. */
const NOT_STARTED =
  /^.*(?:error while loading shared libraries|UnsupportedClassVersionError|Error occurred during initialization of VM|Fatal Python error: init|: fork: ).*/m;

export class NotRun extends Error {
  /** The machine's fault says nothing of the work. `unclear` may well hide a right program. */
  readonly blame: 'submission' | 'unclear' | 'machine';
  /** The compiler's own lines, which are not yet safe to show. */
  readonly details: readonly string[];

  constructor(cause: string, blame: NotRun['blame'], details: readonly string[] = []) {
    super(cause);
    this.blame = blame;
    this.details = details;
  }

  /** For `catch`: gives why as a value. An error of our own is thrown again. */
  static readonly from = (error: unknown): NotRun => {
    if (error instanceof NotRun) return error;
    if (error instanceof CannotStart)
      return new NotRun(error.message, error.isOwnFault ? 'submission' : 'machine');
    if (error instanceof Failure) return new NotRun(error.message, 'submission');
    return new NotRun(`This machine could not copy or build it: ${causeOf(error)}.`, 'machine');
  };
}

export function notInstalled(tool: string): NotRun {
  return new NotRun(`It needs ${tool}, which is not installed here.`, 'machine');
}

export function diskFull(): NotRun {
  return new NotRun('The disk that holds the temporary folder is full.', 'machine');
}

export function ranOutOfRoom(output: string): boolean {
  return NO_ROOM.test(output);
}

/** Why a program never had its chance, if a run shows that. A script has no build to show it. */
export function neverLoaded(run: Run, folder: string, isFirstRun: boolean): NotRun | undefined {
  const { ending, stdout } = run;
  const stderr = run.stderr.replaceAll(`${folder}/`, '');
  const lines = stderr.trimEnd().split(/\r?\n/);
  const isSilent = isFirstRun && stdout === '';
  const isUnfound = isSilent && ending.kind === 'exit' && NO_COMMAND.includes(ending.status);
  const unstarted = NOT_STARTED.exec(stderr || stdout)?.[0] ?? (isUnfound && lines.at(-1));
  if (unstarted) return new NotRun(`It could not start: ${printable(unstarted)}`, 'machine', lines);
  const unloaded = NO_MODULE.exec(stderr)?.[0] ?? (isSilent && NOT_LOADED.exec(stderr)?.[0]);
  if (!unloaded) return undefined;
  return new NotRun(`It does not compile or load: ${printable(unloaded)}`, 'submission', lines);
}
