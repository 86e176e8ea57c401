import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expandPatterns } from '../../src/input/patterns.ts';
import { file, folder } from '../folder.ts';
import { lab } from '../lab.ts';

const inFolder = (...names) => names.map((name) => join(folder, name));
const STARRED = process.platform === 'win32' ? [] : ['week*.txt'];

mkdirSync(join(folder, 'Fall [2024]/Ada'), { recursive: true });
for (const name of [
  'week10.csv',
  'week2.csv',
  'week1.csv',
  'week[1].csv',
  'week (1).txt',
  ...STARRED,
])
  file(name, 'Name,Game 1\nAda,100\n');
for (const name of ['bo.py', '.DS_Store']) file(`Fall [2024]/${name}`, '');

test.each([
  ['week[0-9]*.csv', ['week1.csv', 'week2.csv', 'week10.csv']],
  ['week?.csv', ['week1.csv', 'week2.csv']],
  ['*(1).txt', ['week (1).txt']],
  ['Fall [2024]/*', ['Fall [2024]/Ada', 'Fall [2024]/bo.py']],
  ['F*/*.py', ['Fall [2024]/bo.py']],
  ...['week[1].csv', 'missing.csv', ...STARRED].map((name) => [name, [name]]),
])('%s stands for %j', async (pattern, names) => {
  const words = await expandPatterns(['-', ...inFolder(pattern), 'hold20']);
  expect(words).toEqual(['-', ...inFolder(...names), 'hold20']);
});

test('a pattern reads as its files do', async () => {
  const score = (...names) => lab(['bowling', 'score', ...inFolder(...names)]);
  expect(await score('week?.csv')).toEqual(await score('week1.csv', 'week2.csv'));
});

test.each([
  'bowling score',
  'bowling league',
  'bowling grade',
  'bowling check',
  'pig grade',
  'pig check',
  'pig match',
  'entrap match',
])('lab %s names a pattern that matches nothing', async (command) => {
  const [pattern] = inFolder('no such folder/*.py');
  expect(await lab([...command.split(' '), pattern])).toEqual({
    status: 2,
    stdout: '',
    stderr: `No file matches "${pattern}".\n`,
  });
});

test.each([[[]], [['--']]])("a command's own arguments are left alone: %j", async (dashes) => {
  const { stderr } = await lab(['bowling', 'check', ...dashes, 'no-such-program', '*.none']);
  expect(stderr).toContain('Cannot start "no-such-program"');
});
