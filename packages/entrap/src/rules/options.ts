import { BOARDSIZE, cellOf, CELLS, NUMOFPLAYERS, SYMBOLS } from './board.ts';
import { fail, readChoice, readEach, readList, readRecord, readWhole, reject } from './errors.ts';
import { MAX_CHEATS } from './game.ts';
import type { EPlayer, Game, GameOptions, Movement, Side } from './types.ts';

const KEYS = ['movement', 'grid', 'player', 'computer', 'computerFirst', 'turnCtr', 'cheatCtr'];
const STARTS = { player: { row: 2, col: 2 }, computer: { row: 7, col: 7 } };

export function readMovement(value: unknown): Movement {
  return readChoice('movement', value, ['king', 'orthogonal'] as const);
}

function readPiece(side: Side, value: unknown = STARTS[side]): EPlayer {
  const { row, col, symbol = SYMBOLS[side] } = readRecord(side, value, ['row', 'col', 'symbol']);
  if (typeof symbol !== 'string' || symbol === '') reject(`${side}.symbol`, symbol, 'some text');
  return {
    row: readWhole(`${side}.row`, row, 0, BOARDSIZE - 1),
    col: readWhole(`${side}.col`, col, 0, BOARDSIZE - 1),
    symbol,
  };
}

function readGrid(value: unknown = new Array(CELLS).fill(false)): boolean[] {
  const { length } = readList('grid', value);
  if (length !== CELLS) reject('The length of grid', length, String(CELLS));
  return readEach('grid', value, (cell, index) =>
    typeof cell === 'boolean' ? cell : reject(`grid[${index}]`, cell, 'true or false'),
  );
}

/**
 * Starts a game, sets up a position, or validates and restores a stored game:
 * `newGame(JSON.parse(saved))`. The pieces' cells are blocked for you.
 * @throws `invalid-options` for a wrong type, an unknown key, two pieces on one cell, or more
 * turns or cheats than the board allows.
 */
export function newGame(options: GameOptions = {}): Game {
  const fields = readRecord('options', options, KEYS);
  const movement = readMovement(fields.movement);
  const computerFirst = readChoice('computerFirst', fields.computerFirst, [false, true]);
  const player = readPiece('player', fields.player);
  const computer = readPiece('computer', fields.computer);
  if (cellOf(player) === cellOf(computer)) {
    const cell = `row ${player.row}, column ${player.col}`;
    fail('invalid-options', `The pieces need two different cells, but both are at ${cell}.`);
  }
  const grid = readGrid(fields.grid);
  grid[cellOf(player)] = grid[cellOf(computer)] = true;

  const { turnCtr: turns = 0, cheatCtr: cheats = 0 } = fields;
  const turnCtr = readWhole('turnCtr', turns, 0, grid.filter(Boolean).length - NUMOFPLAYERS);
  const playerTurns = computerFirst ? Math.floor(turnCtr / 2) : Math.ceil(turnCtr / 2);
  const cheatCtr = readWhole('cheatCtr', cheats, 0, Math.min(playerTurns, MAX_CHEATS));
  return { movement, grid, player, computer, computerFirst, turnCtr, cheatCtr };
}
