// A small league's season, and the sheets that hold it.
import { readLeague } from '@lab/bowling/league';
import { between } from './games.ts';
import { distinct } from './sheets.ts';

export const NAMES = ['Ada', 'Max Gross', 'Tom Bye', 'Di van der Berg'];
export const HEADER = ['Week', 'Lane', 'Team', 'Bowler', 'Game 1', 'Game 2', 'Game 3'];
export const sum = (numbers) => numbers.reduce((all, one) => all + one, 0);
export const upTo = (length) => Array.from({ length }, (_, at) => at + 1);

/** Three weeks of two teams. No game is as high as two others, so no row is a sum by chance. */
export const seasons = distinct(36, between(110, 219))
  .map((all) => upTo(12).map((row) => all.slice(3 * row - 3, 3 * row)))
  .map((all) =>
    all.map((games, at) => {
      const side = (at >> 1) % 2;
      return [
        (at >> 2) + 1,
        side + 1,
        ['Average Joes', 'Money Pot'][side],
        NAMES[at % 4],
        ...games,
      ];
    }),
  );
export const tab = (sheet, rows, more = {}) => ({ file: 'league.xlsx', sheet, rows, ...more });
export const leagueOf = (rows, options = {}) => readLeague([{ file: 'a.csv', rows }], options);
