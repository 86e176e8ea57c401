import { Failure, Status } from '@lab/support';
import { CommanderError, type Command } from 'commander';
import { description, version } from '../package.json';
import { addBowling } from './bowling/command.ts';
import { addEntrap } from './entrap/command.ts';
import { addPig } from './pig/command.ts';
import { examples, forwardFlags } from './options/flags.ts';
import { LabCommand, withHelpFlag } from './options/subcommands.ts';
import type { Terminal } from './terminal/terminal.ts';

function createProgram(terminal: Terminal): Command {
  const program = new LabCommand('lab')
    .description(description)
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .showHelpAfterError('Add --help to see the usage.')
    .configureOutput({
      writeOut: (text) => {
        terminal.print(text);
      },
      writeErr: (text) => {
        terminal.warn(text.trimEnd());
      },
    })
    .addHelpText('after', examples('lab bowling', 'lab pig --goal 50', 'lab entrap --help'));
  for (const addGame of [addBowling, addPig, addEntrap]) addGame(program, terminal);
  for (const game of program.commands) game.hook('preSubcommand', forwardFlags);
  return program;
}

export async function runProgram(args: readonly string[], terminal: Terminal): Promise<void> {
  try {
    await createProgram(terminal).parseAsync(withHelpFlag(args), { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    // commander has already said why.
    if (error.exitCode !== 0) throw new Failure('', Status.usage);
  }
}
