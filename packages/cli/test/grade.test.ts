import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { file, folder } from './folder.ts';
import { built, lab } from './lab.ts';

const STUDENT = new URL('student.js', import.meta.url).href;
const source = (
  fault = '',
) => `import { readFileSync } from 'node:fs'; import { student } from '${STUDENT}';
  process.stdout.write(student(readFileSync(0, 'utf8'), '${fault}'));`;

function submission(name, code) {
  mkdirSync(join(folder, name));
  if (code) file(`${name}/main.mjs`, code);
  return name;
}

const ODD = '=$(touch x)\x1b[2J';
const CLASS = [
  submission('ada', source()),
  submission(ODD, source('a strike is a flat 30')),
  submission('empty'),
  submission('crash', 'console.error(new Error()); process.exit(3)'),
  submission(
    'flood',
    "for (;;) await new Promise((r) => process.stdout.write('y'.repeat(9999), r))",
  ),
  file('main.mjs', source()),
  'missing',
];
symlinkSync(file('notes.txt', 'mine'), join(folder, 'ada/notes.txt'));

const BUILD = 'echo spoiled > notes.txt; cp main.mjs built.mjs';
const grade = (...flags) =>
  built(
    [
      'bowling',
      'grade',
      ...CLASS,
      '--build',
      BUILD,
      '--topics',
      'strikes=2.5,no-players',
      '--runs',
      '1',
      '--timeout',
      '600',
      ...flags,
      '--',
      process.execPath,
      'built.mjs',
    ],
    '',
    {},
    folder,
  );

test('every submission gets its row, and the originals are left alone', async () => {
  const { stdout, status } = await grade('--json', '--feedback', 'feedback');
  const { seed, submissions } = JSON.parse(stdout);
  expect([status, seed]).toEqual([0, 1]);
  expect(submissions.map(({ name, built, points, outOf }) => [name, built, points, outOf])).toEqual(
    [
      ['ada', true, 3.5, 3.5],
      [ODD, true, 1, 3.5],
      ['empty', false, 0, 3.5],
      ['crash', true, 0, 3.5],
      ['flood', true, 0, 3.5],
      ['main.mjs', true, 3.5, 3.5],
      ['missing', false, 0, 3.5],
    ],
  );
  expect(submissions[1].topics).toEqual([
    { name: 'strikes', ok: false, status: 'failed' },
    { name: 'no-players', ok: true, status: 'passed' },
  ]);
  const feedback = (name) => readFileSync(join(folder, 'feedback', `${name}.txt`), 'utf8');
  expect(feedback(ODD)).toContain('Expected, in any words: John scored 24.');
  expect(feedback('empty')).toMatch(/^The build exited with status 1\.[^]*main\.mjs/);
  expect(readdirSync(join(folder, 'ada')).sort()).toEqual(['main.mjs', 'notes.txt']);
  expect(readFileSync(join(folder, 'notes.txt'), 'utf8')).toBe('mine');
});

test('the table gives each cause, and names stay text there and in the CSV', async () => {
  const { stdout } = await grade();
  expect(stdout).toMatch(/^Submission +1 +2 +Points\nada +2\.5 +1 +3\.5\/3\.5\n/);
  expect(stdout).toMatch(
    /empty: The build.*\ncrash: .*status 3.*\nflood: .*kept printing.*\nmissing: Cannot read it: no such/,
  );
  expect(stdout).not.toContain('\x1b');
  const { data } = Papa.parse((await grade('--csv')).stdout);
  expect([data[0], data[2]]).toEqual([
    ['name', 'points', 'out of', 'strikes', 'no-players', 'cause'],
    ["'=$(touch x)", '1', '3.5', '0', '1', ''],
  ]);
});

test('a hang, of the build or of the program, gets its cause', async () => {
  const hang = [submission('hang', 'for (;;);'), '--timeout', '0.2'];
  const run = (...flags) =>
    built(['pig', 'grade', ...hang, ...flags, '--', process.execPath, 'main.mjs'], '', {}, folder);
  expect((await run()).stdout).toContain('hang: The program was still running after 0.2 seconds');
  expect((await run('--build', 'node main.mjs', '--build-timeout', '0.2')).stdout).toContain(
    'hang: The build was still running',
  );
});

test.each([
  'a --gradebook b.csv',
  'a --out-of 20',
  'a --gradebook b.csv --column c --json',
  '-- ./bowling',
  'a --topics spare -- x',
  'a --topics ties=x -- x',
  'a --topics ties,ties -- x',
  'a --csv --json -- x',
])('grade %s is wrong usage', async (args) =>
  expect(await lab(`bowling grade ${args}`)).toMatchObject({ stdout: '', status: 2 }),
);
