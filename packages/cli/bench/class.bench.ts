// CLASS_SIZE makes it larger.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { LAB, milliseconds, ms, node, report } from '../../../scripts/measure.ts';
import { classOf, downloadOf, LANGUAGES, type Student } from '../test/class.ts';

const students = classOf(Number(process.env.CLASS_SIZE ?? 6));
const GRADE = [LAB, 'bowling', 'grade'];
/** How far above an even share of the cores the time may be. */
const SLACK = 1.25;
const folder = mkdtempSync(join(tmpdir(), 'lab-'));

function folderOf({ files }: Student): string {
  const own = mkdtempSync(join(folder, 'student-'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(own, name), text);
  return own;
}

/** Every input that a program like this student's is run on. */
function inputsOf(student: Student): Buffer[] {
  const log = join(folder, `inputs-${student.id}`);
  mkdirSync(log);
  const recorder = ['sh', '-c', 'tee "$(mktemp "$0/XXXXXX")" | "$@"', log];
  node([...GRADE, '--no-sandbox', folderOf(student), '--', ...recorder, ...student.run]);
  return readdirSync(log).map((name) => readFileSync(join(log, name)));
}

const [right, faulty] = classOf(2, LANGUAGES.slice(0, 1)).map(inputsOf);

function buildAndRun(student: Student): number {
  const { build, run, isRight } = student;
  const cwd = folderOf(student);
  return milliseconds(() => {
    if (build) execFileSync(build[0], build.slice(1), { cwd });
    for (const input of isRight ? right : faulty)
      execFileSync(run[0], run.slice(1), { cwd, input });
  });
}

const download = join(folder, 'submissions.zip');
writeFileSync(download, downloadOf(students, 'Canvas'));
const whole = milliseconds(() => node([...GRADE, download]));
const sum = students.map(buildAndRun).reduce((total, time) => total + time);
const cores = Math.min(availableParallelism(), students.length);
report(
  `A class of ${students.length} in three languages / the sum of its builds and runs`,
  whole / sum,
  { atMost: SLACK / cores },
  `${ms(whole)} against ${ms(sum)}, on ${cores} cores`,
);
rmSync(folder, { recursive: true });
