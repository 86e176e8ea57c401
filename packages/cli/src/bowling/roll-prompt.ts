import { parseMove, type Game, type Move } from '@lab/bowling';
import type { Question } from '../input/dialogue.ts';
import { keyOf, type Key } from '../input/keys.ts';

export function rollQuestion(prompt: string, game: Game): Question<Move | Key> {
  return { prompt, parse: (answer) => keyOf(answer) ?? parseMove(game, answer), words: () => 1 };
}
