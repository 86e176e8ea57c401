import type { Command, Option } from 'commander';
import { addEchoFlags, choiceFlag, examples } from '../terminal/flags.ts';
import type { Terminal } from '../terminal/terminal.ts';
import type { PlayFlags } from './play.ts';

function scoringFlag(): Option {
  const systems = ['traditional', 'current-frame'];
  return choiceFlag('--scoring <system>', 'how to score', systems).default('traditional');
}

export function addBowling(program: Command, terminal: Terminal): void {
  const bowling = program
    .command('bowling')
    .summary('keep score for ten-pin bowling')
    .description(
      'Ask for each bowler\'s name and rolls, until the name "done", then give the results. ' +
        'A roll is a number of pins or a mark (X / - F); "undo" takes back the last one.',
    )
    .addOption(scoringFlag())
    .addHelpText('after', examples('lab bowling', 'lab bowling --echo < answers.txt'))
    .action(async (flags: PlayFlags) => {
      const { playBowling } = await import('./play.ts');
      await playBowling(terminal, flags);
    });
  addEchoFlags(bowling, 'off');
}
