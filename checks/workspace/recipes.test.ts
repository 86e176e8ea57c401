// The manual's own bot, against a player who chooses at random.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as bowling from '@lab/bowling';
import * as entrap from '@lab/entrap';
import * as pig from '@lab/pig';
import { seededRandom } from '@lab/support';
import { expect, test } from 'vitest';
import { blocksOf, runExample } from '../examples.ts';
import { ROOT } from '../libraries.ts';

const [recipe] = blocksOf(readFileSync(join(ROOT, 'docs/recipes.md'), 'utf8'), 'ts');
const { monteCarlo } = await runExample(recipe);

/** One game's payoffs, with the bot in `seat` and random players in any others. */
function payoffsWith(rules, start, seat, playouts, random) {
  const bot = monteCarlo(rules, playouts, random);
  let game = rules.newGame(start);
  while (!rules.isOver(game)) {
    const open = rules.choices(game);
    const isBots = rules.seatToMove(game) === seat;
    game = rules.act(
      game,
      isBots ? bot(game) : open[Math.floor(random() * open.length)],
      random,
    ).game;
  }
  return rules.payoffs(game);
}

test.each([
  { name: 'Pig', rules: pig, start: { variant: 'one-die', goal: 30 }, games: 200, playouts: 20 },
  { name: 'Entrap', rules: entrap, start: {}, games: 20, playouts: 5 },
])('the bot beats a random player at $name', ({ rules, start, games, playouts }) => {
  const random = seededRandom(1);
  let wins = 0;
  for (let game = 0; game < games; game++)
    wins += payoffsWith(rules, start, game % 2, playouts, random)[game % 2];
  // Three standard deviations above an even match, which luck gives about once in 700.
  expect(wins).toBeGreaterThan(games / 2 + (3 * Math.sqrt(games)) / 2);
});

test('the bot outscores a random bowler', () => {
  const random = seededRandom(1);
  const scoresWith = (seat) =>
    Array.from({ length: 10 }, () => payoffsWith(bowling, {}, seat, 10, random)[0]);
  // Between equals, one's ten scores all top the other's once in 184,756.
  expect(Math.min(...scoresWith(0))).toBeGreaterThan(Math.max(...scoresWith(undefined)));
});
