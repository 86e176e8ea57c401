import type { ErrorCode } from '../rules/errors.ts';
import { check, isOver } from '../rules/game.ts';
import { PINS } from '../rules/lane.ts';
import { formatGame } from '../rules/notation.ts';
import { newGame } from '../rules/options.ts';
import type { GameRecord } from '../rules/replay.ts';
import { scorecard } from '../rules/scorecard.ts';
import type { Game } from '../rules/types.ts';
import { namedGames } from './named.ts';
import { gamesForOtherSteps } from './steps.ts';

/** A record, and what is true of the game after its balls. */
export interface Case extends GameRecord {
  /** The rule that a scorer has wrong if it fails here, or else the game in notation. */
  readonly name: string;
  readonly moves: readonly number[];
  readonly expected: {
    /** `null` if the game is unfinished. */
    readonly score: number | null;
    /** One for each of the ten frames, which is `null` until that frame is settled. */
    readonly runningTotals: readonly (number | null)[];
  };
  /** Counts of pins that must be refused as the next ball, each tried alone. */
  readonly refused: readonly { readonly move: number; readonly code: ErrorCode }[];
}

function caseOf(name: string, game: Game): Case {
  const { frames, total, next } = scorecard(game);
  const tries = new Set(next ? [-1, next.standing + 1, PINS, PINS + 1] : [0, PINS]);
  return {
    name,
    game: 'bowling',
    start: {},
    moves: game.rolls,
    expected: {
      score: next ? null : total,
      runningTotals: frames.map(({ runningTotal }) => runningTotal),
    },
    refused: [...tries].flatMap((move) => {
      const refusal = check(game, move);
      return refusal ? [{ move, code: refusal.code }] : [];
    }),
  };
}

/**
 * A fixed list of tests for a traditional scorer, in counts of pins. Games named for one rule come
 * first. The rest complete the list: it has every count of pins on every ball of every frame, with
 * every bonus that can be owed there.
 */
export function cases(): Case[] {
  const named = namedGames();
  const finished = named.filter(({ game }) => isOver(game)).map(({ game }) => game.rolls);
  const others = gamesForOtherSteps(finished).map((rolls) => newGame({ rolls }));
  return [
    ...named.map(({ name, game }) => caseOf(name, game)),
    ...others.map((game) => caseOf(`every frame adds up in ${formatGame(game)}`, game)),
  ];
}
