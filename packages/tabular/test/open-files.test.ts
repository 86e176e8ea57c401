import { openFiles, Unreadable } from '@lab/tabular';
import { expect, test } from 'vitest';
import { refusal, rowsOf, sheetsOf } from './read.ts';

test.each([
  ['It is empty', '\ufeff \n'],
  ['save it as .xlsx or CSV', '\xd0\xcf\x11\0\0'],
  ['binary file', '%PDF-1.7'],
  ['`encoding` utf-16le', Buffer.from('name,score', 'utf16le')],
  ['longer than 1 MiB', `a\n${'7'.repeat(2 ** 20 + 1)}`],
  ['"klingon" is not an encoding', 'a,b', { encoding: 'klingon' }],
  ['"iso-2022-kr" is not an encoding', 'a,b', { encoding: 'iso-2022-kr' }],
  ['no tabs. Leave out `sheet`', 'a,b', { sheet: 'May' }],
  ['JSON and YAML', '[{"rolls": [10]}]', {}, 'unknown-layout'],
  ['JSON and YAML', 'games:\n  - bowler: Al', {}, 'unknown-layout'],
])('refuses: %s', async (words, content, options = {}, code = undefined) => {
  await expect(rowsOf(content, options)).rejects.toMatchObject(refusal(words, code));
});

test('the limits are 1 MiB for a line and 200 MB for a file', async () => {
  expect(await rowsOf(`${'7'.repeat(2 ** 20)}\na`)).toHaveLength(2);
  await expect(sheetsOf(new Uint8Array(200e6 + 1))).rejects.toMatchObject(refusal('200 MB'));
});

test('a file that cannot be read spoils no other, and progress spans them all', async () => {
  const shares = [];
  const reads = [
    () => Promise.reject(new Unreadable('Gone.')),
    () => undefined,
    () => Buffer.from('a,b\n'.repeat(8192)),
    () => Buffer.from(''),
  ];
  const files = reads.map((read, at) => ({ name: `${at}.csv`, read }));
  const opened = await openFiles(files, { progress: (share) => shares.push(share) });
  expect(opened.map(({ problem }) => problem?.message)).toEqual([
    'Gone.',
    undefined,
    undefined,
    'It is empty.',
  ]);
  const sheets = opened.flatMap((one) => one.sheets);
  expect(sheets.map(({ file, rows }) => [file, [...rows].length])).toEqual([['2.csv', 8192]]);
  expect(shares).toEqual([2.5 / 4, 3 / 4]);
});

test("the caller's own error is not taken for the file's", async () => {
  const read = () => Promise.reject(new TypeError('Mine'));
  await expect(openFiles([{ name: 'a', read }])).rejects.toThrow('Mine');
});
