import { BOARDSIZE, CELLS, placeOf } from '../rules/board.ts';
import { MAX_CHEATS } from '../rules/game.ts';
import type { GameOptions, Move, Movement } from '../rules/types.ts';

export interface Situation {
  readonly name: string;
  readonly start?: Pick<GameOptions, 'movement' | 'player' | 'computer' | 'computerFirst'>;
  readonly moves?: readonly Move[];
}

/** A cell's number is its row and then its column. */
const BORDER = {
  'top edge': 4,
  'bottom edge': 94,
  'left edge': 40,
  'right edge': 49,
  'top left corner': 0,
  'top right corner': 9,
  'bottom left corner': 90,
  'bottom right corner': 99,
};

const steps = (...cells: number[]): Move[] => cells.map(placeOf);
const cheat = (cell: number): Move => ({ ...placeOf(cell), cheat: true });

function from(player: number, computer: number, computerFirst = false): Situation['start'] {
  return { player: placeOf(player), computer: placeOf(computer), computerFirst };
}

function stepping(): Situation[] {
  return [
    { name: 'a piece steps to a neighbouring cell, and no further' },
    { name: 'the computer moves after the player, and may not cheat', moves: steps(23) },
    { name: 'the computer may be the first to move', start: { computerFirst: true } },
    { name: 'the cell that the player left stays blocked', moves: steps(23, 76) },
    { name: 'the cell that the computer left stays blocked', moves: steps(23, 76, 24) },
    { name: "the other piece's cell is blocked", start: from(44, 45) },
    { name: "the other piece's trail is blocked", start: from(44, 46), moves: steps(45, 47) },
    ...Object.entries(BORDER).flatMap(([place, cell]) => [
      { name: `the player's steps stay on the board at the ${place}`, start: from(cell, 55) },
      {
        name: `the computer's steps stay on the board at the ${place}`,
        start: from(55, cell, true),
      },
    ]),
    {
      name: 'two blocks that touch at a corner stop only steps onto them',
      start: from(45, 54),
      moves: steps(44, 64),
    },
  ];
}

function cheating(): Situation[] {
  return [
    { name: 'a cheat jumps to any free cell', moves: [cheat(9), ...steps(76)] },
    { name: 'a cheat takes the turn', moves: [cheat(9)] },
    { name: 'the cell left by a cheat stays blocked', moves: [cheat(23), ...steps(76)] },
    {
      name: 'the player may cheat again and again',
      moves: [0, 9, 90].flatMap((cell, turn) => [cheat(cell), ...steps(76 - turn)]),
    },
  ];
}

function ending(): Situation[] {
  // One piece walks round the corner cell and into it, while the other keeps away.
  const cornering = steps(11, 76, 10, 75, 0, 74);
  return [
    {
      name: 'a player with no step loses, and no cheat rescues them',
      start: from(1, 77),
      moves: cornering,
    },
    { name: 'a computer with no step loses', start: from(77, 1, true), moves: cornering },
    {
      name: 'a piece with no step has not lost until its turn',
      start: from(1, 77),
      moves: cornering.slice(0, -1),
    },
    {
      name: 'a free diagonal is a way out for a king alone',
      start: from(1, 10),
      moves: steps(0, 20),
    },
  ];
}

/** From opposite corners, each piece snakes through its own half of the board. */
function snakes(turns: number, cheats = 0): Pick<Situation, 'start' | 'moves'> {
  const moves = Array.from({ length: turns }, (_, turn) => {
    const { row, col } = placeOf(Math.floor(turn / 2) + 1);
    const cell = row * BOARDSIZE + (row % 2 === 0 ? col : BOARDSIZE - 1 - col);
    if (turn % 2 === 1) return placeOf(CELLS - 1 - cell);
    return turn / 2 < cheats ? cheat(cell) : placeOf(cell);
  });
  return { start: from(0, CELLS - 1), moves };
}

function filling(): Situation[] {
  return [
    { name: 'the last free cell can be taken', ...snakes(CELLS - 3) },
    { name: 'on a full board, the side to move loses', ...snakes(CELLS - 2) },
    { name: `the player has ${MAX_CHEATS} cheats`, ...snakes(2 * MAX_CHEATS, MAX_CHEATS) },
  ];
}

/** What is worth testing, the simplest first. */
export function situations(movement: Movement): Situation[] {
  return [...stepping(), ...ending(), ...cheating(), ...filling()].map(
    ({ name, start, moves = [] }) => ({
      name: `${movement}: ${name}`,
      start: { ...start, movement },
      moves,
    }),
  );
}
