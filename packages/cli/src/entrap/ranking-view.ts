import { formatMove, toMove, type Game } from '@lab/entrap';
import type { RankedMove } from '@lab/entrap/engine';
import { drawCell, drawRanking, markOf, type Look } from './board-view.ts';

function verdictOf({ outcome, score }: RankedMove): string {
  const estimate = `not proven, score ${score > 0 ? '+' : ''}${score}`;
  return { win: 'wins, proven', loss: 'loses, proven', unknown: estimate }[outcome];
}

/** The board with its steps marked, and a line for each that also explains its mark. */
export function describeRanking(game: Game, ranked: readonly RankedMove[], look: Look): string {
  return [
    drawRanking(game, ranked, look),
    '',
    look.paint('bold', `Steps for ${game[toMove(game)].symbol}, best first:`),
    ...ranked.map(
      (step, index) =>
        `${drawCell(markOf(step, index), look)} ${formatMove(step.move)}  ${verdictOf(step)}`,
    ),
  ].join('\n');
}
