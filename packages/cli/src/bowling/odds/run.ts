import { isOver, parseGame, scorecard, type Game, type Scoring } from '@lab/bowling';
import { chanceOfAtLeast, forecast, formatChance, likelyScores } from '@lab/bowling/odds';
import { needed, skillOf, type Forecast } from '@lab/bowling/odds';
import { toJson } from '@lab/support';
import type { Terminal } from '../../terminal/terminal.ts';
import { drawSpread } from './spread.ts';

export interface OddsFlags {
  readonly game?: string;
  readonly average: number;
  readonly target?: number;
  readonly scoring: Scoring;
  readonly ascii?: boolean;
  readonly json?: boolean;
}

interface Target {
  readonly score: number;
  readonly chance: number;
  readonly needed: number | null;
}

function targetOf(game: Game, odds: Forecast, score: number): Target {
  return { score, chance: chanceOfAtLeast(odds, score), needed: needed(game, score) ?? null };
}

function describeSpread(odds: Forecast, ascii: boolean): string[] {
  const { low, high } = likelyScores(odds);
  return [
    ...drawSpread(odds, ascii),
    '',
    `Expected score: ${Math.round(odds.mean)}`,
    `80% of the time: ${low} to ${high}`,
  ];
}

function describeTarget(game: Game, { score, chance, needed: pins }: Target): string[] {
  const { max } = scorecard(game);
  if (max < score) return [`${score} is out of reach: the most is ${max}.`];
  const line = `${score} or more: ${formatChance(chance)}`;
  return pins ? [line, `That needs at least ${pins} with the next ball.`] : [line];
}

export function runOdds(terminal: Terminal, flags: OddsFlags): void {
  const game = parseGame(flags.game ?? '', { scoring: flags.scoring });
  const odds = forecast(game, skillOf({ average: flags.average }));
  const target = flags.target === undefined ? null : targetOf(game, odds, flags.target);
  if (flags.json) {
    const { mean, chances } = odds;
    terminal.print(`${toJson({ mean, likely: likelyScores(odds), target, chances })}\n`);
    return;
  }
  const lines = isOver(game)
    ? [`The game is over, with ${scorecard(game).total}.`]
    : describeSpread(odds, flags.ascii ?? false);
  if (target) lines.push(...describeTarget(game, target));
  terminal.print(`${lines.join('\n')}\n`);
}
