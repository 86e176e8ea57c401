import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { classOf, downloadOf, LANGUAGES, SYSTEMS } from '../class.ts';
import { file, folder } from '../folder.ts';
import { lab } from '../lab.ts';
import { ANYWHERE } from '../machine.ts';

const installed = LANGUAGES.filter(
  ({ build, run }) => !spawnSync((build ?? run)[0], ['--version']).error,
);
const STUDENTS = classOf(installed.length > 0 ? Number(process.env.CLASS_SIZE ?? 3) : 0, installed);
const TERMS = ['--topics', 'spares,strikes=2', '--runs', '1', '--seed', '1', '--timeout', '600'];
const PATIENCE = 900_000;
const pointsOf = ({ isRight }) => (isRight ? 3 : 1);

/** Each system's export, with `mark` in the column for Lab 4. */
const EXPORTS = {
  Canvas: (mark) => [
    'Student,ID,SIS Login ID,Lab 40 (8),Lab 4 (7)\n    Points Possible,,,5.00,20.00\n',
    ...STUDENTS.map((s) => `"${s.last}, ${s.first}",${s.id},x${s.id},4.00,${mark(s)}\n`),
  ],
  Moodle: (mark) => [
    '\ufeffIdentifier,"Full name","Lab 4","Maximum Grade","Feedback comments"\n',
    ...STUDENTS.map(
      (s) => `"Participant ${s.id}","${s.first} ${s.last}",${mark(s)},20.00,"a,\n""b"""\n`,
    ),
  ],
  Blackboard: (mark) => [
    '"Last Name"\t"First Name"\t"Username"\t"Lab 4 [Total Pts: 20 Score] |66"\r\n',
    ...STUDENTS.map((s) => `"${s.last}"\t"${s.first}"\t"s${s.id}"\t"${mark(s)}"\r\n`),
  ],
  Brightspace: (mark) => [
    'OrgDefinedId,Last Name,First Name,Lab 4 Points Grade <Numeric MaxPoints:20>,End-of-Line Indicator',
    ...STUDENTS.map((s) => `\r\n#400${s.id},${s.last},${s.first},${mark(s)},#`),
  ],
};

test.runIf(installed.length > 0).each(Object.keys(SYSTEMS))(
  "a download from %s fills one column of that system's export",
  async (system) => {
    const zip = file(`${system}.zip`, downloadOf(STUDENTS, system));
    const book = file(`${system}.csv`, EXPORTS[system](() => '').join(''));
    const filling = ['--gradebook', book, '--column', 'Lab 4'];
    expect(await lab(['bowling', 'grade', zip, ...TERMS, ...ANYWHERE, ...filling])).toEqual({
      stdout: EXPORTS[system](({ isRight }) => (isRight ? '20' : '6.67')).join(''),
      stderr: `Marks written: ${STUDENTS.length} of ${STUDENTS.length}.\n`,
      status: 0,
    });
  },
  PATIENCE,
);

test.runIf(installed.length > 0)(
  'check gives each of them the same alone',
  async () => {
    for (const student of STUDENTS) {
      mkdirSync(join(folder, `${student.id}`));
      const [program] = Object.entries(student.files).map(([name, text]) =>
        file(`${student.id}/${name}`, text),
      );
      const { stdout } = await lab(['bowling', 'check', program, ...TERMS, '--json']);
      const [spares, strikes] = JSON.parse(stdout).topics;
      expect(spares.ok + 2 * strikes.ok).toBe(pointsOf(student));
    }
  },
  PATIENCE,
);
