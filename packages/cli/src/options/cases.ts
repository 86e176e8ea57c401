import type { Command } from 'commander';
import type { Terminal } from '../terminal/terminal.ts';
import { examples, jsonFlag } from './flags.ts';

/** Adds `cases` to a game's command. `load` imports the game's list, only once it is asked for. */
export function addCases(
  game: Command,
  terminal: Terminal,
  load: () => Promise<{ readonly cases: () => readonly object[] }>,
): void {
  game
    .command('cases')
    .description('write test cases as JSON, for a program in any language')
    .addOption(jsonFlag().hideHelp())
    .addHelpText('after', examples(`lab ${game.name()} cases > cases.json`))
    .action(async () => {
      const { cases } = await load();
      // One case to a line, so that a search for its name finds all of it.
      const lines = cases().map((each) => JSON.stringify(each));
      terminal.print(`[\n${lines.join(',\n')}\n]\n`);
    });
}
