import { holdWins, isOver, outcomeOf, type Game, type Move } from '@lab/pig';
import type { Advice } from '@lab/pig/solver';
import { count, percent, printable } from '@lab/support';

/** The names by seat, or `null` in the handout's game, where the human has seat 0. */
type Players = readonly string[] | null;

const YOU = { who: 'You', whose: 'Your', holds: 'hold', loses: 'lose', wins: 'win' };
const COMPUTER = {
  who: 'The computer',
  whose: 'Its',
  holds: 'holds',
  loses: 'loses',
  wins: 'wins',
};

function voiceOf({ current }: Game, players: Players): typeof YOU {
  if (!players) return current === 0 ? YOU : COMPUTER;
  const who = printable(players[current]);
  return { ...COMPUTER, who, whose: `${who}'s` };
}

export function standing({ scores }: Game, players: Players): string {
  return `${(players ?? ['You', 'Computer']).map((name, seat) => `${printable(name)} ${scores[seat]}`).join(', ')}.`;
}

export function turnHeading(game: Game, players: Players): string {
  const voice = voiceOf(game, players);
  return `${standing(game, players)} ${voice === YOU ? voice.whose : `${voice.who}'s`} turn.`;
}

export function opening({ goal, winBy }: Game): string {
  return `Pig: first to ${winBy === 'holding' ? `hold with ${goal}` : goal} wins.`;
}

export function describeTotal(total: number, game: Game): string {
  return `Turn total: ${total}.${holdWins(game) ? ' Holding wins.' : ''}`;
}

export function narrate(before: Game, move: Move, after: Game, players: Players): string {
  const { current, turnTotal } = before;
  const { who, whose, holds, loses } = voiceOf(before, players);
  if (move === 'hold') return `${who} ${holds}. ${whose} score is ${after.scores[current]}.`;
  const rolled = `${who} rolled ${move.join(' and ')}`;
  switch (outcomeOf(move)) {
    case 'add': {
      const total = isOver(after)
        ? after.scores[current] - before.scores[current]
        : after.turnTotal;
      return `${rolled}. ${describeTotal(total, after)}`;
    }
    case 'bust':
      return `${rolled}, and ${loses} the turn${turnTotal > 0 ? `'s ${count(turnTotal, 'point')}` : ''}.`;
    case 'wipe-out':
      return `${rolled}, and ${loses} everything. ${whose} score is 0.`;
  }
}

export function result(game: Game, players: Players): string {
  const { who, wins } = voiceOf(game, players);
  const others = game.scores.filter((_, seat) => seat !== game.current);
  return `${who} ${wins}, ${[game.scores[game.current], ...others].join(' to ')}.`;
}

export function describeAdvice({ action, roll, hold }: Advice): string {
  const ifHolding =
    hold === null ? '; there is nothing to hold yet' : `, and ${percent(hold)} if you hold`;
  return `Best: ${action}. Your chance of winning is ${percent(roll)} if you roll${ifHolding}.`;
}
