import type { ErrorCode } from '../rules/errors.ts';
import { check, isOver, play, winner } from '../rules/game.ts';
import { newGame } from '../rules/options.ts';
import type { GameRecord } from '../rules/replay.ts';
import type { Game, Move, Variant, WinBy } from '../rules/types.ts';
import { edgesOf, type Edge } from './edges.ts';

/** A record, and what is true of the game after its moves. */
export interface Case extends GameRecord {
  /** The dice, the way of winning, and the rule that a program has wrong if it fails here. */
  readonly name: string;
  readonly expected: {
    readonly scores: readonly number[];
    /** The player to move; in a finished game, the winner. */
    readonly current: number;
    readonly turnTotal: number;
    readonly winner: number | null;
  };
  /** Moves that must be refused next, each tried alone. */
  readonly refused: readonly { readonly move: Move; readonly code: ErrorCode }[];
}

/** Only holds and lists of whole numbers, so that a program in a typed language can try them all. */
function movesToTry(game: Game): Move[] {
  if (game.variant === 'one-die')
    return isOver(game) ? ['hold', [3]] : ['hold', [0], [7], [], [3, 4]];
  return isOver(game) ? ['hold', [3, 4]] : ['hold', [0, 3], [3, 0], [7, 3], [3, 7], [3], [3, 4, 5]];
}

function caseOf(variant: Variant, winBy: WinBy, [rule, moves, options]: Edge): Case {
  const first = newGame({ ...options, variant, winBy });
  const game = moves.reduce(play, first);
  const { scores, current, turnTotal } = game;
  return {
    name: `${variant}, won by ${winBy}: ${rule}`,
    game: 'pig',
    // The defaults are spelled out, so that a program need not know them.
    start: { variant, goal: first.goal, winBy, scores: [...first.scores], current: first.current },
    moves: moves.map((move) => (move === 'hold' ? move : [...move])),
    expected: { scores, current, turnTotal, winner: winner(game) ?? null },
    refused: movesToTry(game).flatMap((move) => {
      const refusal = check(game, move);
      return refusal ? [{ move, code: refusal.code }] : [];
    }),
  };
}

/**
 * A fixed list of tests for a program that plays Pig: the edges of each rule, for both kinds of
 * dice and both ways of winning. Every case starts with all scores at 0.
 */
export function cases(): Case[] {
  return (['two-dice', 'one-die'] as const).flatMap((variant) =>
    (['reaching', 'holding'] as const).flatMap((winBy) =>
      edgesOf(variant, winBy).map((edge) => caseOf(variant, winBy, edge)),
    ),
  );
}
