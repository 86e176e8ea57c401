import { isOver, outcomeOf, winner, type Game, type Move } from '@lab/pig';
import type { Advice } from '@lab/pig/solver';
import { count } from '../terminal/text.ts';

export const COMPUTER = 0;
export const HUMAN = 1;

const VOICES = [
  { who: 'The computer', whose: 'Its', holds: 'holds', loses: 'loses' },
  { who: 'You', whose: 'Your', holds: 'hold', loses: 'lose' },
];

export function standing({ scores }: Game): string {
  return `You ${scores[HUMAN]}, Computer ${scores[COMPUTER]}.`;
}

export function turnHeading(game: Game): string {
  return `${standing(game)} ${game.current === HUMAN ? 'Your' : "The computer's"} turn.`;
}

export function narrate(before: Game, move: Move, after: Game): string {
  const { current, turnTotal } = before;
  const { who, whose, holds, loses } = VOICES[current];
  if (move === 'hold') return `${who} ${holds}. ${whose} score is ${after.scores[current]}.`;
  const rolled = `${who} rolled ${move.join(' and ')}`;
  switch (outcomeOf(move)) {
    case 'add': {
      const total = isOver(after)
        ? after.scores[current] - before.scores[current]
        : after.turnTotal;
      return `${rolled}. Turn total: ${total}.`;
    }
    case 'bust':
      return `${rolled}, and ${loses} the turn${turnTotal > 0 ? `'s ${count(turnTotal, 'point')}` : ''}.`;
    case 'wipe-out':
      return `${rolled}, and ${loses} everything. ${whose} score is 0.`;
  }
}

export function result(game: Game): string {
  const [computer, human] = [game.scores[COMPUTER], game.scores[HUMAN]];
  return winner(game) === HUMAN
    ? `You win, ${human} to ${computer}.`
    : `The computer wins, ${computer} to ${human}.`;
}

export function percent(chance: number): string {
  return `${(100 * chance).toFixed(2)}%`;
}

export function describeAdvice({ action, roll, hold }: Advice): string {
  const ifHolding =
    hold === null ? '; there is nothing to hold yet' : `, and ${percent(hold)} if you hold`;
  return `Best: ${action}. Your chance of winning is ${percent(roll)} if you roll${ifHolding}.`;
}
