// The plain dialogue: the human starts, and answers once after each of their rolls that adds points.
import { isOver, newGame, outcomeOf, play, type Game, type Move } from '@lab/pig';
import type { Input } from '../../suite.ts';
import { GOAL, SIDES } from './games.ts';

/** What the human types to roll again, and to hold. */
export interface Words {
  readonly roll: string;
  readonly hold: string;
}

export interface Supply {
  readonly dice: readonly number[];
  readonly answers: readonly string[];
}

export interface Script extends Supply {
  /** A line for each turn. */
  readonly turns: readonly string[];
  /** What the loser would need for one more turn. */
  readonly spare: Supply;
}

function tell(moves: readonly Move[], { current }: Game, after: Game): string {
  const steps = moves.map((move) => (move === 'hold' ? 'holds' : move.join('+'))).join(', ');
  const end = isOver(after) ? 'wins with' : 'has';
  return `The ${SIDES[current]} rolls ${steps}, and ${end} ${after.scores[current]}.`;
}

/** `moves` end with the winner's hold. */
export function scriptOf(moves: readonly Move[], { roll, hold }: Words): Script {
  const answers: string[] = [];
  const turns: string[] = [];
  let game = newGame({ goal: GOAL });
  let start = 0;
  moves.slice(0, -1).forEach((move, index) => {
    if (SIDES[game.current] === 'human' && move !== 'hold' && outcomeOf(move) === 'add')
      answers.push(moves[index + 1] === 'hold' ? hold : roll);
    const next = play(game, move);
    if (next.current !== game.current || isOver(next)) {
      turns.push(tell(moves.slice(start, index + 1), game, next));
      start = index + 1;
    }
    game = next;
  });
  const spare =
    SIDES[game.current] === 'human'
      ? { dice: [6, 6, 6, 6], answers: [] }
      : { dice: [2, 2], answers: [hold] };
  return { dice: moves.flatMap((move) => (move === 'hold' ? [] : move)), answers, turns, spare };
}

export function inputOf({ dice, answers }: Supply): Input {
  return {
    stdin: answers.map((answer) => `${answer}\n`).join(''),
    env: { LAB_DICE: dice.join(',') },
  };
}

/** It ends with ways to decline another game. Those that are not asked for do no harm. */
export function gameInputOf({ dice, answers }: Supply, { hold }: Words): Input {
  return inputOf({ dice, answers: [...answers, ...new Set([hold, 'n', 'no'])] });
}
