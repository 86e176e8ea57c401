import { cellOf, CELLS, neighbours } from '../rules/board.ts';
import { opponentOf, toMove } from '../rules/game.ts';
import type { Game } from '../rules/types.ts';
import { Cells } from './cells.ts';

/**
 * The board that a search moves on. It keeps the free cells twice: a byte each for asking about one,
 * and a bitboard for asking about all. A search passes the two pieces' cells along by itself.
 */
export class Position {
  readonly diagonals: boolean;
  /** For each cell, those one step away. */
  readonly steps: readonly (readonly number[])[];
  readonly isFree = new Uint8Array(CELLS);
  readonly free = new Cells();
  /** Where the side to move, and the other, stood when the search began. */
  readonly mover: number;
  readonly waiter: number;
  private readonly game: Game;
  private readonly front = new Cells();
  private readonly unseen = new Cells();

  constructor(game: Game) {
    const { movement } = game;
    this.game = game;
    this.diagonals = movement === 'king';
    this.steps = game.grid.map((_, cell) => neighbours(cell, movement));
    this.mover = cellOf(game[toMove(game)]);
    this.waiter = cellOf(game[opponentOf(toMove(game))]);
    this.reset();
  }

  /** Goes back to the start, wherever a search was stopped. */
  reset(): void {
    this.game.grid.forEach((blocked, cell) => {
      if (this.isFree[cell] === Number(blocked)) this.toggle(cell);
    });
  }

  /** Blocks a free cell, or frees it again. */
  toggle(cell: number): void {
    this.isFree[cell] ^= 1;
    this.free.toggle(cell);
  }

  exits(cell: number): number {
    let count = 0;
    for (const next of this.steps[cell]) count += this.isFree[next];
    return count;
  }

  /** Makes `region` the free cells that a piece on `from` could reach with the board to itself. */
  reach(from: number, region: Cells): Cells {
    const { front, unseen } = this;
    unseen.copy(this.free);
    front.set(0, 0, 0, 0).toggle(from);
    while (!front.step(front, unseen, this.diagonals).isEmpty()) unseen.remove(front);
    return region.copy(this.free).remove(unseen);
  }
}
