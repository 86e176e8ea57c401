import { isWhole, show } from '@lab/validate';
import { fail, readChance } from './errors.ts';
import type { Game, Roll, Variant } from './types.ts';

const FACES = [1, 2, 3, 4, 5, 6];

export const DICE: Readonly<Record<Variant, number>> = { 'two-dice': 2, 'one-die': 1 };

const isFace = (die: unknown): boolean => isWhole(die, 1, FACES.length);

export function isRoll(value: unknown, dice: number): value is Roll {
  // There are at most two dice, and `every` would pass over a hole.
  return (
    Array.isArray(value) && value.length === dice && isFace(value[0]) && isFace(value[dice - 1])
  );
}

// Every game's moves are these same rolls, so they are frozen.
const ONE_DIE: readonly Roll[] = FACES.map((die) => Object.freeze([die]));
const TWO_DICE: readonly Roll[] = FACES.flatMap((first) =>
  FACES.map((second) => Object.freeze([first, second])),
);

/** Every way that the dice can fall, all equally likely. */
export function allRolls(variant: Variant): readonly Roll[] {
  return variant === 'one-die' ? ONE_DIE : TWO_DICE;
}

export function pointsOf(roll: Roll): number {
  return roll.length === 1 ? roll[0] : roll[0] + roll[1];
}

export function onesIn(roll: Roll): number {
  return Number(roll[0] === 1) + Number(roll.length > 1 && roll[1] === 1);
}

/**
 * What a roll does: `add` to the turn total, `bust` (one 1: the turn total is lost) or `wipe-out`
 * (two 1s: the score is lost too).
 * @throws `invalid-move` unless `roll` is one or two dice.
 */
export function outcomeOf(roll: Roll): 'add' | 'bust' | 'wipe-out' {
  if (!Object.values(DICE).some((dice) => isRoll(roll, dice))) {
    fail('invalid-move', `A roll is one or two dice from 1 to 6, not ${show(roll)}.`);
  }
  const ones = onesIn(roll);
  if (ones === 0) return 'add';
  return ones === 1 ? 'bust' : 'wipe-out';
}

/**
 * A fair roll for the game's variant, with one call of `random` for each die.
 * @param random - Gives a number in [0, 1), as `Math.random` does.
 * @throws `invalid-options` if it gives anything else.
 */
export function rollDice(game: Game, random: () => number): Roll {
  const die = (): number => FACES[Math.floor(readChance(random) * FACES.length)];
  return DICE[game.variant] === 1 ? [die()] : [die(), die()];
}
