import { fillGradebook } from '../../../cli/src/checking/gradebook.ts';
import { readExport } from '../../src/gradebook/export-file.ts';

/** Fills the column of an export. A student has 3 points of 4, unless they say otherwise. */
export function filling(csv, students, { column = 'Lab', ...options } = {}) {
  const warnings = [];
  const terminal = { warn: (line) => warnings.push(line) };
  const marks = students.map((student) => ({ points: 3, outOf: 4, ...student }));
  const bytes = fillGradebook(terminal, marks, readExport(Buffer.from(csv), column), options);
  const filled = readExport(bytes, column);
  const cells = filled.rows.map((row) => row[filled.column]);
  return { csv: String(bytes), cells, stderr: warnings.join('\n') };
}
