import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LAB, ms, node, race, report } from '../../../scripts/measure.ts';
import { classOf, downloadOf } from '../test/class.ts';

const students = classOf(Number(process.env.CLASS_SIZE ?? 6));
const folder = mkdtempSync(join(tmpdir(), 'lab-'));
const download = join(folder, 'submissions.zip');
writeFileSync(download, downloadOf(students, 'Canvas'));

const GRADE = [LAB, 'bowling', 'grade', download];
const [inside, outside] = race(
  Number(process.env.ROUNDS ?? 3),
  () => node(GRADE),
  () => node([...GRADE, '--no-sandbox']),
);
report(
  `A class of ${students.length} in three languages, in the sandbox / with --no-sandbox`,
  inside / outside,
  { atMost: 1.25 },
  `${ms(inside)} against ${ms(outside)}`,
);
rmSync(folder, { recursive: true });
