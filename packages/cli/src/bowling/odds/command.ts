import { InvalidArgumentError, type Command } from 'commander';
import { asciiFlag, examples, jsonFlag, wholeNumber } from '../../options/flags.ts';
import type { Terminal } from '../../terminal/terminal.ts';
import { scoringFlag } from '../sheets/flags.ts';
import type { OddsFlags } from './run.ts';

function average(text: string): number {
  const value = /^\d+(\.\d+)?$/.test(text.trim()) ? Number(text) : NaN;
  if (value >= 30 && value <= 280) return value;
  throw new InvalidArgumentError('Give a number from 30 to 280.');
}

export function addOdds(bowling: Command, terminal: Terminal): void {
  bowling
    .command('odds')
    .summary('forecast the final score of a game')
    .description(
      'Draw the spread of final scores for a typical bowler of an average, from any point in a game.',
    )
    .option('--game <marks>', 'the balls so far, in quotes (default: none)')
    .requiredOption('--average <score>', "the bowler's average in traditional scoring", average)
    .option('--target <score>', 'add the chance of this score or more', wholeNumber(0, 300))
    .addOption(scoringFlag())
    .addOption(asciiFlag())
    .addOption(jsonFlag())
    .addHelpText(
      'after',
      examples(
        "lab bowling odds --game 'X 7/ 9-' --average 170",
        'lab bowling odds --average 150 --target 200',
      ),
    )
    .action(async (flags: OddsFlags) => {
      const { runOdds } = await import('./run.ts');
      runOdds(terminal, flags);
    });
}
