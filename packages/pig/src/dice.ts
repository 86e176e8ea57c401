import { isWhole, show } from '@lab/validate';
import { fail, readChance } from './errors.ts';
import type { Game, Roll, Variant } from './types.ts';

const FACES = [1, 2, 3, 4, 5, 6];

export const DICE: Readonly<Record<Variant, number>> = { 'two-dice': 2, 'one-die': 1 };

export function isRoll(value: unknown, dice: number): value is Roll {
  return (
    Array.isArray(value) &&
    value.length === dice &&
    Array.from<unknown>(value).every((die) => isWhole(die, 1, FACES.length))
  );
}

/** Every way that the dice can fall, all equally likely. */
export function allRolls(variant: Variant): Roll[] {
  if (variant === 'one-die') return FACES.map((die) => [die]);
  return FACES.flatMap((first) => FACES.map((second) => [first, second]));
}

export function pointsOf(roll: Roll): number {
  return roll.reduce((sum, die) => sum + die);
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
  const ones = roll.filter((die) => die === 1).length;
  if (ones === 0) return 'add';
  return ones === 1 ? 'bust' : 'wipe-out';
}

/**
 * A fair roll for the game's variant, with one call of `random` for each die.
 * @param random - Gives a number in [0, 1), as `Math.random` does.
 * @throws `invalid-options` if it gives anything else.
 */
export function rollDice(game: Game, random: () => number): Roll {
  return Array.from(
    { length: DICE[game.variant] },
    () => FACES[Math.floor(readChance(random) * FACES.length)],
  );
}
