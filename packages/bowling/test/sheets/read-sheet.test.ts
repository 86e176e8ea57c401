// The library's own promises. The tests beside these read sheets of every kind through it.
import { formatGame, score, stats } from '@lab/bowling';
import { finishedGames } from '@lab/bowling/arbitraries';
import { bowlersOf, readSheet } from '@lab/bowling/sheets';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { codeOf } from '../../../../checks/refusal.ts';

test('numbers and nulls are cells, and every row is accounted for', () => {
  const rows = [
    ['Week 1'],
    [],
    ['Bowler', 'G1', 'G2'],
    ['Ada', 181, null],
    ['Bo', 0, 0],
    ['Cy', 301, null],
  ];
  expect([...readSheet(rows)]).toEqual([
    { kind: 'skipped', line: 1, reason: 'title' },
    { kind: 'table', line: 3, layout: 'totals', names: ['Bowler'], games: ['G1', 'G2'] },
    { kind: 'game', line: 4, name: 'Ada', total: 181, game: null },
    { kind: 'skipped', line: 5, reason: 'absent' },
    { kind: 'problem', line: 6, code: 'invalid-total', message: expect.stringContaining('301') },
  ]);
});

test('it is lazy', () => {
  let taken = 0;
  function* endless() {
    yield ['Name', 'Score'];
    for (;;) yield [`Bowler ${++taken}`, 150];
  }
  const [, first] = readSheet(endless());
  expect(first).toMatchObject({ name: 'Bowler 1', total: 150 });
  expect(taken).toBeLessThan(250);
});

test.each([
  [[], { colour: 1 }],
  [[], { nameColumn: 0 }],
  [[], { gameColumns: [] }],
  [[], { scoring: 'x' }],
  ['a,b', {}],
  [null, {}],
])('bad arguments are refused at once (%#)', (rows, options) =>
  expect(codeOf(() => readSheet(rows, options))).toBe('invalid-options'),
);

test('no sheet makes it throw, and no row is lost', () => {
  const words = [
    'Name',
    'Game 1',
    'Game 2',
    'Total',
    'Score',
    'Frame',
    'Ada',
    'Bo:',
    'X',
    '7/',
    '-',
    '',
    'Hdcp',
    '150 160',
    'XXXXXXXXXXXX',
    'Ada 1',
  ];
  const cell = fc.oneof(
    fc.constantFrom(...words),
    fc.nat(12),
    fc.nat(320),
    fc.string(),
    fc.constant(null),
  );
  const options = fc.record(
    { nameColumn: fc.constantFrom(1, 'Name'), gameColumns: fc.constant([2, 3]) },
    { requiredKeys: [] },
  );
  const law = fc.property(
    fc.array(fc.array(cell, { maxLength: 6 }), { maxLength: 9 }),
    options,
    (rows, chosen) => {
      const lines = new Set(Array.from(readSheet(rows, chosen), ({ line }) => line));
      const lost = rows.filter(
        (cells, row) => !lines.has(row + 1) && cells.some((cell) => String(cell ?? '').trim()),
      );
      expect(lost).toEqual([]);
    },
  );
  fc.assert(law, { numRuns: Number(process.env.RUNS ?? 2000) });
});

test("a bowler's stats are those of their games", () => {
  const law = fc.property(fc.array(finishedGames(), { minLength: 1 }), (games) => {
    const rows = games.map((game, index) => [`${index % 2 ? 'ADA' : 'Ada'}: ${formatGame(game)}`]);
    expect(bowlersOf(readSheet(rows))).toEqual([
      { name: 'Ada', rank: 1, highSeries: null, stats: stats(games) },
    ]);
    expect(stats(games).pinfall).toBe(games.reduce((sum, game) => sum + score(game), 0));
  });
  fc.assert(law);
});

test('equal averages share a rank, and a row may hold several series', () => {
  const rows = [
    ['Name', 'G1', 'G2', 'G1', 'G2'],
    ['Al', 100, 110, 150, 120],
    ['Bo', 120, 120, null, null],
    ['Cy', 99, 101, 90, 70],
  ];
  expect(
    bowlersOf(readSheet(rows)).map(({ name, rank, highSeries }) => [name, rank, highSeries]),
  ).toEqual([
    ['Al', 1, 270],
    ['Bo', 1, 240],
    ['Cy', 3, 200],
  ]);
});
