// A game counts once.
import { readSheet, readSheets } from '@lab/bowling/sheets';
import * as fc from 'fast-check';
import { describe, expect } from 'vitest';
import { between, exactly } from './generate/games.ts';
import { LAYOUTS, layoutsNamed } from './generate/layouts.ts';
import { pick, teams } from './generate/people.ts';
import {
  isClear,
  leagues,
  linesOf,
  orders,
  sheetOf,
  shuffled,
  tableOf,
  withColumn,
} from './generate/sheets.ts';
import { expectGames, law, outcomeOf } from './law.ts';

const SERIES = layoutsNamed('columns of totals');
const EMPTY = new Array(48).fill('');
const GAP = { role: 'empty', cells: [] };

const readAll = (...sheets) =>
  readSheets(
    sheets.map(({ rows }, at) => ({ file: 'league.xlsx', sheet: `Tab ${at + 1}`, rows })),
    {},
  ).map(outcomeOf);

const copiedLines = ({ skipped }) =>
  skipped.filter(({ reason }) => reason === 'copy').map(({ line }) => line);

/** Pairs of a league and the same with its bowlers in another order. */
const ranked = (layouts) =>
  fc
    .tuple(leagues(layouts), orders)
    .map(([league, order]) => [league, { ...league, bowlers: shuffled(league.bowlers, order) }])
    .filter(([, copy]) => isClear(copy));

describe("opponents' columns are not the bowler's games", () => {
  const sheets = fc
    .tuple(
      leagues(layoutsNamed('columns of totals', 'a game to a row')),
      pick(['Opponent #', 'Opp #', '# Gegner']),
      exactly(4, exactly(7, between(60, 300))),
      exactly(7, teams),
    )
    .map(([league, pattern, totals, rivals]) => {
      const table = tableOf(league);
      const theirs = table[0].cells
        .slice(1)
        .map((heading, at) => ({ heading: pattern.replace('#', heading), cells: totals[at] }));
      const columns = [{ heading: 'Opponent', cells: rivals }, ...theirs];
      return sheetOf(league, columns.reduce(withColumn, table));
    });
  law('beside the games', sheets, expectGames);
});

describe('a table that repeats an earlier one is skipped, with a notice', () => {
  const below = ranked(LAYOUTS.filter(({ isHeaded, isSplit }) => isHeaded && !isSplit)).map(
    ([league, copy]) => sheetOf(league, [...tableOf(league), GAP, ...tableOf(copy)]),
  );
  law('below it', below, (sheet) => {
    const outcome = expectGames(sheet);
    const lines = linesOf(sheet, 'games');
    expect(copiedLines(outcome)).toEqual(expect.arrayContaining(lines.slice(lines.length / 2)));
    expect(outcome.notices).not.toBe('');
  });

  const beside = ranked(SERIES).map(([league, copy]) => {
    const right = tableOf(copy);
    return sheetOf(
      league,
      tableOf(league).map(({ role, cells }, at) => ({
        role,
        cells: [...cells, '', ...right[at].cells],
      })),
    );
  });
  law('beside it', beside, (sheet) => expect(expectGames(sheet).notices).not.toBe(''));

  // Other bowlers in a block or a panel would make it another table.
  const apart = fc
    .oneof(
      ranked(LAYOUTS.filter(({ isSplit }) => !isSplit)),
      leagues().map((league) => [league, league]),
    )
    .map((pair) => pair.map((league) => sheetOf(league)));
  law('on another sheet', apart, ([sheet, copy]) => {
    const [first, second] = readAll(sheet, copy);
    expect([first.games, first.problems, copiedLines(first)]).toEqual([sheet.games, [], []]);
    expect([second.games, second.problems]).toEqual([[], []]);
    expect(copiedLines(second)).toEqual(expect.arrayContaining(linesOf(copy, 'games')));
    expect(second.notices).not.toBe('');
  });

  const long = exactly(7, between(151, 300)).map((totals) => ({
    rows: [
      ['Bowler', 'Score'],
      // The limit is on cells, so empty ones reach it with few rows to read.
      ...Array.from({ length: 2100 }, (_, at) => [`Ada Lee${at}`, totals[at % 7], ...EMPTY]),
    ],
  }));
  law(
    'or, if it is too long to compare in advance, gets the notice alone',
    long,
    (sheet) => {
      const [first, second] = readAll(sheet, sheet);
      expect([first.games.length, second.games.length]).toEqual([2100, 2100]);
      expect([first.notices, second.notices === '']).toEqual(['', false]);
    },
    1 / 1000,
  );
});

describe('a table that differs is no copy', () => {
  const changes = pick([
    ({ games, name }) => ({ games, name: `${name}son` }),
    ({ games, name }) => ({ name, games: games.with(0, { total: (games[0].total % 299) + 1 }) }),
  ]);
  const pairs = fc
    .tuple(leagues(SERIES), changes)
    .map(([league, change]) => [
      league,
      { ...league, bowlers: league.bowlers.with(-1, change(league.bowlers.at(-1))) },
    ])
    // A bowler with no games could be renamed without changing any.
    .filter(([, other]) => isClear(other) && other.bowlers.at(-1).games[0].total > 0)
    .map((pair) => pair.map((league) => sheetOf(league)));
  law('by one name or one game', pairs, (sheets) =>
    expect(readAll(...sheets).map(({ games }) => games)).toEqual(sheets.map(({ games }) => games)),
  );

  law(
    'and one sheet reads the same alone as in a list',
    leagues().map((league) => sheetOf(league)),
    (sheet) => expect(readAll(sheet)[0].readings).toEqual([...readSheet(sheet.rows)]),
  );
});
