import { formatGame, parseGame, score, scorecard } from '@lab/bowling';
import peer from 'bowling';
import { ms, race, report } from '../../../scripts/measure.ts';
import { variedGames } from './games.ts';

function uncheckedScore(rolls: readonly number[]): number {
  let total = 0;
  for (let frame = 0, ball = 0; frame < 10; frame++) {
    const firstTwo = rolls[ball] + rolls[ball + 1];
    total += firstTwo >= 10 ? firstTwo + rolls[ball + 2] : firstTwo;
    ball += rolls[ball] === 10 ? 1 : 2;
  }
  return total;
}

const games = variedGames(100_000);
const rolls = games.map((game) => game.rolls.slice());
const texts = games.map(formatGame);
const pinfall = rolls.reduce((sum, game) => sum + uncheckedScore(game), 0);

function verify(sum: number): void {
  if (sum !== pinfall) throw new Error(`The scorers disagree: ${sum} against ${pinfall}.`);
}

const [bare, validated] = race(
  41,
  () => {
    verify(rolls.reduce((sum, game) => sum + uncheckedScore(game), 0));
  },
  () => {
    verify(rolls.reduce((sum, game) => sum + score(game), 0));
  },
);
report(
  'score, as a share of an unchecked loop',
  bare / validated,
  { atLeast: 0.6 },
  `${ms(validated)} against ${ms(bare)}`,
);

// The peer takes frames that are already split, and is not charged for splitting them.
const frames = texts.map((text) => text.split(' '));
const [theirs, ours] = race(
  9,
  () => frames.reduce((sum, game) => sum + peer(game)[9].cumulative, 0),
  () => {
    verify(texts.reduce((sum, text) => sum + scorecard(parseGame(text)).total, 0));
  },
);
report(
  'scorecard(parseGame(text)), times as fast as bowling@1.4.3',
  theirs / ours,
  { atLeast: 2 },
  `${ms(ours)} against ${ms(theirs)}`,
);
