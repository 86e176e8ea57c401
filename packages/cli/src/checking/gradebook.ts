import { printColumns, type Column, type Shown } from '../terminal/columns.ts';
import { csvRow } from '../terminal/csv.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { printable, toJson } from '../terminal/text.ts';
import type { GradeFlags } from './commands.ts';
import type { Verdict } from './engine.ts';
import { pointsOf } from './report.ts';

export interface Grade {
  readonly name: string;
  readonly built: boolean;
  readonly verdicts: readonly Verdict[];
  /** Why it did not build or start, or how it first ended badly. */
  readonly cause: string | undefined;
  readonly feedback: string;
}

const earned = ({ ok, points }: Verdict): number => (ok ? points : 0);

/** Topics are numbered, with a key below, so that eleven fit beside the names. */
async function printTable(
  terminal: Terminal,
  grades: readonly Grade[],
  seed: number,
): Promise<void> {
  const [{ verdicts }] = grades;
  const columns: Column<Grade>[] = [
    ['Submission', ({ name }): Shown => name],
    ...verdicts.map((_, topic): Column<Grade> => [
      String(topic + 1),
      (grade): Shown => (grade.verdicts[topic].ok ? grade.verdicts[topic].points : '-'),
    ]),
    ['Points', (grade): Shown => Object.values(pointsOf(grade.verdicts)).join('/')],
  ];
  await printColumns(terminal, grades, columns, [0]);
  const topics = verdicts.map(({ name }, topic) => `${topic + 1} ${name}`);
  const key = [topics.slice(0, 6), [...topics.slice(6), `seed ${seed}`]].map((line) =>
    line.join(', '),
  );
  const causes = grades.flatMap(({ name, cause }) =>
    cause === undefined ? [] : [printable(`${name}: ${cause}`)],
  );
  terminal.print(`\n${key.join('\n')}\n`);
  if (causes.length > 0) terminal.print(`\n${causes.join('\n')}\n`);
}

export async function printGradebook(
  terminal: Terminal,
  grades: readonly Grade[],
  { json, csv, seed }: GradeFlags,
): Promise<void> {
  if (json) {
    const submissions = grades.map(({ name, built, verdicts, cause }) => ({
      name,
      built,
      ...pointsOf(verdicts),
      topics: verdicts.map((verdict) => ({ name: verdict.name, ok: verdict.ok })),
      cause,
    }));
    terminal.print(`${toJson({ seed, submissions })}\n`);
  } else if (csv) {
    terminal.print(
      csvRow(['name', 'points', 'out of', ...grades[0].verdicts.map(({ name }) => name), 'cause']),
    );
    for (const { name, verdicts, cause } of grades) {
      const { points, outOf } = pointsOf(verdicts);
      terminal.print(csvRow([name, points, outOf, ...verdicts.map(earned), cause]));
    }
  } else {
    await printTable(terminal, grades, seed);
  }
}
