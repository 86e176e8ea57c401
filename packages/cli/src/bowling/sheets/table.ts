import type { Game } from '@lab/bowling';
import {
  isBlank,
  isDash,
  isFooter,
  isPlayed,
  tryGame,
  type Cells,
  type Finding,
  type Played,
  type RowReader,
} from './layout.ts';
import { nameColumns, tidyName } from './names.ts';
import { readTotal, totalColumns } from './totals.ts';

/** Where a layout keeps the balls of a game, and how it writes them. */
export interface Balls {
  readonly columns: readonly number[];
  /** Gets the cells of `columns`, which are not all blank. */
  readonly read: (cells: Cells) => Game;
}

function compare(played: Played, recorded: Finding): Finding[] {
  if (!isPlayed(recorded)) return [recorded];
  if (played.total === recorded.total) return [];
  const message = `The recorded total is ${recorded.total}, but the balls score ${played.total}.`;
  return [{ code: 'total-mismatch', message }];
}

/**
 * All that layouts with a header share: names, footers, and totals beside the balls or in their place.
 * @param games - One for each game in a row; none if there are only totals.
 * @param otherName - Finds the name in a sheet that has no column for it.
 */
export function tableReader(
  header: Cells,
  games: readonly Balls[],
  otherName?: (cells: Cells) => string,
): RowReader {
  const names = nameColumns(header);
  const totals = totalColumns(header).filter((column) =>
    games.every((balls) => !balls.columns.includes(column)),
  );
  const pick = (cells: Cells, columns: readonly number[]): string[] =>
    columns.map((column) => cells.at(column) ?? '');

  return (cells) => {
    const name = tidyName(
      names.length > 0 ? pick(cells, names).join(' ') : (otherName?.(cells) ?? ''),
    );
    if (isFooter(name ?? cells.find(Boolean))) return [];
    const recorded = pick(cells, totals).flatMap((cell) => readTotal(name, cell));
    // Dashes for balls are misses, unless the total is a dash too, as for an absent bowler.
    const absent = pick(cells, totals).some(isDash);
    const played = games.flatMap(({ columns, read }) => {
      const balls = pick(cells, columns);
      return balls.every((cell) => isBlank(cell) || (absent && isDash(cell)))
        ? []
        : [tryGame(name, () => read(balls))];
    });
    if (played.length + recorded.length > 0 && cells.slice(header.length).some(Boolean)) {
      const message = `The row has ${cells.length} cells but the header only ${header.length}, so its columns may have shifted.`;
      return [{ code: 'invalid-row', message }];
    }
    if (played.length === 0) return recorded;
    const [first] = played;
    if (games.length > 1 || totals.length > 1 || !isPlayed(first)) return played;
    return [first, ...recorded.flatMap((total) => compare(first, total))];
  };
}
