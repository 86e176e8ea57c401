// What a program asks and when, which the handout leaves open, and so what it is given for a game.
import { isOver, newGame, outcomeOf, play, type Move } from '@lab/pig';
import type { Input } from '../../checking/suite.ts';
import { count } from '../../terminal/text.ts';
import { narrate, result } from '../narration.ts';
import { GOAL, SIDES, type Side } from './games.ts';

/** A turn that a 1 or two 1s have ended. */
export type Mishap = `${Side} ${'bust' | 'wipe-out'}`;

/** The dice that are rolled as they are made, and count for nothing. */
export interface IdleDice {
  readonly count: number;
  readonly before: 'the game' | 'each turn' | 'each roll';
}

export interface Dialogue {
  /** What the human types to roll again, and to hold. */
  readonly roll: string;
  readonly hold: string;
  readonly first: Side;
  readonly idleDice: IdleDice;
  /** The answers to the questions before the game. */
  readonly opening: readonly string[];
  /** Whether it also asks before the first roll of each of the human's turns. */
  readonly asksToStart: boolean;
  /** What is typed at each pause. */
  readonly pauses: Readonly<Partial<Record<Mishap, string>>>;
  /** Ways to decline another game. Those that are not asked for do no harm. */
  readonly closing: readonly string[];
  readonly isOneAtATime: boolean;
}

export interface Script {
  readonly dice: readonly number[];
  readonly answers: readonly string[];
  /** A line for each move, turn by turn. */
  readonly turns: readonly string[][];
  /** What the loser would need for one more turn. */
  readonly spare: Pick<Script, 'dice' | 'answers'>;
}

/** No 1, so that a program that does play these dice is seen to. */
export const IDLE_FACE = 6;
const SPARE_TURN = {
  human: [[2, 2]],
  computer: [
    [6, 6],
    [6, 6],
  ],
};

export function plainDialogue([roll, hold]: readonly string[]): Dialogue {
  return {
    roll,
    hold,
    first: 'human',
    idleDice: { count: 0, before: 'the game' },
    opening: [],
    asksToStart: false,
    pauses: {},
    closing: [...new Set([hold, 'n', 'no'])],
    isOneAtATime: false,
  };
}

function idle({ idleDice }: Dialogue, before: IdleDice['before']): number[] {
  return idleDice.before === before ? Array<number>(idleDice.count).fill(IDLE_FACE) : [];
}

function spareTurn(loser: Side, dialogue: Dialogue): Script['spare'] {
  const rolls = SPARE_TURN[loser].flatMap((pair) => [...idle(dialogue, 'each roll'), ...pair]);
  const { roll, hold } = dialogue;
  // "Roll" would also accept another game, so it comes late, for a turn that starts on no other word.
  const answers = dialogue.asksToStart ? [hold, hold, hold, roll, hold] : [hold];
  return {
    dice: [...idle(dialogue, 'each turn'), ...rolls],
    answers: loser === 'human' ? answers : [],
  };
}

/** `moves` end with the winner's hold. */
export function scriptOf(moves: readonly Move[], dialogue: Dialogue): Script {
  const { roll, hold } = dialogue;
  const dice = idle(dialogue, 'the game');
  const answers = [...dialogue.opening];
  const turns: string[][] = [];
  let game = newGame({ goal: GOAL, current: SIDES.indexOf(dialogue.first) });
  moves.slice(0, -1).forEach((move, index) => {
    const side = SIDES[game.current];
    if (game.turnTotal === 0) {
      turns.push([]);
      dice.push(...idle(dialogue, 'each turn'));
      if (side === 'human' && dialogue.asksToStart) answers.push(roll);
    }
    if (move !== 'hold') {
      dice.push(...idle(dialogue, 'each roll'), ...move);
      const outcome = outcomeOf(move);
      const decision = moves[index + 1] === 'hold' ? hold : roll;
      const pause = outcome === 'add' ? undefined : dialogue.pauses[`${side} ${outcome}`];
      if (pause !== undefined) answers.push(pause);
      if (side === 'human' && outcome === 'add') answers.push(decision);
    }
    const next = play(game, move);
    turns[turns.length - 1].push(narrate(game, move, next, null));
    game = next;
    if (isOver(game)) turns.push([result(game, null)]);
  });
  return { dice, answers, turns, spare: spareTurn(SIDES[1 - game.current], dialogue) };
}

export function inputOf(
  { dice, answers }: Script['spare'],
  { closing, isOneAtATime }: Dialogue,
): Input {
  return {
    stdin: [...answers, ...closing].map((answer) => `${answer}\n`).join(''),
    env: { LAB_DICE: dice.join(',') },
    ...(isOneAtATime && { answers: 'one at a time' }),
  };
}

/** Each to follow "The program". */
export function habitsOf(dialogue: Dialogue): string[] {
  const { opening, idleDice } = dialogue;
  const dice = idleDice.count === 1 ? 'a die' : `${idleDice.count} dice`;
  const habits: [boolean, string][] = [
    [opening.length > 0, `asks ${count(opening.length, 'question')} before the game`],
    [idleDice.count > 0, `rolls ${dice} before ${idleDice.before}, to no effect`],
    [dialogue.first === 'computer', 'lets the computer move first'],
    [dialogue.asksToStart, 'asks before the first roll of a turn'],
    [Object.keys(dialogue.pauses).length > 0, 'pauses after a 1'],
    [dialogue.isOneAtATime, 'needs its answers one at a time'],
  ];
  return habits.filter(([isFound]) => isFound).map(([, habit]) => habit);
}
