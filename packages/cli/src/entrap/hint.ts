import { formatMove, type Game } from '@lab/entrap';
import { analyze } from '@lab/entrap/engine';

export function hint(game: Game): string {
  const { move, outcome } = analyze(game);
  const outlook = {
    win: ' It wins, whatever the computer does.',
    loss: ' Without a cheat, you lose to perfect play.',
    unknown: '',
  };
  return `Hint: move to ${formatMove(move)}.${outlook[outcome]}`;
}
