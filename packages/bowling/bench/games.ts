import { isOver, legalMoves, newGame, play, type Game } from '@lab/bowling';
import { seeded } from '../../../scripts/measure.ts';

/** Finished games by bowlers of every skill, so that no branch is easy to predict. */
export function variedGames(count: number): Game[] {
  const random = seeded(1);
  return Array.from({ length: count }, () => {
    const skill = random() * 0.7;
    let game = newGame();
    while (!isOver(game)) {
      const standing = legalMoves(game).length - 1;
      game = play(game, random() < skill ? standing : Math.floor(random() * (standing + 1)));
    }
    return game;
  });
}
