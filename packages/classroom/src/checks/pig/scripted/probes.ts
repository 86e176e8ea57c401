// The games that confirm the dialogue. They need next to no rules, and are easily spoiled: the human's
// dice are high and the computer's low, so a program that is out of step ends on another roll.
import type { Move } from '@lab/pig';
import { scriptOf, type Script, type Words } from './dialogue.ts';
import type { Side } from './games.ts';

/** More answers than any of these games has questions. */
const MANY_ANSWERS = 60;
const HUMAN_ROLL = 12;

/** The points of each roll. The computer's suit a program whose 20 or 100 is out by a point or two. */
interface Probe {
  /** How often the human rolls in each round. */
  readonly rolls: readonly number[];
  readonly computer: readonly number[];
  readonly winning: readonly number[];
}

/** Another dialogue can fit one game by chance. These two were searched for, so that none fits both. */
const PROBES: readonly Probe[] = [
  { rolls: [1, 1, 1, 2, 2], computer: [6, 5, 5, 6], winning: [4, 6, 11] },
  { rolls: [2, 1, 2, 1, 1], computer: [9, 8, 4], winning: [5, 7, 9] },
];

/** A roll with a 1 in it. It opens its side's first turn, so only the passing of the turn is relied on. */
export interface Mishap {
  readonly side: Side;
  readonly ones: Move;
}

export const times = <Item>(count: number, item: Item): Item[] => Array<Item>(count).fill(item);

function holdingAfter(rolls: readonly number[]): Move[] {
  return [...rolls.map((points): Move => [Math.floor(points / 2), Math.ceil(points / 2)]), 'hold'];
}

function movesOf({ rolls, computer, winning }: Probe, mishap?: Mishap): Move[] {
  const turns = rolls
    .flatMap((count, round) => [
      times(count, HUMAN_ROLL),
      round === rolls.length - 1 ? winning : computer,
    ])
    .map(holdingAfter);
  if (mishap?.side === 'human') turns[0] = [mishap.ones];
  else if (mishap) turns.splice(1, 0, [mishap.ones], holdingAfter([HUMAN_ROLL]));
  return turns.flat();
}

/** The human's turns differ in length, so every answer must come at its question. */
export function unevenGames(words: Words, mishap?: Mishap): Script[] {
  return PROBES.map((probe) => scriptOf(movesOf(probe, mishap), words));
}

/** Every answer is "hold", so it does not matter how many questions there are. */
export function gamesOfHolds(words: Words, mishap?: Mishap): Script[] {
  return PROBES.map((probe) => ({
    ...scriptOf(movesOf({ ...probe, rolls: probe.rolls.map(() => 1) }, mishap), words),
    answers: times(MANY_ANSWERS, words.hold),
  }));
}
