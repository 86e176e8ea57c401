import { readSheet, summarizeReadings } from '@lab/bowling/sheets';
import { expect, test } from 'vitest';
import { codeOf } from '../../../../checks/refusal.ts';

const HEADER = ['Name', 'Game 1', 'Game 2'];

test('tabs that are read alike are one table, with its titles and its skipped rows', () => {
  const tab = (sheet, pins) => ({
    sheet,
    readings: readSheet([
      ['Elm Lanes League 2031'],
      HEADER,
      ['Ada', pins, 150],
      ['Vacant', 120, 120],
    ]),
  });
  expect(summarizeReadings([tab('One', 101), tab('Two', 102)])).toEqual({
    tables: [
      {
        layout: 'totals',
        names: ['Name'],
        games: ['Game 1', 'Game 2'],
        skipped: 4,
        reasons: ['title', 'absent'],
        notices: [],
      },
    ],
    notCounted: [{ name: 'Vacant', reason: 'absent' }],
    emptyTabs: [],
    leftOut: [],
  });
});

test("a table's later notice replaces its earlier one, and an empty tab is no skipped row", () => {
  const table = { kind: 'table', line: 1, layout: 'totals', names: ['Name'], games: ['Score'] };
  const later = {
    ...table,
    notice: 'A. B.',
    doubts: [{ message: 'A.' }, { message: 'B.', line: 9 }],
  };
  const summary = summarizeReadings([
    { sheet: 'One', readings: [{ ...table, notice: 'A.' }, later] },
    { sheet: 'Notes', readings: [{ kind: 'skipped', line: 1, reason: 'sheet with no games' }] },
  ]);
  expect(summary).toMatchObject({
    tables: [{ skipped: 0, notices: [{ sheet: 'One', message: 'A. B.', hasLine: true }] }],
    emptyTabs: ['Notes'],
  });
});

test.each([[undefined], [[null]], [[{}]], [[{ readings: [null] }]]])('%j is refused', (tabs) => {
  expect(codeOf(() => summarizeReadings(tabs))).toBe('invalid-options');
});
