import { isRecord } from '@lab/validate';
import { readRecord, reject } from '../rules/errors.ts';
import { FRAMES, walk } from '../rules/lane.ts';
import { readGames } from '../rules/options.ts';
import { scorecard } from '../rules/scorecard.ts';
import type { Game } from '../rules/types.ts';
import { rowFor, sum, type Skill } from './skill.ts';
import { typicalSkill } from './typical.ts';

const LOWEST = 30;
const HIGHEST = 280;
/** The average of someone of whom nothing is known. */
const UNKNOWN = 150;
/** How many balls the typical bowler counts for: at a new rack, and at each number of pins left. */
const LEAN = { firstBall: 40, secondBall: 10 };

/** The traditional average of the frames that have a score, made up to one game if they are fewer. */
function averageOf(games: readonly Game[]): number {
  const scores = games
    .flatMap((game) => scorecard({ ...game, scoring: 'traditional' }).frames)
    .flatMap(({ score }) => score ?? []);
  while (scores.length < FRAMES) scores.push(UNKNOWN / FRAMES);
  return (FRAMES * sum(scores)) / scores.length;
}

function sharesOf(counts: readonly number[]): number[] {
  const total = sum(counts);
  return counts.map((count) => count / total);
}

function fit(games: readonly Game[]): Skill {
  const typical = typicalSkill(Math.min(Math.max(averageOf(games), LOWEST), HIGHEST));
  const tally = {
    firstBall: typical.firstBall.map((chance) => chance * LEAN.firstBall),
    secondBall: typical.secondBall.map((row) => row.map((chance) => chance * LEAN.secondBall)),
  };
  for (const game of games) walk(game, (lane, pins) => rowFor(tally, lane)[pins]++);
  return { firstBall: sharesOf(tally.firstBall), secondBall: tally.secondBall.map(sharesOf) };
}

/**
 * A bowler's skill, from their games, finished or not, or from their average in traditional scoring.
 * While the games are few it leans on a typical bowler of the same average, so no ball is ever
 * impossible. With none, the average is 150.
 * @throws `invalid-options` for anything but an array of games, or an average from 30 to 280.
 */
export function skillOf(source: readonly Game[] | { readonly average: number }): Skill {
  if (Array.isArray(source)) return fit(readGames(source));
  if (!isRecord(source))
    reject('The source of a skill', source, 'an array of games or { average }');
  const { average } = readRecord('options', source, ['average']);
  return typeof average === 'number' && average >= LOWEST && average <= HIGHEST
    ? typicalSkill(average)
    : reject('average', average, `a number from ${LOWEST} to ${HIGHEST}`);
}
