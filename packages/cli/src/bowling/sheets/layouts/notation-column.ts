// A whole game's marks in one cell, under any heading.
import { parseGame, type Game } from '@lab/bowling';
import { columnsMatching } from '../headings.ts';
import type { HeadedLayout } from '../layout.ts';
import { looksLikeGame } from '../looks.ts';
import { nameColumns } from '../names.ts';
import { tableReader } from '../table.ts';
import { totalColumns } from '../totals.ts';

const NOTATION =
  /^(\w+ )?(marks|notation|frames|game|line|rolls|balls|throws|(score ?)?(sheet|card))( \d+)?$/;

export const notationColumn: HeadedLayout = (header, { scoring, sample }) => {
  // `Player 2` is a name, in a row whose marks are unreadable.
  const names = nameColumns(header).filter((column) => !/\d/.test(header[column]));
  const known = [names, totalColumns(header), columnsMatching(header, NOTATION)];
  if (known.flat().length === 0 || header.some((cell) => looksLikeGame(cell, 1))) return undefined;
  const read = ([marks]: readonly string[]): Game => parseGame(marks, { scoring });
  const games = header
    .map((_, column) => column)
    .filter((column) => header[column] !== '')
    .filter((column) => sample.some((cells) => looksLikeGame(cells.at(column) ?? '', 9)))
    .map((column) => ({ columns: [column], read }));
  return games.length > 0 ? tableReader(header, games) : undefined;
};
