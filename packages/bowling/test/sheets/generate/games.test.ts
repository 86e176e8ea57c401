// The laws are only as good as the generators' own totals and marks.
import { fromSlots, parseGame, score } from '@lab/bowling';
import { expect } from 'vitest';
import { law } from '../law.ts';
import { ballGames, marksOf, slotsOf } from './games.ts';

law('a generated game has its total, as marks and as slots', ballGames, (game) => {
  const parsed = parseGame(marksOf(game).join(' '));
  expect(score(parsed)).toBe(game.total);
  expect(score(fromSlots(slotsOf(game).map(Number)))).toBe(game.total);
});
