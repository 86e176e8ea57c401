import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { handedOutDie } from '../src/pig/check/die.ts';
import { prepare } from '../src/submissions/prepare.ts';
import { submissionsIn } from '../src/submissions/submissions.ts';
import { zipOf } from './class.ts';
import { file, folder } from './folder.ts';
import { built, lab } from './lab.ts';

const has = (tool) => !spawnSync(tool, ['--version']).error;
const says = (word) => `console.log('${word}')`;
const RIGHT = says('No players were entered.');
const QUICK = ['--topics', 'no-players', '--timeout', '600'];

/** What each submission in a zip of these files prints, or why it cannot. */
async function outcomes(files, handout?) {
  const found = [];
  for (const submission of await submissionsIn([file('work.zip', zipOf(files))])) {
    const ready = await prepare(submission, { buildTimeout: 600, handout });
    const [program, ...args] = ready.command ?? [];
    const options = { cwd: ready.folder, env: { ...process.env, LAB_DICE: '5' } };
    const said = ready.cause ?? String(spawnSync(program, args, options).stdout).trim();
    ready.dispose?.();
    found.push([submission.name, submission.id, said].filter(Boolean).join(' | '));
  }
  return found;
}

test.each([
  [
    'Canvas',
    {
      'byronada_LATE_7_1000_main-1.js': says('new'),
      'byronada_LATE_7_999_main.js': says('old'),
      'leebo_8_50_work.zip': zipOf({ 'lab/a.js': says('zip'), '__MACOSX/lab/b.js': 'x' }),
      'wuli_9_text.html': '',
    },
    ['byronada | 7 | new', 'leebo | 8 | zip', 'wuli | 9 | It has no program, and no files.'],
  ],
  [
    'Moodle',
    {
      'lab/Zoë B_7_assignsubmission_file/a.js': says('folder'),
      'lab/Zoë B_7_assignsubmission_onlinetext/b.js': says('text'),
      'lab/Zoë B_8_assignsubmission_file_a.js': says('flat'),
    },
    ['Zoë B | 7 | folder', 'Zoë B | 8 | flat'],
  ],
  [
    'Blackboard',
    {
      'Lab_4_a_lee_attempt_2024-10-01-08-00-00_new.js': says('new'),
      'Lab_4_a_lee_attempt_2024-10-01-08-00-00.txt': 'Name: A Lee',
      'Lab_4_a_lee_attempt_2024-09-30-23-00-00_old.js': says('old'),
      'Lab_4_b_lee_attempt_2024-09-30-23-00-00_a_b.js': says('other'),
    },
    ['a_lee | a_lee | new', 'b_lee | b_lee | other'],
  ],
  [
    'Brightspace',
    {
      'index.html': '',
      '7-55 - Ada Byron - Oct 1, 2024 105 PM/new.js': says('new'),
      '7-55 - Ada Byron - Oct 1, 2024 1259 PM/noon.js': says('noon'),
      '7-55 - Ada Byron - Sep 30, 2024 1126 PM/old.js': says('old'),
      '8-55 - Bo Lee- 3 October, 2024 926 AM - a.js': says('flat'),
    },
    ['Ada Byron | 7 | new', 'Bo Lee | 8 | flat'],
  ],
])('the last work of each student is found in a download from %s', async (_, files, expected) =>
  expect(await outcomes(files)).toEqual(expected),
);

test('a bad archive costs one row', async () => {
  const spoiled = Buffer.from(zipSync({ 'a.js': Buffer.from(says('abc')) }, { level: 0 }));
  spoiled.write('x', spoiled.indexOf('abc'));
  const huge = Buffer.from(zipOf({ 'a.js': randomBytes(4e5) }));
  huge.writeUInt32LE(3e8, huge.indexOf('PK\x01\x02') + 24);
  expect(
    await outcomes({
      'a_1_1_w.zip': zipOf({ '../out.js': '' }),
      'b_2_2_..\\out.js': '',
      'c_3_3_w.zip': 'no zip',
      'd_4_4_w.zip': spoiled,
      'e_5_5_w.zip': huge,
      'f_6_6_w.js': says('fine'),
    }),
  ).toEqual([
    'a | 1 | "../out.js" would land outside its folder.',
    'b | 2 | "../out.js" would land outside its folder.',
    'c | 3 | The zip is damaged, or needs a password.',
    'd | 4 | The zip is damaged, or needs a password.',
    'e | 5 | It is larger than 200 MB.',
    'f | 6 | fine',
  ]);
});

test.each([
  [{ 'a.js': "require('./b')", 'b.js': says('used'), 'a.test.js': '1' }, 'used'],
  [{ 'a.js': '1', 'b.py': '1' }, 'It is not clear which file is the program: b.py, a.js.'],
  [{ 'essay.pdf': '' }, 'It has no program in C, C++, Java, Python or JavaScript, only essay.pdf.'],
])('the program is found among %j, or the files are listed', async (files, said) =>
  expect(await outcomes(files)).toEqual([`work.zip | ${said}`]),
);

test.runIf(has('gcc'))('C is built from all its files, whatever their names', async () => {
  const files = {
    'src/-$(a) "b".c': '#include "say.h"\nint main(void) { int new = 0; say(); return new; }',
    'src/say.c': '#include <stdio.h>\n/* main() */ void say(void) { puts("C"); }',
    'include/say.h': 'void say(void);',
  };
  expect(await outcomes(files)).toEqual(['work.zip | C']);
});

test.runIf(has('javac'))(
  'a Java program gets the handed-out Die, or its own with the same faces',
  async () => {
    const pig = (call, top = '') =>
      `${top} class Dice {} class Game { public static void main(String[] a) { System.out.print(new Die().${call}()); } }`;
    const own = 'class Die { int roll() { return 0; } int sides() { return 6; } }';
    const files = {
      'a_1_1_Pig.java': pig('roll', 'package games.pig;'),
      'b_2_2_Pig.java': pig('roll'),
      'b_2_3_Die.java': own,
      'c_3_4_Pig.java': pig('sides'),
      'c_3_5_Die.java': own,
      'd_4_6_Pig.java': pig('toss'),
      'd_4_7_Die.java':
        'class Die { int n = 600, face; int toss() { face = (int) (Math.random() * n) + 1; return face; } }',
      'e_5_8_Pig.java': pig('toss'),
      'e_5_9_Die.java':
        'class Die { int toss() { return 1 + new java.util.Random().nextInt(600); } }',
    };
    expect(await outcomes(files, handedOutDie)).toEqual([
      'a | 1 | 5',
      'b | 2 | 5',
      'c | 3 | 6',
      'd | 4 | 5',
      'e | 5 | 5',
    ]);
  },
  600_000,
);

test.runIf(has('javac'))(
  "a browser's copy of a Java file is built under its own name, unless there are two",
  async () => {
    const lane =
      'public class Lane { public static void main(String[] a) { System.out.print(7); } }';
    const files = {
      'a_1_1_Lane (1).java': lane,
      'b_2_2_Lane.java': lane,
      'b_2_3_Lane(2).java': lane,
    };
    expect(await outcomes(files)).toEqual([
      'a | 1 | 7',
      'b | 2 | It is not clear which file is the program: Lane(2).java, Lane.java.',
    ]);
  },
  600_000,
);

test('the Die that is added is the one in the manual', () => {
  const manual = readFileSync(join(import.meta.dirname, '../../../docs/teaching.md'), 'utf8');
  const [{ text }] = handedOutDie([{ path: 'Pig.java', text: 'new Die()' }]);
  expect(manual).toContain(text.replace(/^public /, ''));
});

test.runIf(has('gcc'))("a compiler's errors are a failed check, in every format", async () => {
  const [results, junit] = [join(folder, 'results.json'), join(folder, 'junit.xml')];
  const broken = file('broken.c', 'int main(void) { return nonesuch; }');
  const flags = ['--gradescope', results, '--junit', junit];
  const { stdout, status } = await lab(['bowling', 'check', broken, ...flags]);
  expect(status).toBe(1);
  for (const text of [stdout, readFileSync(results, 'utf8'), readFileSync(junit, 'utf8')])
    expect(text).toMatch(/broken\.c:1.*nonesuch/);
});

test('a missing compiler gives no mark, and the others get theirs', async () => {
  const zip = file('mixed.zip', zipOf({ 'a_LATE_1_1_a.c': 'int main() {}', 'b_2_2_b.js': RIGHT }));
  const args = ['bowling', 'grade', zip, ...QUICK, '--json'];
  const { stdout, stderr, status } = await built(args, '', { PATH: folder });
  expect(JSON.parse(stdout).submissions).toMatchObject([
    { id: '1', late: true, points: null },
    { id: '2', late: false, points: 1, topics: [{ status: 'passed' }] },
  ]);
  expect([stderr, status]).toEqual([expect.stringContaining('It needs gcc'), 1]);
});

test('unclear work is first on the screen, and keeps its cell', async () => {
  const zip = file('two.zip', zipOf({ 'a_1_1_a.js': RIGHT, 'b_2_2_a.js': '1', 'b_2_3_b.js': '1' }));
  const grade = (...flags) => lab(['bowling', 'grade', zip, ...QUICK, ...flags]);
  expect((await grade()).stdout).toMatch(/\nb +\? +0\/1\na +1 +1\/1\n[^]*\? unclear/);
  const book = file('two.csv', 'ID,Lab\n1,9\n2,9\n');
  expect((await grade('--gradebook', book, '--column', 'Lab')).stdout).toBe('ID,Lab\n1,1\n2,9\n');
});

test.runIf(process.platform === 'linux')(
  'a name that is not UTF-8 costs nothing, and feedback goes past a bad file and through no link',
  async () => {
    for (const name of ['ada', 'bo', 'out', 'out/ada.txt']) mkdirSync(join(folder, name));
    for (const name of ['ada', 'bo']) file(`${name}/main.js`, RIGHT);
    writeFileSync(Buffer.from(join(folder, 'bo/caf\xe9.txt'), 'latin1'), '');
    symlinkSync(join(folder, 'elsewhere'), join(folder, 'out/bo.txt'));
    const args = ['bowling', 'grade', 'ada', 'bo', ...QUICK, '--feedback', 'out'];
    const { stderr, status } = await built(args, '', {}, folder);
    expect([stderr, status]).toEqual([expect.stringContaining('ada.txt: Cannot write it'), 1]);
    expect(readFileSync(join(folder, 'out/bo.txt'), 'utf8')).toContain('Passed');
    expect(existsSync(join(folder, 'elsewhere'))).toBe(false);
  },
);

test('two submissions with one name each get their own feedback', async () => {
  for (const path of ['monday/Cy', 'tuesday/cy'])
    mkdirSync(join(folder, path), { recursive: true });
  file('monday/Cy/main.js', RIGHT);
  file('tuesday/cy/main.js', says('John scored 0.'));
  const args = ['bowling', 'grade', 'monday/Cy', 'tuesday/cy', ...QUICK, '--feedback', 'both'];
  expect((await built(args, '', {}, folder)).stderr).toContain('"cy (2).txt"');
  expect(readFileSync(join(folder, 'both/Cy.txt'), 'utf8')).toContain('Passed');
  expect(readFileSync(join(folder, 'both/cy (2).txt'), 'utf8')).toContain('Failed');
});

test.each([
  [['hw_1_1_ann.js', 'hw_1_2_bo.js'], ['hw_1_1_ann.js', 'hw_1_2_bo.js'], []],
  [
    ['leeada_41_700_main.js', 'leeada_41_701_lane.js'],
    ['leeada'],
    [expect.stringMatching(/^2 paths .* the work of "leeada" alone/)],
  ],
])('the loose files %j are the submissions %j', async (files, names, told) => {
  const warnings = [];
  const paths = files.map((name) => file(name, RIGHT));
  const submissions = await submissionsIn(paths, (warning) => warnings.push(warning));
  expect([submissions.map(({ name }) => name), warnings]).toEqual([names, told]);
});
