// Oversized input gets a result or a refusal that names the limit, in a small heap.
import { expect, test } from 'vitest';
import { file } from '../../folder.ts';
import { built } from '../../lab.ts';
import { workbookClaiming } from '../../../../tabular/test/workbook.ts';

const names = (count) =>
  `name,score\n${Array.from({ length: count }, (_, index) => `Bowler ${index},${100 + (index % 199)}`).join('\n')}`;

test.each([
  [
    '20 MB of empty lines',
    () => `name,score\nAl,99${'\n'.repeat(20e6)}Bo,x`,
    1,
    ':20000002: "x" is not a total',
  ],
  ['one row, then 20 MB of empty lines', () => `Al 99${'\n'.repeat(20e6)}`, 0, '99'],
  ['50,000 names', () => names(50_000), 0, 'Bowler 49999'],
  ['more names than the limit', () => names(500_001), 1, 'limit of 500,000', 256],
  ['200,000 zero-width characters', () => `name,score\nAl${'\u200b'.repeat(200_000)},99`, 0, '99'],
  ['a workbook that unpacks past 200 MB', () => workbookClaiming(201e6), 1, 'more than 200 MB'],
])('%s', async (_, content, status, words, heap = 48) => {
  const env = { NODE_OPTIONS: `--max-old-space-size=${heap}` };
  const result = await built(['bowling', 'score', file('sheet', content())], '', env);
  expect([result.status, (result.stdout + result.stderr).includes(words)]).toEqual([status, true]);
});
