import { show } from '@lab/validate';
import { allRolls, DICE, isRoll, onesIn, pointsOf } from './dice.ts';
import { PigError, type Refusal } from './errors.ts';
import type { Game, Move, Roll, Terms, Variant } from './types.ts';

const WITH_HOLD: Readonly<Record<Variant, readonly Move[]>> = {
  'two-dice': [...allRolls('two-dice'), 'hold'],
  'one-die': [...allRolls('one-die'), 'hold'],
};

/** Whether someone has won. */
export function isOver(game: Game): boolean {
  return game.scores[game.current] >= game.goal;
}

/** The winner's index, or `undefined` until the end. It may be 0, so do not test its truth. */
export function winner(game: Game): number | undefined {
  return isOver(game) ? game.current : undefined;
}

/** Whether the player to move would win by holding now. That takes `winBy: 'holding'`. */
export function holdWins({ goal, scores, current, turnTotal }: Game): boolean {
  return turnTotal > 0 && scores[current] + turnTotal >= goal;
}

/** The 36 (or 6) equally likely rolls, then `'hold'` if there are points to bank. */
export function legalMoves(game: Game): readonly Move[] {
  if (isOver(game)) return [];
  return (game.turnTotal > 0 ? WITH_HOLD[game.variant] : allRolls(game.variant)).slice();
}

export function gameOver(game: Game): Refusal {
  return { code: 'game-over', message: `The game is over: player ${game.current} has won.` };
}

/** Why `move` cannot be played, or `undefined` if it can. Never throws. */
export function check(game: Game, move: unknown): Refusal | undefined {
  if (isOver(game)) return gameOver(game);
  if (move === 'hold') {
    if (game.turnTotal > 0) return undefined;
    return {
      code: 'nothing-to-hold',
      message: 'There is nothing to hold: a turn starts with a roll.',
    };
  }
  if (isRoll(move, DICE[game.variant])) return undefined;
  const roll = game.variant === 'one-die' ? 'one die, like [3]' : 'two dice, like [3, 4]';
  const message = `A move is "hold" or a roll of ${roll}, each from 1 to 6, not ${show(move)}.`;
  return { code: 'invalid-move', message };
}

/**
 * The game after a roll or a hold.
 * @throws what {@link check} reports.
 */
export function play(game: Game, move: Move): Game {
  const refusal = check(game, move);
  if (refusal) throw new PigError(refusal);
  return move === 'hold' ? hold(game) : applyRoll(game, move);
}

function applyRoll(game: Game, roll: Roll): Game {
  const ones = onesIn(roll);
  if (ones === 1) return endTurn(game);
  if (ones === 2) return endTurn(withScore(game, 0));
  const { goal, scores, current } = game;
  const turnTotal = game.turnTotal + pointsOf(roll);
  const total = scores[current] + turnTotal;
  if (total >= goal && game.winBy !== 'holding') return withScore(game, total);
  return gameAt(game, scores, current, turnTotal);
}

function hold(game: Game): Game {
  return holdWins(game) ? bank(game) : endTurn(bank(game));
}

function bank(game: Game): Game {
  return withScore(game, game.scores[game.current] + game.turnTotal);
}

/** The player to move gets this score, and has nothing left at stake. */
function withScore(game: Game, score: number): Game {
  return gameAt(game, game.scores.with(game.current, score), game.current, 0);
}

function endTurn(game: Game): Game {
  return gameAt(game, game.scores, (game.current + 1) % game.scores.length, 0);
}

/** A position under the same terms. The keys are written out, since a spread slows every move. */
export function gameAt(
  { variant, goal, winBy }: Terms,
  scores: readonly number[],
  current: number,
  turnTotal: number,
): Game {
  return winBy === 'holding'
    ? { variant, goal, winBy, scores, current, turnTotal }
    : { variant, goal, scores, current, turnTotal };
}
