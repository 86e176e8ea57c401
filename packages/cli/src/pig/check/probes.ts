// The games on which a dialogue is learned. They need next to no rules, and are easily spoiled: the
// human's dice are high and the computer's low, so a program that is out of step ends on another roll.
import type { Move } from '@lab/pig';
import type { Input } from '../../checking/suite.ts';
import {
  IDLE_FACE,
  inputOf,
  scriptOf,
  type Dialogue,
  type Mishap,
  type Script,
} from './dialogue.ts';

/** More answers than any of these games has questions, and than it takes to win by fives. */
export const MANY_ANSWERS = 30;
/** Enough for a game's turns, but not for a human who is given the computer's rolls as well. */
const FEW_ANSWERS = 14;
/** Too few dice for a game, but enough for its first questions; and more than the answers can use. */
export const DICE = { few: 12, many: 600 };

/** The points of each roll. The computer's suit a program whose 20 or 100 is out by a point or two. */
interface Probe {
  /** How often the human rolls in each round. */
  readonly rolls: readonly number[];
  readonly computer: readonly number[];
  readonly winning: readonly number[];
}

/** A wrong guess can fit one game by chance. These two were searched for, so that none fits both. */
const PROBES: readonly Probe[] = [
  { rolls: [1, 1, 1, 2, 2], computer: [6, 5, 5, 6], winning: [4, 6, 11] },
  { rolls: [2, 1, 2, 1, 1], computer: [9, 8, 4], winning: [5, 7, 9] },
];
const HUMAN_ROLL = 2 * IDLE_FACE;

export const times = <Item>(count: number, item: Item): Item[] => Array<Item>(count).fill(item);

function facesFor(points: number): [number, number] {
  return [Math.floor(points / 2), Math.ceil(points / 2)];
}

function holdingAfter(rolls: readonly number[]): Move[] {
  return [...rolls.map(facesFor), 'hold'];
}

/** If the computer starts, the human's first turn is left out. */
function turnsOf({ rolls, computer, winning }: Probe, { first }: Dialogue): Move[][] {
  return rolls
    .flatMap((count, round) => [
      times(count, HUMAN_ROLL),
      round === rolls.length - 1 ? winning : computer,
    ])
    .slice(first === 'human' ? 0 : 1)
    .map(holdingAfter);
}

/** Every answer is "hold", so it does not matter how many questions there are. */
export function gamesOfHolds(dialogue: Dialogue): Script[] {
  return PROBES.map((probe) => {
    const turns = turnsOf({ ...probe, rolls: probe.rolls.map(() => 1) }, dialogue);
    const script = scriptOf(turns.flat(), dialogue);
    return { ...script, answers: [...script.answers, ...times(MANY_ANSWERS, dialogue.hold)] };
  });
}

/** A game of holds that need not keep the rules, from the points of its rolls. The computer wins. */
export function gameOn(rolls: readonly number[], dialogue: Dialogue): Script {
  return {
    dice: [...times(dialogue.idleDice.count, IDLE_FACE), ...rolls.flatMap(facesFor)],
    answers: [...dialogue.opening, ...times(FEW_ANSWERS, dialogue.hold)],
    turns: [],
    spare: { dice: [], answers: [] },
  };
}

/** Where "hold" passes a turn up unrolled, the computer has all the dice. */
export function gamesOfPasses(dialogue: Dialogue): Script[] {
  return PROBES.map(({ rolls, computer, winning }) =>
    gameOn([...times(rolls.length - 1, computer).flat(), ...winning], dialogue),
  );
}

/** The human's turns differ in length, so every answer must come at its question. */
export function unevenGames(dialogue: Dialogue): Script[] {
  return PROBES.map((probe) => scriptOf(turnsOf(probe, dialogue).flat(), dialogue));
}

/** It comes before its side has a point to lose, so only the passing of the turn is relied on. */
export function gameWith(mishap: Mishap, dialogue: Dialogue): Script {
  const turns = turnsOf(PROBES[0], dialogue);
  const ones = mishap.endsWith('bust') ? [1, 2] : [1, 1];
  const place = mishap.startsWith(dialogue.first) ? 0 : 1;
  if (mishap.startsWith('human')) turns[place] = [ones];
  else turns.splice(place, 0, [ones], holdingAfter([HUMAN_ROLL]));
  return scriptOf(turns.flat(), dialogue);
}

/** The opening, and then one word to every question, on dice that always make five. */
export function always(
  word: string,
  dice: number,
  dialogue: Dialogue,
  count = MANY_ANSWERS,
): Input {
  const faces = Array.from({ length: dice }, (_, die) => 2 + (die % 2));
  return inputOf({ dice: faces, answers: [...dialogue.opening, ...times(count, word)] }, dialogue);
}
