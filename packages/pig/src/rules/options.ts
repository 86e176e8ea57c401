import { fail, readChoice, readEach, readList, readRecord, readWhole, reject } from './errors.ts';
import { holdWins, isOver } from './game.ts';
import type { Game, GameOptions, Terms } from './types.ts';

export const MAX_GOAL = 1000;
const MAX_PLAYERS = 10;

export function readRules(
  { variant, goal = 100, winBy }: Record<string, unknown>,
  maxGoal: number,
): Terms {
  return {
    variant: readChoice('variant', variant, ['two-dice', 'one-die'] as const),
    goal: readWhole('goal', goal, 1, maxGoal),
    ...(readChoice('winBy', winBy, ['reaching', 'holding'] as const) === 'holding' && {
      winBy: 'holding',
    }),
  };
}

function readScores(value: unknown): number[] {
  const { length } = readList('scores', value);
  if (length < 2 || length > MAX_PLAYERS) {
    reject('The number of scores', length, `from 2 to ${MAX_PLAYERS}, one for each player`);
  }
  return readEach('scores', value, (score, index) =>
    readWhole(`scores[${index}]`, score, 0, Infinity),
  );
}

/** A win banks the turn total and ends the game on the winner's turn. */
function requirePossible(game: Game): void {
  const { goal, winBy, scores, current, turnTotal } = game;
  scores.forEach((score, index) => {
    if (index !== current && score >= goal) {
      reject(`scores[${index}]`, score, `below the goal of ${goal} unless that player is current`);
    }
  });
  if (winBy === 'holding') {
    if (turnTotal > 0 && isOver(game)) reject('turnTotal', turnTotal, '0 once the game is won');
  } else if (holdWins(game)) {
    const sum = `A score of ${scores[current]} and a turn total of ${turnTotal}`;
    fail('invalid-options', `${sum} must add up to less than the goal of ${goal}.`);
  }
}

/**
 * Starts a game, sets up a position, or validates and restores a stored game:
 * `newGame(JSON.parse(saved))`.
 * @throws `invalid-options` for a wrong type, an unknown key or a win that was not declared.
 */
export function newGame(options: GameOptions = {}): Game {
  const fields = readRecord('options', options, [
    'variant',
    'goal',
    'winBy',
    'scores',
    'current',
    'turnTotal',
  ]);
  const { scores: given = [0, 0], current = 0, turnTotal = 0 } = fields;
  const scores = readScores(given);
  const game: Game = {
    ...readRules(fields, MAX_GOAL),
    scores,
    current: readWhole('current', current, 0, scores.length - 1),
    turnTotal: readWhole('turnTotal', turnTotal, 0, Infinity),
  };
  requirePossible(game);
  return game;
}
