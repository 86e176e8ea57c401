// The laws of what a row is: each is accounted for, and none is taken for a header or a footer by chance.
import { readSheet } from '@lab/bowling/sheets';
import * as fc from 'fast-check';
import { describe, expect } from 'vitest';
import { sum } from '../plain.ts';
import {
  ballGames,
  between,
  exactly,
  gameOf,
  marksOf,
  rollsOf,
  hasFooter,
  hasSummary,
} from './generate/games.ts';
import { LAYOUTS, layoutsNamed, totalsOf } from './generate/layouts.ts';
import { capitals, hostileNames, pick, plainNames } from './generate/people.ts';
import { distinct, leagues, linesOf, sheetOf } from './generate/sheets.ts';
import { expectGames, law, outcomeOf } from './law.ts';

describe('a league with plain names reads back as itself', () => {
  for (const layout of LAYOUTS) {
    const sheets = leagues([layout], plainNames).map((league) => sheetOf(league));
    law(layout.name, sheets, expectGames, 1 / 8);
  }
});

describe('every row is accounted for', () => {
  function lostLines(sheet, readings) {
    const seen = new Set([...readings.map(({ line }) => line), ...linesOf(sheet, 'header')]);
    const refusal = readings.find(({ code }) => code === 'unknown-layout');
    const refusedFrom = refusal ? (refusal.line ?? 1) : Infinity;
    return sheet.rows
      .flatMap((cells, at) => (cells.some((cell) => String(cell ?? '').trim()) ? [at + 1] : []))
      .filter((line) => !seen.has(line) && line < refusedFrom);
  }

  const sheets = leagues().map((league) => ({ ...sheetOf(league), spans: league.layout.spans }));
  law('in a sound sheet', sheets, (sheet) => {
    const { readings, games } = outcomeOf(readSheet(sheet.rows));
    // A row inside a game has no reading of its own, so the game must vouch for it.
    const inGames =
      sheet.spans && games.join() === sheet.games.join() ? linesOf(sheet, 'games') : [];
    expect(lostLines(sheet, readings).filter((line) => !inGames.includes(line))).toEqual([]);
  });

  const junk = fc.oneof(capitals, hostileNames, fc.nat(999), pick(['', '#REF!', 'X', '-', '?']));
  const slips = fc.array(fc.tuple(between(0, 99), between(0, 99), junk), { maxLength: 4 });
  const damaged = fc
    .tuple(leagues(LAYOUTS.filter(({ spans }) => !spans)), slips)
    .map(([league, made]) => {
      const sheet = sheetOf(league);
      for (const [row, column, cell] of made) {
        const cells = sheet.rows[row % sheet.rows.length];
        cells[column % (cells.length + 1)] = cell;
      }
      return sheet;
    });
  law('in a damaged sheet', damaged, (sheet) =>
    expect(lostLines(sheet, [...readSheet(sheet.rows)])).toEqual([]),
  );
});

describe('a row that reads as a whole game is no header', () => {
  const tenTimes = (write) => gameOf(Array.from({ length: 10 }, (_, frame) => write(frame)));
  // Balls that count, as the numbers of balls and frames do; or, with F and G for a miss, `F1`, `G2`.
  const counting = pick([
    tenTimes(() => [1, 2]),
    tenTimes((frame) => [0, Math.min(frame + 1, 9)]),
    tenTimes((frame) => [0, (frame % 3) + 1]),
    tenTimes((frame) => (frame < 2 ? [2 * frame + 1, 2 * frame + 2] : [Math.min(frame + 3, 9), 0])),
  ]);
  const lettered = (game, miss) =>
    marksOf(game).map((marks) => marks.replace(/^-/, miss).replace(/^[5-8]/, 'S$&'));
  const writers = pick([
    (name, game) => [name, ...rollsOf(game)],
    (name, game, miss) => [name, ...lettered(game, miss)],
    (name, game, miss) => [`${name}: ${lettered(game, miss).join(' ')}`],
    (name, game, miss) => `${name}: ${lettered(game, miss).join(', ')}`.split(','),
  ]);
  const sheets = fc
    .tuple(
      distinct(3, hostileNames),
      fc.oneof(counting, ballGames),
      fc.array(ballGames, { maxLength: 2 }),
      writers,
      pick(['-', 'F', 'G']),
    )
    .map(([names, first, rest, write, miss]) => ({
      rows: [first, ...rest].map((game, at) => write(names[at], game, miss)),
      games: [first, ...rest].map(({ total }, at) => `${names[at]} ${total}`).sort(),
    }));
  law('on the first line', sheets, expectGames);
});

describe('one coincidence is no evidence', () => {
  /** The last bowler's games in `columns` become the sums of those above. */
  function withSums(league, columns, lows) {
    const last = league.bowlers.length - 1;
    const totalAt = (bowler, column) =>
      bowler < last ? lows[bowler] + column : sum(lows.slice(0, last)) + last * column;
    const bowlers = league.bowlers.map(({ name, games }, bowler) => ({
      name,
      games: games.map((game, at) =>
        columns.includes(at) ? { total: totalAt(bowler, at) } : game,
      ),
    }));
    return { ...league, bowlers, isCarried: false };
  }
  const lows = exactly(3, between(60, 95));
  const sized = (names, games) =>
    leagues(layoutsNamed(...names).map((layout) => ({ ...layout, games, bowlers: [3, 4] })));
  const isPlain = (grid) => !hasFooter(grid) && !hasSummary(grid);

  const single = fc
    .tuple(sized(['a game to a row', 'columns of totals with no header'], [1, 1]), lows)
    .map(([league, totals]) => sheetOf(withSums(league, [0], totals)));
  law('with one game to a row, the sum is a bowler, with a notice', single, (sheet) =>
    expect(expectGames(sheet).notices).not.toBe(''),
  );

  const series = sized(['columns of totals', 'columns of totals and their series'], [2, 4]);
  const once = fc
    .tuple(series, between(0, 1), lows)
    .map(([league, column, totals]) => withSums(league, [column], totals))
    .filter(({ bowlers }) => isPlain(bowlers.map(totalsOf)))
    .map((league) => sheetOf(league));
  law('a row with one sum among its games is a bowler', once, expectGames);

  const always = fc
    .tuple(sized(['columns of totals'], [2, 2]), lows)
    .map(([league, totals]) => withSums(league, [0, 1], totals))
    .map((league) => ({
      rows: sheetOf(league).rows,
      games: sheetOf({ ...league, bowlers: league.bowlers.slice(0, -1) }).games,
    }));
  law('a row of two sums is a footer, whatever its label', always, expectGames);
});
