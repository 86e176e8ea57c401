// One submission's mark. A mark is a statement about a program that was built and run.
import { describeEnding, endedWell } from '../programs/ending.ts';
import { NotRun } from '../programs/not-run.ts';
import { prepare, type Preparation, type Ready } from '../programs/prepare.ts';
import type { Submission } from '../downloads/submissions.ts';
import type { Check } from './check.ts';
import { untried, type CheckSettings, type Verdict } from './engine.ts';
import { describeNotRun, describeResult, pointsOf } from './report.ts';

interface Assessment {
  readonly built: boolean;
  /** The file that was marked, as it was handed in. */
  readonly file?: string | undefined;
  /** `null` is no mark, for a person to settle. */
  readonly points: number | null;
  readonly outOf: number;
  readonly verdicts: readonly Verdict[];
  /** Why it has no mark, or else how it first ended badly. */
  readonly cause: string | undefined;
  readonly isMachineFault: boolean;
  /** For the student. */
  readonly report: string;
}

export type Grade = Assessment & Pick<Submission, 'name' | 'id' | 'late' | 'system' | 'anonymous'>;

function unmarked(why: NotRun, { points }: CheckSettings): Assessment {
  const verdicts = untried(points, 'unclear');
  return {
    built: false,
    ...pointsOf(verdicts),
    points: null,
    verdicts,
    cause: why.message,
    isMachineFault: why.blame === 'machine',
    report: `${describeNotRun(why)}\n`,
  };
}

function doubtOf(verdicts: readonly Verdict[]): string | undefined {
  const names = verdicts.filter(({ status }) => status === 'unclear').map(({ name }) => name);
  if (names.length === 0) return undefined;
  return `Unclear: ${names.length === verdicts.length ? 'every topic' : names.join(', ')}.`;
}

async function assess(
  check: Check,
  ready: Ready,
  settings: CheckSettings,
  progress: (done: number) => void,
): Promise<Assessment> {
  const { command, isCompiled, workspace, notes } = ready;
  const result = await check.run(ready, settings, progress);
  const { verdicts } = result;
  const mishap = verdicts.find(({ fault }) => fault && !endedWell(fault.run))?.fault?.run;
  const doubt = doubtOf(verdicts);
  const causes = [mishap && `The program ${describeEnding(mishap.ending)}.`, doubt];
  const report = describeResult(
    { ...result, notes: [...notes, ...result.notes] },
    { command, isCompiled, model: check.model, seed: settings.seed },
    (_, text) => text,
  );
  return {
    built: true,
    ...pointsOf(verdicts),
    ...(doubt !== undefined && { points: null }),
    verdicts,
    cause: causes.filter(Boolean).join(' ') || undefined,
    isMachineFault: false,
    report: report.replaceAll(workspace.folder, '.'),
  };
}

/** Unpacks, builds and checks a submission, and leaves nothing of it behind. */
export async function grade(
  check: Check,
  submission: Submission,
  preparation: Preparation,
  settings: CheckSettings,
  progress: (done: number) => void,
): Promise<Grade> {
  const { name, id, late, system, anonymous } = submission;
  const student = { name, id, late, system, anonymous };
  const ready = await prepare(submission, { ...preparation, equip: check.equip });
  if (ready instanceof NotRun) return { ...student, ...unmarked(ready, settings) };
  const assessment = await assess(check, ready, settings, progress)
    .catch((error: unknown) => unmarked(NotRun.from(error), settings))
    .finally(ready.workspace.dispose);
  return { ...student, ...assessment, file: ready.sentAs };
}
