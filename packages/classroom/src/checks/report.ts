// A check's result, told so that someone in their first programming course can act on it.
import { count, printable } from '@lab/support';
import { describeEnding, endedWell, wasStopped, type Run } from '../programs/ending.ts';
import type { NotRun } from '../programs/not-run.ts';
import type { Result, Verdict } from './engine.ts';
import { describeReplay, type Program } from './replay.ts';

const LONGEST_LINE = 160;
const COMPILER_LINES = 60;
const STDERR_LINES = 8;
const LINES_IN_QUESTION = 4;

const BADGES = {
  passed: ['green', 'ok'],
  failed: ['red', 'FAILED'],
  blocked: ['red', 'blocked'],
  unclear: ['red', 'unclear'],
} as const;

type Paint = (style: 'green' | 'red' | 'bold', text: string) => string;

export interface ReportContext extends Program {
  readonly model: string;
  readonly seed: number;
}

export function indent(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

export function shorten(text: string): string {
  return text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}...` : text;
}

/** The last lines of a program's output, made safe and short. */
export function tailOf(output: string, lines: number): string[] {
  const filled = output.split(/\r?\n/).filter((line) => line.trim() !== '');
  return filled.slice(-lines).map((line) => printable(shorten(line)));
}

/** What a person should look at to settle an unclear verdict, made safe and short. */
export function linesInQuestion({ status, fault }: Verdict): string[] {
  if (status !== 'unclear' || !fault) return [];
  return tailOf(fault.inQuestion?.join('\n') ?? fault.run.stdout, LINES_IN_QUESTION);
}

export function describeNotRun({ message, details }: NotRun): string {
  const lines = details.slice(0, COMPILER_LINES).map((line) => printable(shorten(line)));
  return [message, ...(lines.some(Boolean) ? ['', ...lines] : [])].join('\n');
}

export function explainEnding(run: Run): string[] {
  if (endedWell(run)) return [];
  return [
    `The program ${describeEnding(run.ending)}${run.ending.kind === 'exit' ? ', not 0' : ''}.`,
    ...(wasStopped(run)
      ? ['A loop may never end, or it may ask for more input than there is.']
      : []),
    ...(run.ending.kind === 'hang' ? ['If it is only slow, raise --timeout.'] : []),
  ];
}

function describeStderr({ stderr }: Run): string[] {
  return stderr.trim()
    ? ['The last that it wrote to stderr:', ...indent(tailOf(stderr, STDERR_LINES))]
    : [];
}

/** Why a topic did not pass. */
export function describeFailure(
  { fault, status, blockedBy }: Verdict,
  program: Program,
  inFull: boolean,
): string {
  if (!fault) return 'No run had the right numbers, so there was nothing to compare.';
  const { input, run, describe } = fault;
  const more = inFull
    ? [describeStderr(run), fault.isLive ? [] : describeReplay(input, program)]
    : [];
  const preface = [
    ...(blockedBy === undefined
      ? []
      : [`It builds on ${blockedBy}, which failed. Mend that first.`]),
    ...(status === 'unclear'
      ? ['The check could not understand the program, so a person should look.']
      : []),
  ];
  return [preface, ...describe(inFull), fault.isEndingAllowed ? [] : explainEnding(run), ...more]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join(inFull ? '\n\n' : '\n');
}

/** Halves and tenths of a point add up exactly. */
export function pointsOf(verdicts: readonly Verdict[]): { points: number; outOf: number } {
  const sum = (some: readonly Verdict[]): number =>
    Number(some.reduce((total, { points }) => total + points, 0).toFixed(6));
  return { points: sum(verdicts.filter(({ ok }) => ok)), outOf: sum(verdicts) };
}

function describeVerdicts(verdicts: readonly Verdict[], paint: Paint): string {
  const widest = (words: string[]): number => Math.max(...words.map(({ length }) => length));
  const nameWidth = widest(verdicts.map(({ name }) => name));
  const badgeWidth = widest([BADGES.failed[1], ...verdicts.map(({ status }) => BADGES[status][1])]);
  const lines = verdicts.map(({ name, ok, status, points, blockedBy }) => {
    const [colour, badge] = BADGES[status];
    const cause = blockedBy === undefined ? '' : `  (mend ${blockedBy} first)`;
    return `${paint(colour, badge.padEnd(badgeWidth))}  ${name.padEnd(nameWidth)}  ${ok ? points : 0}/${points}${cause}`;
  });
  return lines.join('\n');
}

/** Each fault once. A blocked topic's is told only if the topic that blocks it was not picked. */
function worthTelling(verdicts: readonly Verdict[]): Verdict[] {
  return verdicts.filter(({ ok, status, fault, blockedBy }, index) => {
    const isRepeat = verdicts
      .slice(0, index)
      .some((earlier) =>
        status === 'unclear' ? earlier.status === status : fault && earlier.fault === fault,
      );
    return !ok && !isRepeat && !verdicts.some(({ name }) => name === blockedBy);
  });
}

export function describeResult(
  { verdicts, runs, notes }: Result,
  { model, seed, ...program }: ReportContext,
  paint: Paint,
): string {
  const failed = verdicts.filter(({ ok }) => !ok);
  const { points, outOf } = pointsOf(verdicts);
  const unclear = failed.filter(({ status }) => status === 'unclear').length;
  const summary =
    failed.length === 0
      ? `${paint('green', 'Passed:')} the program agrees with ${model} on ${runs > 0 ? count(runs, 'input') : 'the known hard cases'} (seed ${seed}).`
      : unclear > 0
        ? `${paint('red', 'Unclear:')} ${unclear} of ${count(verdicts.length, 'topic')} could not be judged (seed ${seed}).`
        : `${paint('red', 'Failed:')} ${failed.length} of ${count(verdicts.length, 'topic')}, for ${points} of ${count(outOf, 'point')} (seed ${seed}).`;
  const remarks = new Set([...notes, ...verdicts.flatMap(({ note }) => note ?? [])]);
  const details = worthTelling(verdicts).map(
    (verdict, index) =>
      `${paint('bold', `== ${verdict.name} ==`)}\n${describeFailure(verdict, program, index === 0)}`,
  );
  const parts = [describeVerdicts(verdicts, paint), summary, [...remarks].join('\n'), ...details];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
