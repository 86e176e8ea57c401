// The Canvas download that the manual's teacher grades.
import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';

const STUDENT = readFileSync(
  new URL('../../classroom/test/checks/bowling/student.js', import.meta.url),
  'utf8',
);

function program(fault, edit = '') {
  return Buffer.from(`import { readFileSync } from 'node:fs';
    ${STUDENT}
    process.stdout.write(student(readFileSync(0, 'utf8'), '${fault}')${edit});`);
}

export function exampleClass() {
  return zipSync({
    'hoppergrace_1002_502_bowling.mjs': program('a strike is a flat 30'),
    'lovelaceada_LATE_1001_501_bowling.mjs': program(''),
    'noetheremmy_1004_504_notes.pdf': Buffer.from('%PDF'),
    'turingalan_1003_503_bowling.mjs': program(
      '',
      String.raw`.replace(/(\w+) did the worst.*\n(\w+) won.*/, 'Hare: $2\nTortoise: $1')`,
    ),
  });
}
