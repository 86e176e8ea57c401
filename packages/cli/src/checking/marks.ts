// A class's marks as a table, as CSV and as JSON.
import { indent, linesInQuestion, type Grade } from '@lab/classroom/checks';
import { count, printable, toJson } from '@lab/support';
import { folded, printColumns, type Column, type Shown } from '../terminal/columns.ts';
import { csvRow } from '../terminal/csv.ts';
import type { Look } from '../terminal/terminal.ts';

const SIGNS = { failed: '-', blocked: 'b', unclear: '?' } as const;
const LEGEND = 'A number is the points earned. - failed, b blocked by an earlier topic, ? unclear';
const TOPICS_IN_A_LINE = 6;

const hasNoMark = ({ points }: Grade): boolean => points === null;

/** Those with no mark come first, and namesakes show their ids. */
function forReading(grades: readonly Grade[]): Grade[] {
  const counts = new Map<string, number>();
  for (const { name } of grades) counts.set(name, (counts.get(name) ?? 0) + 1);
  const nameOf = ({ name, id }: Grade): string =>
    id === undefined || counts.get(name) === 1 ? name : `${name} (${id})`;
  return grades
    .map((grade) => ({ ...grade, name: nameOf(grade) }))
    .sort((a, b) => Number(hasNoMark(b)) - Number(hasNoMark(a)));
}

/** Each cause, with the lines that a person should look at. */
export function remarksOn(grades: readonly Grade[]): string[] {
  return forReading(grades).flatMap(({ name, cause, verdicts }) => {
    const lines = verdicts.map(linesInQuestion).find((some) => some.length > 0) ?? [];
    return cause === undefined ? [] : [printable(`${name}: ${cause}`), ...indent(lines)];
  });
}

/** Topics are numbered, with a key below, so that eleven fit beside the names. */
export async function marksAsTable(
  look: Look,
  grades: readonly Grade[],
  seed: number,
): Promise<string> {
  const [{ verdicts }] = grades;
  const columns: Column<Grade>[] = [
    ['Submission', ({ name, late }): Shown => (late ? `${name} (late)` : name)],
    ...verdicts.map((_, topic): Column<Grade> => [
      String(topic + 1),
      (grade): Shown => {
        const { status, points } = grade.verdicts[topic];
        return !grade.built ? '' : status === 'passed' ? points : SIGNS[status];
      },
    ]),
    ['Points', ({ points, outOf }): Shown => (points === null ? 'no mark' : `${points}/${outOf}`)],
    ['File', ({ file = '' }): Shown => file],
  ];
  let table = '';
  const page = {
    paint: look.paint,
    columns: look.columns,
    print: (text: string): string => (table += text),
  };
  await printColumns(page, forReading(grades), columns, [0, columns.length - 1]);
  const unmarked = grades.filter(hasNoMark).length;
  const heading = `No mark for ${unmarked} of ${count(grades.length, 'submission')}, listed first, for you to settle.`;
  const topics = verdicts.map(({ name }, topic) => `${topic + 1} ${name}`);
  const key = [
    topics.slice(0, TOPICS_IN_A_LINE),
    [...topics.slice(TOPICS_IN_A_LINE), `seed ${seed}`],
  ].map((line) => line.join(', '));
  const parts = [
    unmarked > 0 ? await folded(look, heading) : '',
    table.trimEnd(),
    await folded(look, [...key, LEGEND].join('\n')),
    remarksOn(grades).join('\n'),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

export function marksAsJson(grades: readonly Grade[], seed: number): string {
  const submissions = grades.map(({ name, id, late = false, file, built, points, ...grade }) => ({
    name,
    id,
    late,
    file,
    built,
    points,
    outOf: grade.outOf,
    topics: grade.verdicts.map(({ name, ok, status, note }) => ({ name, ok, status, note })),
    cause: grade.cause,
  }));
  return `${toJson({ seed, submissions })}\n`;
}

export function marksAsCsv(grades: readonly Grade[]): string {
  const topics = grades[0].verdicts.map(({ name }) => name);
  const rows = grades.map(({ name, points, outOf, verdicts, cause, file }) => {
    const each = verdicts.map((one) => (points === null ? '' : one.ok ? one.points : 0));
    return [name, points ?? '', outOf, ...each, cause, file];
  });
  return [['name', 'points', 'out of', ...topics, 'cause', 'file'], ...rows].map(csvRow).join('');
}
