import type { ErrorCode } from '../rules/errors.ts';
import { check, legalMoves, play, winner } from '../rules/game.ts';
import { newGame } from '../rules/options.ts';
import type { GameRecord } from '../rules/replay.ts';
import type { Move, Side } from '../rules/types.ts';
import { nearMisses } from './near-misses.ts';
import { situations, type Situation } from './situations.ts';

/** A record, and what is true of the position after its moves. */
export interface Case extends GameRecord {
  /** The rule that a program has wrong if it fails here. */
  readonly name: string;
  /** `legalMoves` is in row-major order, and has no cheats. */
  readonly expected: { readonly legalMoves: readonly Move[]; readonly winner: Side | null };
  /** Moves that must be refused, each tried alone. */
  readonly refused: readonly { readonly move: Move; readonly code: ErrorCode }[];
}

function caseOf({ name, start, moves = [] }: Situation): Case {
  const game = moves.reduce(play, newGame(start));
  // Whole numbers only, so that a typed language can read every move.
  const tries = nearMisses(game, true).filter(({ col }) => Number.isInteger(col));
  const distinct = new Map(tries.map((move) => [JSON.stringify(move), move]));
  const { movement, player, computer, computerFirst } = newGame(start);
  return {
    name,
    game: 'entrap',
    // The defaults are spelled out, so that a program need not know them.
    start: {
      movement,
      player: { row: player.row, col: player.col },
      computer: { row: computer.row, col: computer.col },
      computerFirst,
    },
    moves,
    expected: { legalMoves: legalMoves(game), winner: winner(game) ?? null },
    refused: [...distinct.values()].flatMap((move) => {
      const refusal = check(game, move);
      return refusal ? [{ move, code: refusal.code }] : [];
    }),
  };
}

/**
 * A fixed list of tests for a program that plays Entrap: each edge and corner, cheats and endings,
 * first for kings and then for orthogonal pieces. Every case starts on an empty board.
 */
export function cases(): Case[] {
  return [...situations('king'), ...situations('orthogonal')].map(caseOf);
}
