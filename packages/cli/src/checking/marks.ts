// A class's marks as a table, as CSV and as JSON.
import { folded, printColumns, type Column, type Shown } from '../terminal/columns.ts';
import { csvRow } from '../terminal/csv.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { printable, toJson } from '../terminal/text.ts';
import type { Verdict } from './engine.ts';
import { indent, linesInQuestion, pointsOf } from './report.ts';

const SIGNS = { failed: '-', blocked: 'b', unclear: '?' } as const;
const LEGEND = 'A number is the points earned. - failed, b blocked by an earlier topic, ? unclear';
const TOPICS_IN_A_LINE = 6;

export interface Grade {
  readonly name: string;
  readonly id?: string | undefined;
  readonly late?: boolean | undefined;
  readonly built: boolean;
  /** This machine could not try it, so it has no mark. */
  readonly isUnmarked?: boolean;
  readonly verdicts: readonly Verdict[];
  /** Why it did not build or start, or how it first ended badly. */
  readonly cause: string | undefined;
  readonly feedback: string;
}

const isUnclear = ({ status }: Verdict): boolean => status === 'unclear';
const earned = ({ ok, points }: Verdict): number => (ok ? points : 0);

export function needsALook({ verdicts }: Grade): boolean {
  return verdicts.some(isUnclear);
}

/** Two students can have one name. */
export function labelOf({ name, id }: Grade): string {
  return id === undefined || id === name ? name : `${name} (${id})`;
}

function doubtOf({ verdicts }: Grade): string | undefined {
  const names = verdicts.filter(isUnclear).map(({ name }) => name);
  if (names.length === 0) return undefined;
  return `Unclear: ${names.length === verdicts.length ? 'every topic' : names.join(', ')}.`;
}

/** What a person should look at, with the lines in question, and then the other causes. */
export function remarksOn(grades: readonly Grade[]): string[] {
  const doubts = grades.filter(needsALook).flatMap((grade) => {
    const said = [grade.cause, grade.built && doubtOf(grade)].filter(Boolean).join(' ');
    const lines = grade.verdicts.map(linesInQuestion).find((some) => some.length > 0) ?? [];
    return [printable(`${grade.name}: ${said}`), ...indent(lines)];
  });
  const causes = grades.flatMap((grade) =>
    grade.cause === undefined || needsALook(grade)
      ? []
      : printable(`${grade.name}: ${grade.cause}`),
  );
  return [...doubts, ...causes];
}

/** Topics are numbered, with a key below, so that eleven fit beside the names. */
export async function printTable(
  terminal: Terminal,
  grades: readonly Grade[],
  seed: number,
): Promise<void> {
  const [{ verdicts }] = grades;
  const columns: Column<Grade>[] = [
    ['Submission', ({ name, late }): Shown => (late ? `${name} (late)` : name)],
    ...verdicts.map((_, topic): Column<Grade> => [
      String(topic + 1),
      (grade): Shown => {
        const { status, points } = grade.verdicts[topic];
        return status === 'passed' ? points : SIGNS[status];
      },
    ]),
    [
      'Points',
      (grade): Shown =>
        grade.isUnmarked ? 'no mark' : Object.values(pointsOf(grade.verdicts)).join('/'),
    ],
  ];
  const ordered = grades.toSorted((a, b) => Number(needsALook(b)) - Number(needsALook(a)));
  await printColumns(terminal, ordered, columns, [0]);
  const topics = verdicts.map(({ name }, topic) => `${topic + 1} ${name}`);
  const key = [
    topics.slice(0, TOPICS_IN_A_LINE),
    [...topics.slice(TOPICS_IN_A_LINE), `seed ${seed}`],
  ].map((line) => line.join(', '));
  terminal.print(`\n${await folded(terminal, [...key, LEGEND].join('\n'))}\n`);
  const remarks = remarksOn(grades);
  if (remarks.length > 0) terminal.print(`\n${remarks.join('\n')}\n`);
}

export function marksAsJson(grades: readonly Grade[], seed: number): string {
  const submissions = grades.map(({ name, id, late, built, isUnmarked, verdicts, cause }) => ({
    name,
    id,
    late: late ?? false,
    built,
    ...pointsOf(verdicts),
    ...(isUnmarked && { points: null }),
    topics: verdicts.map(({ name: topic, ok, status, note }) => ({
      name: topic,
      ok,
      status,
      note,
    })),
    cause,
  }));
  return `${toJson({ seed, submissions })}\n`;
}

export function marksAsCsv(grades: readonly Grade[]): string {
  const topics = grades[0].verdicts.map(({ name }) => name);
  const rows = grades.map((grade) => {
    const { name, verdicts, isUnmarked, cause } = grade;
    const { points, outOf } = pointsOf(verdicts);
    const [total, ...each] = [points, ...verdicts.map(earned)].map((n) => (isUnmarked ? '' : n));
    return [name, total, outOf, ...each, cause ?? doubtOf(grade)];
  });
  return [['name', 'points', 'out of', ...topics, 'cause'], ...rows].map(csvRow).join('');
}
