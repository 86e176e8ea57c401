import { openFiles } from '@lab/tabular';
import { expect, test } from 'vitest';
import { workbook } from './workbook.ts';

async function tabsOf(states, options = {}) {
  const book = workbook({ Old: [['a']], 'R&D > 1': [['b']], New: [['c']] }, states);
  const [{ sheets }] = await openFiles([{ name: 'a.xlsx', read: () => book }], options);
  return sheets.map(({ hidden, rows }) => `${[...rows][0].cells[0]}${hidden ? ' hidden' : ''}`);
}

test('a hidden tab says so, unless it is picked', async () => {
  const states = { Old: 'hidden', 'R&D > 1': 'veryHidden' };
  expect(await tabsOf(states)).toEqual(['a hidden', 'b hidden', 'c']);
  expect(await tabsOf(states, { sheet: 'Old' })).toEqual(['a']);
  expect(await tabsOf({ ...states, New: 'hidden' })).toEqual(['a hidden', 'b hidden', 'c hidden']);
});
