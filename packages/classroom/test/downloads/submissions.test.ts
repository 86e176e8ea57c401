import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { submissionsIn } from '../../src/downloads/submissions.ts';
import { zipOf } from '../../../cli/test/class.ts';
import { file, folder } from '../../../cli/test/folder.ts';

const empty = join(folder, 'empty');
mkdirSync(empty);

test.each([
  ['a missing path', [file('a.js', ''), join(folder, 'nonesuch')], 'no such file'],
  ['an empty zip', [file('empty.zip', zipOf({}))], 'no submission'],
  ['an empty folder', [empty], 'no submission'],
  ['only an index', [file('index.zip', zipOf({ 'lab/index.html': '' }))], 'no submission'],
])('%s is a mistake in the command', async (_, paths, cause) => {
  const message = expect.stringContaining(cause);
  await expect(submissionsIn(paths)).rejects.toMatchObject({ status: 2, message });
});

test("an empty folder or zip among several is a student's", async () => {
  expect(await submissionsIn([empty, file('bo.zip', zipOf({}))])).toMatchObject([
    { name: 'empty', files: [] },
    { name: 'bo.zip' },
  ]);
});

test.each([
  [['hw_1_1_ann.js', 'hw_1_2_bo.js'], ['hw_1_1_ann.js', 'hw_1_2_bo.js'], []],
  [['2024_10_ann.js', '2024_11_bo.js'], ['2024_10_ann.js', '2024_11_bo.js'], []],
  [
    ['leeada_41_700_main.js', 'leeada_41_701_lane.js'],
    ['leeada'],
    [expect.stringMatching(/^2 paths .* the work of "leeada" alone/)],
  ],
])('the loose files %j are the submissions %j', async (files, names, told) => {
  const warnings = [];
  const paths = files.map((name) => file(name, ''));
  const submissions = await submissionsIn(paths, (warning) => warnings.push(warning));
  expect([submissions.map(({ name }) => name), warnings]).toEqual([names, told]);
});
