import { isOver, scorecard } from '@lab/bowling';
import { chancesOfWinning, forecast, formatChance, likelyScores } from '@lab/bowling/odds';
import { needOnLane, skillOf, type Contender, type Need } from '@lab/bowling/odds';
import type { Bowler } from '@lab/classroom/handout';
import { folded, printColumns, type Column } from '../../terminal/columns.ts';
import type { Terminal } from '../../terminal/terminal.ts';

const WIDTH = 50;
const GOALS = { win: 'to be sure of winning', lead: 'to take the lead', tie: 'to draw level' };

function likelyEnd({ game, skill }: Contender): string {
  if (isOver(game)) return String(scorecard(game).total);
  const { low, high } = likelyScores(forecast(game, skill));
  return `${low} to ${high}`;
}

function describeNeed(name: string, { goal, target, pins }: Need): string {
  const ball = pins > 0 ? `, and at least ${pins} with this ball` : '';
  return `${name} needs ${target} ${GOALS[goal]}${ball}.`;
}

/** The command keeps no records, so each bowler's skill is judged from this game alone. */
export async function printLaneOdds(terminal: Terminal, bowlers: readonly Bowler[]): Promise<void> {
  const contenders = bowlers.map(({ game }) => ({ game, skill: skillOf([game]) }));
  const { wins, tie } = chancesOfWinning(contenders);
  const columns: Column<number>[] = [
    ['Bowler', (seat): string => bowlers[seat].name],
    ['Likely score', (seat): string => likelyEnd(contenders[seat])],
  ];
  if (bowlers.length > 1) columns.push(['Wins', (seat): string => formatChance(wins[seat])]);
  await printColumns(terminal, [...bowlers.keys()], columns, [0], WIDTH);
  if (tie > 0) terminal.print(`A tie: ${formatChance(tie)}\n`);
  const need = needOnLane(contenders);
  if (need) {
    terminal.print(`${await folded(terminal, describeNeed(bowlers[need.bowler].name, need))}\n`);
  }
}
