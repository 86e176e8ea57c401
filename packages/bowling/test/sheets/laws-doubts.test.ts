// The laws of what the reader says when it is unsure, or wrong.
import { readSheet } from '@lab/bowling/sheets';
import * as fc from 'fast-check';
import { describe, expect } from 'vitest';
import { ballGames, between, exactly, hasSummary } from './generate/games.ts';
import { LAYOUTS, layoutsNamed, row, totalsOf } from './generate/layouts.ts';
import { pick, plainNames } from './generate/people.ts';
import {
  distinct,
  gamesOf,
  leagues,
  linesOf,
  sheetOf,
  tableOf,
  withColumn,
} from './generate/sheets.ts';
import { expectGames, law, outcomeOf } from './law.ts';

const SERIES = layoutsNamed('columns of totals');

describe('a doubt is spoken', () => {
  const unclear = fc
    .tuple(leagues(SERIES), exactly(2, exactly(5, between(100, 250))))
    .filter(
      ([{ bowlers }, [one, two]]) =>
        !hasSummary(bowlers.map((bowler, at) => [...totalsOf(bowler), one[at], two[at]])),
    )
    .map(([league, [one, two]]) => {
      const columns = [
        { heading: 'Kwanza', cells: one },
        { heading: 'Pili', cells: two },
      ];
      const others = league.bowlers.flatMap(({ name }, at) =>
        [one[at], two[at]].map((total) => `${name} ${total}`),
      );
      return { ...sheetOf(league, columns.reduce(withColumn, tableOf(league))), others };
    });
  law('columns that look like games count, or a notice says how to choose', unclear, (sheet) => {
    const { games, notices } = outcomeOf(readSheet(sheet.rows));
    if (games.join() === [...sheet.games, ...sheet.others].sort().join()) return;
    expect([games, notices]).toEqual([sheet.games, expect.stringContaining('`gameColumns`')]);
  });

  const rivals = fc
    .tuple(leagues(SERIES, plainNames), distinct(5, plainNames), between(0, 1))
    .map(([league, cells, place]) => {
      const unnamed = { ...league, words: { ...league.words, name: 'Jina' } };
      return sheetOf(unnamed, withColumn(tableOf(unnamed), { heading: 'Mtu', cells, place }));
    });
  law('a second candidate for the names gives a notice', rivals, (sheet) => {
    const { games, notices } = outcomeOf(readSheet(sheet.rows));
    expect(games).toHaveLength(sheet.games.length);
    expect(notices).toContain('`nameColumn`');
    expect(notices).not.toContain('--');
  });

  const absences = fc
    .tuple(leagues(SERIES), pick(['Vacant', 'Vacant 2', 'Blind', 'Cy (absent)']))
    .map(([league, name]) => {
      const blind = row(name, ...league.bowlers[0].games.map(() => 137));
      return { ...sheetOf(league, tableOf(league).toSpliced(2, 0, blind)), name };
    });
  law('an absence with scores is named', absences, (sheet) =>
    expect(expectGames(sheet).skipped).toContainEqual({
      kind: 'skipped',
      line: linesOf(sheet, 'games')[1],
      reason: 'absent',
      name: sheet.name,
    }),
  );

  const blocks = leagues(layoutsNamed('blocks with footers')).map((league) => sheetOf(league));
  law('a footer is named', blocks, (sheet) => {
    const { skipped } = outcomeOf(readSheet(sheet.rows));
    const hasScores = (line) => sheet.rows[line - 1].some((cell) => cell > 0);
    for (const line of linesOf(sheet, 'footer').filter(hasScores))
      expect(skipped.find((skip) => skip.line === line)?.name).toBe(sheet.rows[line - 1][0]);
  });
});

describe('a wrong reading is one refusal', () => {
  /** What makes each of a row's games impossible. */
  const FAULTS = {
    'columns of totals': '1O5',
    'a game to a row': '1O5',
    'a column of marks': 'X 99 X X X X X X X XXX',
    'ball columns': 9,
    'frame columns': '7X',
  };
  // No two of these totals add up to a third, so no row can be a footer.
  const highGames = between(151, 300).map((total) => ({ total }));

  /** Leagues of `length` rows, each of one bowler. */
  const long = (names, length) =>
    leagues(layoutsNamed(...names)).chain((league) => {
      const { layout, bowlers } = league;
      const count = layout.name.startsWith('columns of totals') ? 2 : 1;
      return exactly(length, exactly(count, layout.hasBalls ? ballGames : highGames)).map(
        (all) => ({
          ...league,
          isCarried: false,
          isSpaced: false,
          bowlers: all.map((games, at) => ({ name: bowlers[at % bowlers.length].name, games })),
        }),
      );
    });

  /** Sheets in which `faults` of `length` rows, evenly spread, cannot be read. */
  const spoiled = (sizes) =>
    sizes.chain(([faults, length]) =>
      long(Object.keys(FAULTS), length).map((league) => {
        const isFaulty = (at) => (at * faults) % length >= length - faults;
        const [header, ...rows] = tableOf(league);
        const spoil = ({ cells }) => row(...cells.fill(FAULTS[league.layout.name], 1));
        const table = [header, ...rows.map((own, at) => (isFaulty(at) ? spoil(own) : own))];
        const sheet = sheetOf(league, table);
        return {
          ...sheet,
          games: gamesOf({ ...league, bowlers: league.bowlers.filter((_, at) => !isFaulty(at)) }),
          faulty: linesOf(sheet, 'games').filter((_, at) => isFaulty(at)),
        };
      }),
    );

  function expectRefusal({ rows }) {
    const { games, problems } = outcomeOf(readSheet(rows));
    expect([games, problems]).toEqual([[], [expect.stringMatching(/ unknown-layout$/)]]);
  }

  // The header may or may not count as a row, so the sizes stay a row away from a third.
  const tooMany = between(21, 40).chain((faults) =>
    fc.tuple(fc.constant(faults), between(faults, 3 * faults - 2)),
  );
  law('if over 20 rows, and over a third, cannot be read', spoiled(tooMany), expectRefusal, 1 / 4);

  const few = fc.oneof(
    fc.tuple(between(15, 20), between(41, 50)),
    between(21, 30).chain((faults) => fc.tuple(fc.constant(faults), between(3 * faults + 1, 99))),
  );
  law(
    'but fewer faults are each a problem, and the other rows count',
    spoiled(few),
    (sheet) => {
      const { games, readings } = outcomeOf(readSheet(sheet.rows));
      const lines = readings.filter(({ kind }) => kind === 'problem').map(({ line }) => line);
      expect([games, [...new Set(lines)]]).toEqual([sheet.games, sheet.faulty]);
    },
    1 / 4,
  );

  const misadded = long(['columns of totals and their series', 'frame columns'], 50).map(
    (league) => {
      const misadd = ({ cells }, at) => row(...cells.with(-1, cells.at(-1) + 1 + (at % 7)));
      const table = tableOf(league).map((own, at) => (at % 2 ? misadd(own, at) : own));
      return sheetOf(league, table);
    },
  );
  law(
    'and a sum that disagrees does not count',
    misadded,
    (sheet) => {
      const { games, problems } = outcomeOf(readSheet(sheet.rows));
      expect(games).toEqual(sheet.games);
      expect(problems).toEqual(new Array(25).fill(expect.stringMatching(/-mismatch$/)));
    },
    1 / 8,
  );

  const templates = fc
    .tuple(leagues(LAYOUTS.filter(({ isList }) => isList)), between(0, 40), pick([false, true]))
    .map(([league, length, hasNames]) => {
      const [header, ...rows] = tableOf(league);
      const blank = (_, at) =>
        row(...header.cells.map(() => '').with(0, hasNames ? rows[at % rows.length].cells[0] : ''));
      const table = [header, ...Array.from({ length }, blank)];
      const cells = Array.from({ length }, (_, at) => at + 1);
      return sheetOf(league, withColumn(table, { heading: 'No', cells, place: 0 }));
    });
  law('an empty template is one message', templates, expectRefusal);
});
