import type { Command, Option } from 'commander';
import {
  addEchoFlags,
  asciiFlag,
  choiceFlag,
  examples,
  firstFlag,
  seedFlag,
} from '../terminal/flags.ts';
import type { Terminal } from '../terminal/terminal.ts';
import type { PlayFlags } from './play.ts';

function movementFlag(): Option {
  const description = 'whether a step has 8 directions or 4';
  return choiceFlag('--movement <kind>', description, ['king', 'orthogonal']).default('king');
}

export function addEntrap(program: Command, terminal: Terminal): void {
  const entrap = program
    .command('entrap')
    .summary('play the board game Entrap')
    .description(
      'Play Entrap against the computer. Every cell that a piece has stood on stays blocked, ' +
        'and whoever has no step left loses. Type a row and a column (34) to step, ' +
        '34* to cheat with a jump, u to undo, or q to quit.',
    )
    .addOption(firstFlag())
    .option('--random-start', 'start the pieces on random cells')
    .addOption(movementFlag())
    .addOption(seedFlag())
    .addOption(asciiFlag())
    .addHelpText(
      'after',
      examples('lab entrap', 'lab entrap --random-start --first computer --seed 7'),
    )
    .action(async (flags: PlayFlags) => {
      const { playEntrap } = await import('./play.ts');
      await playEntrap(terminal, flags);
    });
  addEchoFlags(entrap, 'on when input is piped');
}
