import { formatMove, toMove, type Game, type Side } from '@lab/entrap';
import type { Analysis } from '@lab/entrap/engine';
import { count, printable } from '@lab/support';
import { drawCell, type Look } from './board-view.ts';

/** Two people's names, `H` first, or `null` in a game against the computer. */
export type Players = readonly string[] | null;

export function nameOf(side: Side, players: Players): string {
  const seat = side === 'player' ? 0 : 1;
  return printable((players ?? ['You', 'The computer'])[seat]);
}

export function introduction(players: Players, look: Look): string[] {
  const [h, c, blocked, step] = ['H', 'C', '#', '+'].map((mark) => drawCell(mark, look));
  const pieces = players
    ? `${nameOf('player', players)} is ${h} and ${nameOf('computer', players)} is ${c}`
    : `You are ${h} and the computer is ${c}`;
  return [
    `Entrap: leave the ${players ? 'other' : 'computer'} with no step to take.`,
    `${pieces}; ${blocked} is blocked, and ${step} is a step you can take.`,
    `Type a row and column (34), ${players ? '' : '34* to cheat, '}? for a hint, u to undo or q to quit.`,
  ];
}

export function movePrompt(game: Game, players: Players): string {
  return `${players ? `${nameOf(toMove(game), players)}'s` : 'Your'} move (row then column): `;
}

export function hint({ move, outcome }: Analysis, players: Players): string {
  const outlook = {
    win: ` It wins, whatever the ${players ? 'other' : 'computer'} does.`,
    loss: players ? ' You lose to perfect play.' : ' Without a cheat, you lose to perfect play.',
    unknown: '',
  };
  return `Hint: move to ${formatMove(move)}.${outlook[outcome]}`;
}

export function entrapped(game: Game, players: Players): string {
  const loser = toMove(game);
  return `${nameOf(loser, players)} ${!players && loser === 'player' ? 'are' : 'is'} entrapped.`;
}

export function result(game: Game, players: Players): string {
  const winner = toMove(game) === 'player' ? 'computer' : 'player';
  const wins = !players && winner === 'player' ? 'win' : 'wins';
  return `${entrapped(game, players)} ${nameOf(winner, players)} ${wins} after ${count(game.turnCtr, 'turn')}.`;
}
