// The laws of what must never change the games: names, other columns, and order.
import { readSheet } from '@lab/bowling/sheets';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { between, exactly } from './generate/games.ts';
import { LAYOUTS, layoutsNamed } from './generate/layouts.ts';
import {
  capital,
  capitals,
  hostileNames,
  namelessColumns,
  pick,
  plainNames,
  textColumns,
  WORDS,
} from './generate/people.ts';
import {
  distinct,
  gamesOf,
  leagues,
  orders,
  sheetOf,
  shuffled,
  tableOf,
  withColumn,
} from './generate/sheets.ts';
import { expectGames, law, outcomeOf } from './law.ts';

const HEADED = LAYOUTS.filter(({ isHeaded }) => isHeaded);
const LISTS = LAYOUTS.filter(({ isList }) => isList);
const uncarried = (layouts) => leagues(layouts).map((league) => ({ ...league, isCarried: false }));

/** A name carries down only within its team, so a row with no name is given no other team. */
function withText(table, column) {
  const wider = withColumn(table, column);
  const [names, teams] = [table.names ?? 0, wider[0].cells.indexOf(column.heading)];
  const isCarried = (at) => at > 1 && table[at].cells[names] === '';
  const rows = wider.map((row, at) =>
    /Team|Club|Verein/.test(column.heading) && isCarried(at)
      ? { ...row, cells: row.cells.with(teams, '') }
      : row,
  );
  return Object.assign(rows, { names: teams <= names ? names + 1 : names });
}

/** The known words that change the games when they are written into a small table's middle row. */
const wordsThatMatter = (cellsOf) =>
  WORDS.filter((word) => {
    const [name, team, note] = cellsOf(word);
    const { games, problems } = outcomeOf(
      readSheet([
        ['Bowler', 'Team', 'Game 1', 'Game 2', 'Notes'],
        ['Ada', 'Owls', 181, 168, ''],
        [name, team, 136, 144, note],
        ['Cy', 'Owls', 201, 177, ''],
      ]),
    );
    const expected = ['Ada 181', 'Ada 168', `${name} 136`, `${name} 144`, 'Cy 201', 'Cy 177'];
    return problems.length > 0 || games.join() !== expected.sort().join();
  });

describe('names are opaque', () => {
  for (const layout of LAYOUTS.filter(({ isNameless }) => !isNameless)) {
    const sheets = leagues([layout]).map((league) => sheetOf(league));
    law(layout.name, sheets, expectGames, 1 / 4);
  }

  test('an initial before low totals is no foul', () => {
    const { games } = outcomeOf(readSheet([['Bo 90 130'], ['Ada F 21 60'], ['Cy 160 60']]));
    expect(games.slice(0, 2)).toEqual(['Ada F 21', 'Ada F 60']);
  });

  test('every known word may be a given name or a surname', () => {
    expect(wordsThatMatter((word) => [`Tom ${capital(word)}`, 'Owls', ''])).toEqual([]);
    expect(wordsThatMatter((word) => [`${capital(word)} Lee`, 'Owls', ''])).toEqual([]);
  });
});

describe('only the planned columns decide', () => {
  const extras = fc.uniqueArray(textColumns, {
    minLength: 1,
    maxLength: 3,
    selector: ({ heading }) => heading,
  });
  for (const layout of HEADED) {
    const sheets = fc
      .tuple(leagues([layout], plainNames), extras)
      .map(([league, columns]) => sheetOf(league, columns.reduce(withText, tableOf(league))));
    law(`teams, sponsors, notes and links beside ${layout.name}`, sheets, expectGames, 1 / 4);
  }

  test('every known word may be a team or a note', () => {
    expect(wordsThatMatter((word) => ['Bo', `${capital(word)} Squirrels`, ''])).toEqual([]);
    expect(wordsThatMatter((word) => ['Bo', capital(word), word])).toEqual([]);
  });

  // With no header, text between two games could be a second bowler, so it stands by the name.
  const beside = (layouts, columns) =>
    fc.tuple(leagues(layouts, plainNames), columns).map(([league, column]) => {
      const unnamed = { ...league, words: { ...league.words, name: 'Jina' } };
      return sheetOf(unnamed, withColumn(tableOf(unnamed), { ...column, place: column.place % 2 }));
    });
  const BARE = layoutsNamed('columns of totals with no header');

  law(
    'text changes no game where the names have no heading',
    beside(BARE, textColumns),
    (sheet) => {
      const totals = (games) => games.map((game) => game.split(' ').at(-1)).sort();
      const { games, problems } = outcomeOf(readSheet(sheet.rows));
      expect([totals(games), problems]).toEqual([totals(sheet.games), []]);
    },
  );

  law(
    'links, mail addresses and times are never names',
    beside([...BARE, ...layoutsNamed('columns of totals', 'ball columns')], namelessColumns),
    expectGames,
  );

  const MARKERS = [
    ['Absent', 1, 0],
    ['Absent', 'yes', ''],
    ['Blind', 1, 0],
    ['Ciego', 1, 0],
    ['Status', 'absent', ''],
    ['Status', 'Blind', 'paid'],
  ];
  const marked = fc
    .tuple(uncarried(LISTS), pick(MARKERS), between(0, 99), between(0, 99))
    .map(([league, [heading, yes, no], who, place]) => {
      const { name } = league.bowlers[who % league.bowlers.length];
      const table = tableOf(league);
      const cells = table.slice(1).map((row) => (row.cells[0] === name ? yes : no));
      const bowlers = league.bowlers.filter((bowler) => bowler.name !== name);
      return {
        ...sheetOf(league, withColumn(table, { heading, cells, place })),
        games: gamesOf({ ...league, bowlers }),
      };
    });
  law('a column marks absences if its heading says so', marked, expectGames);
});

describe('order is nothing', () => {
  const byColumn = fc
    .tuple(leagues(HEADED.filter(({ isFixed }) => !isFixed)), fc.option(textColumns), orders)
    .map(([league, column, order]) => {
      const table = column ? withText(tableOf(league), column) : tableOf(league);
      return sheetOf(
        league,
        table.map(({ role, cells }) => ({ role, cells: shuffled(cells, order) })),
      );
    });
  law('of columns', byColumn, expectGames);

  const byRow = fc.tuple(uncarried(LISTS), orders).map(([league, order]) => {
    const [header, ...rows] = tableOf(league);
    return sheetOf(league, [header, ...shuffled(rows, order)]);
  });
  law('of rows', byRow, expectGames);
});

describe('flags win', () => {
  const decoys = fc
    .tuple(exactly(5, hostileNames), exactly(5, between(60, 300)), exactly(5, between(60, 300)))
    .map(([names, first, second]) => [
      { heading: 'Player', cells: names },
      { heading: 'Partie 1', cells: first },
      { heading: 'Partie 2', cells: second },
    ]);
  const headingsFor = ({ layout }) => (layout.hasBalls ? fc.constant([]) : distinct(5, capitals));
  const isDecoy = (heading) => /^(Player|Partie)$/.test(heading);

  const sheets = leagues(
    layoutsNamed('columns of totals', 'a game to a row', 'a column of marks', 'ball columns'),
  )
    .chain((league) =>
      fc.tuple(
        fc.constant(league),
        fc.oneof(fc.constant([]), headingsFor(league)).filter((words) => !words.some(isDecoy)),
        decoys,
        pick([false, true]),
        pick([false, true]),
      ),
    )
    .map(([league, words, columns, areDecoysFirst, isByNumber]) => {
      const [{ role, cells }, ...rows] = tableOf(league);
      const headings = cells.map((heading, at) => words[at] ?? heading);
      const table = columns.reduce(
        (wider, column, at) =>
          withColumn(wider, { ...column, place: areDecoysFirst ? at : headings.length + at }),
        [{ role, cells: headings }, ...rows],
      );
      const [nameColumn, ...gameColumns] = headings.map((heading, at) =>
        isByNumber ? at + 1 + (areDecoysFirst ? columns.length : 0) : heading,
      );
      return { ...sheetOf(league, table), options: { nameColumn, gameColumns } };
    });
  law('over columns that look more like names and games', sheets, expectGames);
});
