// Each student's report, as a file's name and its text.
import { printable } from '@lab/support';
import type { Grade } from './grader.ts';

/** With four bytes to a letter, a name still fits a file's 255. */
const MOST_LETTERS = 55;
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i;

/** A name that every system can store, and that does nothing to a terminal that lists it. */
function plainName(name: string): string {
  const safe = printable(name).replace(/[/\\:*?"<>|\ufffd]|^[.-]/g, '_');
  return Array.from(safe).slice(0, MOST_LETTERS).join('').trim().replace(DEVICE, '$1_') || '_';
}

/** A file for each student. Namesakes are told apart by their ids, or else by number. */
export function feedbackFiles(students: readonly Pick<Grade, 'name' | 'id'>[]): string[] {
  // Some disks do not tell Ada from ada.
  const keyOf = (name: string): string => plainName(name).toLowerCase();
  const namesakes = new Map<string, number>();
  for (const { name } of students)
    namesakes.set(keyOf(name), (namesakes.get(keyOf(name)) ?? 0) + 1);
  const taken = new Set<string>();
  return students.map(({ name, id }) => {
    const hasId = id !== undefined && namesakes.get(keyOf(name)) !== 1;
    const stem = plainName(hasId ? `${name} (${id})` : name);
    let file = `${stem}.txt`;
    for (let copy = 2; taken.has(file.toLowerCase()); copy++) file = `${stem} (${copy}).txt`;
    taken.add(file.toLowerCase());
    return file;
  });
}

export function feedbackOf({ name, id, late, file, points, outOf, cause, report }: Grade): string {
  const heading = [
    `Name: ${name}`,
    ...(id === undefined ? [] : [`ID: ${id}`]),
    `Late: ${late === undefined ? 'not recorded' : late ? 'yes' : 'no'}`,
    `Mark: ${points === null ? `no mark. ${cause ?? ''}` : `${points}/${outOf}`}`,
    ...(file === undefined ? [] : [`File: ${file}`]),
  ];
  return `${heading.map(printable).join('\n')}\n\n${report}`;
}
