// Where marks go: the table, the CSV, the gradebook, the feedback and --output.
import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { course, RIGHT } from '../grading.ts';
import { lab } from '../lab.ts';

const WRONG = "console.log('John scored 0.');";
const CLASS = {
  'class.zip': {
    'ada_LATE_11_1_lab.js': WRONG,
    'ada_LATE_11_2_lab-1.js': RIGHT,
    'bo_12_3_essay.pdf': '%PDF',
    'cy_13_4_lab.js': WRONG,
  },
  'book.csv': 'Student,ID,Lab (7)\nPoints Possible,,100\nAda,11,\nBo,12,\nCy,13,9\n',
};
const BOOK = ['class.zip', '--gradebook', 'book.csv', '--column', 'Lab'];

test('rows with no mark come first, under a line that counts them', async () => {
  expect((await course(CLASS).grade(['class.zip'])).stdout).toMatch(
    /^No mark for 1 of 3 submissions.*\n\n.*\nbo +no mark\nada \(late\) +1 +1\/1 +lab-1.js\ncy +- +0\/1 +lab.js\n[^]*\nbo: It has no program/,
  );
});

test('namesakes show their ids, in the table and in its remarks', async () => {
  const files = { 'kimpat_11_1_lab.js': RIGHT, 'kimpat_12_2_essay.pdf': '%PDF' };
  expect((await course({ 'class.zip': files }).grade(['class.zip'])).stdout).toMatch(
    /\nkimpat \(12\) +no mark\nkimpat \(11\) +1 [^]*\nkimpat \(12\): It has no program/,
  );
});

test('no mark is an empty cell in the CSV', async () => {
  const { stdout } = await course(CLASS).grade(['class.zip', '--csv']);
  expect(Papa.parse(stdout.trim()).data).toEqual([
    ['name', 'points', 'out of', 'no-players', 'cause', 'file'],
    ['ada', '1', '1', '1', '', 'lab-1.js'],
    ['bo', '', '1', '', expect.stringContaining('no program'), ''],
    ['cy', '0', '1', '0', '', 'lab.js'],
  ]);
});

test("the gradebook gets marks out of its own full mark, and keeps the teacher's", async () => {
  const { grade, read } = course(CLASS);
  expect(await grade([...BOOK, '--output', 'new/marks.csv'])).toMatchObject({
    stdout: '',
    status: 0,
  });
  expect(read('new/marks.csv')).toContain('Ada,11,100\nBo,12,\nCy,13,9\n');
  expect((await grade([...BOOK, '--overwrite'])).stdout).toContain('Ada,11,100\nBo,12,\nCy,13,0\n');
});

test('an unclear topic is no mark', async () => {
  const odd = course({ 'a.js': "console.log('?')" });
  const { stdout } = await lab(['pig', 'grade', join(odd.root, 'a.js'), '--json', '--no-sandbox']);
  expect(JSON.parse(stdout).submissions).toMatchObject([
    { built: true, points: null, cause: 'Unclear: every topic.' },
  ]);
});

test.each([[[]], [['--csv']], [['--json']]])(
  '--output holds what stdout would: %j',
  async (flags) => {
    const { grade, read, root } = course(CLASS);
    await grade(['class.zip', ...flags, '--output', 'out']);
    expect(read('out')).toBe((await grade(['class.zip', ...flags])).stdout);
    expect(readdirSync(root).sort()).toEqual(['book.csv', 'class.zip', 'out']);
  },
);

test.each([
  [[...BOOK, '--output', './book.csv']],
  [[...BOOK, '--output', 'link']],
  [['class.zip', '--output', 'class.zip']],
  [['ada', '--output', 'ada/ada.txt']],
  [['ada', '--feedback', 'ada']],
])('no input is replaced by %j', async (args) => {
  const { grade, read, root } = course({ ...CLASS, 'ada/a.js': RIGHT, 'ada/ada.txt': 'mine' });
  symlinkSync('book.csv', join(root, 'link'));
  expect(await grade(args)).toMatchObject({
    stderr: expect.stringContaining('one of the inputs'),
    status: 2,
  });
  expect([read('book.csv'), read('ada/ada.txt')]).toEqual([CLASS['book.csv'], 'mine']);
});

test('feedback starts with the name, id, lateness and mark', async () => {
  const { grade, read } = course(CLASS);
  await grade(['class.zip', '--feedback', 'out']);
  expect(read('out/ada.txt')).toMatch(
    /^Name: ada\nID: 11\nLate: yes\nMark: 1\/1\nFile: lab-1.js\n\nok /,
  );
  expect(read('out/bo.txt')).toMatch(
    /^Name: bo\nID: 12\nLate: no\nMark: no mark\. It has no program/,
  );
});

test('names stay text in the table, the CSV and the names of files', async () => {
  const names = ['=$(touch x)\x1b[2J', 'monday/Cy', 'tuesday/cy', 'nul'];
  const { grade, read, root } = course(
    Object.fromEntries(names.map((name) => [`${name}/a.js`, RIGHT])),
  );
  expect((await grade([...names, '--feedback', 'out'])).stdout).not.toContain('\x1b');
  expect(readdirSync(join(root, 'out')).sort()).toEqual([
    '=$(touch x).txt',
    'Cy.txt',
    'cy (2).txt',
    'nul_.txt',
  ]);
  expect(read('out/cy (2).txt')).toMatch(/^Name: cy\n/);
  expect(Papa.parse((await grade([names[0], '--csv'])).stdout).data[1][0]).toBe("'=$(touch x)");
});

test.runIf(process.platform === 'linux')(
  'a name that is not UTF-8 costs nothing, and feedback goes past a bad file and through no link',
  async () => {
    const { grade, read, root } = course({ 'ada/a.js': RIGHT, 'bo/a.js': RIGHT });
    mkdirSync(join(root, 'out/ada.txt'), { recursive: true });
    writeFileSync(Buffer.from(join(root, 'bo/caf\xe9.txt'), 'latin1'), '');
    symlinkSync(join(root, 'elsewhere'), join(root, 'out/bo.txt'));
    const { stderr, status } = await grade(['ada', 'bo', '--feedback', 'out']);
    expect([stderr, status]).toEqual([expect.stringContaining('ada.txt: Cannot write it'), 1]);
    expect(read('out/bo.txt')).toContain('Passed');
    expect(existsSync(join(root, 'elsewhere'))).toBe(false);
  },
);

test("a teacher's build and command run in a copy, and the originals are left alone", async () => {
  const { marks, read, root } = course({
    'ada/main.js': RIGHT,
    'ada/notes': 'mine',
    'bo/notes': '',
  });
  const build = ['--build', 'echo spoiled > notes; cp main.js built.js', '--feedback', 'out'];
  const { rows } = await marks(['ada', 'bo', ...build, '--', process.execPath, 'built.js']);
  expect(rows).toMatchObject([
    { built: true, points: 1 },
    { built: false, points: null },
  ]);
  expect(read('out/bo.txt')).toMatch(/\n\nThe build exited with status 1\.[^]*main\.js/);
  expect([readdirSync(join(root, 'ada')).sort(), read('ada/notes')]).toEqual([
    ['main.js', 'notes'],
    'mine',
  ]);
});

test.each([
  '. --gradebook b.csv',
  '. --out-of 20',
  '. --overwrite',
  '. --env A=b',
  '. --gradebook b.csv --column c --json',
  '-- ./bowling',
  '. --topics spare -- x',
  '. --topics ties=x -- x',
  '. --topics ties,ties -- x',
  '. --csv --json -- x',
])('grade %s is wrong usage', async (args) =>
  expect(await lab(`bowling grade ${args}`)).toMatchObject({ stdout: '', status: 2 }),
);
