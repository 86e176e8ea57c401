// Leagues in a layout, and the sheets that they make.
import * as fc from 'fast-check';
import { sum } from '../../plain.ts';
import {
  ballGames,
  between,
  exactly,
  hasFooter,
  hasSmallColumn,
  hasSummary,
  totalGames,
} from './games.ts';
import { HEADINGS, LAYOUTS, totalsOf } from './layouts.ts';
import { hostileNames, pick, teams } from './people.ts';

const TITLES = ['Friday league', 'Blind Squirrels league standings', 'Printed 12/25/26', ''];

export const distinct = (length, names) =>
  fc.uniqueArray(names, { minLength: length, maxLength: length });

/** A sum under no name at all could be a footer, even with one game to a row. */
function hasNamelessSum({ bowlers, isCarried }) {
  const totals = bowlers.flatMap(totalsOf);
  const isSum = (total, at) =>
    totals.some((_, from) => from < at - 1 && sum(totals.slice(from, at)) === total);
  return isCarried && totals.some(isSum);
}

/** Whether the contract allows only one reading of a league. */
export function isClear(league) {
  const { layout, bowlers } = league;
  if (!layout.admits(league)) return false;
  if (layout.hasBalls) return true;
  const grid = bowlers.map(totalsOf);
  return !(hasFooter(grid) || hasSummary(grid) || hasSmallColumn(grid) || hasNamelessSum(league));
}

function bowlersIn(layout, names) {
  const game = layout.hasBalls ? ballGames : totalGames(layout.least);
  return fc
    .tuple(between(...layout.bowlers), between(...layout.games))
    .chain(([count, length]) =>
      fc.tuple(distinct(count, names), exactly(count, exactly(length, game))),
    )
    .map(([named, games]) => named.map((name, at) => ({ name, games: games[at] })));
}

export const leagues = (layouts = LAYOUTS, names = hostileNames) =>
  pick(layouts).chain((layout) =>
    fc
      .record({
        layout: fc.constant(layout),
        bowlers: bowlersIn(layout, names),
        words: pick(HEADINGS),
        team: teams,
        titles: fc.subarray(TITLES),
        isVaried: pick([false, true]),
        isSpaced: pick([false, false, false, true]),
        isCarried: pick([false, layout.carries === true]),
        hasNumbers: pick([false, true]),
      })
      .filter(isClear),
  );

/** A league's rows, before titles and empty rows. */
export function tableOf(league) {
  const table = league.layout.write(league);
  if (!league.isCarried) return table;
  return table.map((row, at) =>
    at > 1 && row.cells[0] === table[at - 1].cells[0]
      ? { ...row, cells: row.cells.with(0, '') }
      : row,
  );
}

/** What the reader must find, as sorted `name total`. */
export const gamesOf = ({ layout, bowlers }) =>
  bowlers
    .flatMap(({ name, games }) =>
      games
        .filter(({ total }) => layout.hasBalls || total > 0)
        .map(({ total }) => `${layout.isNameless ? null : name} ${total}`),
    )
    .sort();

/** The `rows` to read, the role of each, and the `games` in them. */
export function sheetOf(league, table = tableOf(league)) {
  const empty = { role: 'empty', cells: [] };
  const all = [
    ...league.titles.map((title) => (title ? { role: 'title', cells: [title] } : empty)),
    ...table.flatMap((row) => (league.isSpaced ? [row, empty] : [row])),
  ];
  const cellOf = league.hasNumbers ? (cell) => (cell === '' ? null : cell) : String;
  return {
    layout: league.layout.name,
    rows: all.map(({ cells }) => cells.map(cellOf)),
    roles: all.map(({ role }) => role),
    games: gamesOf(league),
  };
}

export const linesOf = ({ roles }, role) =>
  roles.flatMap((own, at) => (own === role ? [at + 1] : []));

/** A table with one more column, at `place` or as near as it fits. */
export function withColumn(table, { heading, cells, place = table[0].cells.length }) {
  const column = place % (table[0].cells.length + 1);
  let taken = 0;
  const cellFor = (role) => (role === 'games' ? cells[taken++ % cells.length] : '');
  return table.map(({ role, cells: own }) => ({
    role,
    cells: own.toSpliced(column, 0, role === 'header' ? heading : cellFor(role)),
  }));
}

export const orders = exactly(31, between(0, 999));

export const shuffled = (items, order) =>
  items
    .map((item, at) => ({ item, key: order[at % order.length] }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
