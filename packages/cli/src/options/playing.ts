// The flags for playing with other people, and for saving.
import { printable, quote } from '@lab/support';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { commaList } from './flags.ts';

export function playersFlag(description: string, fewest: number, most: number): Option {
  return new Option('--players <names>', description).argParser((text) => {
    const names = commaList(printable(text));
    if (names.length < fewest || names.length > most) {
      throw new InvalidArgumentError(
        `Give ${fewest === most ? most : `${fewest} to ${most}`} names, with commas between.`,
      );
    }
    const keys = names.map((name) => name.normalize('NFKC').toLowerCase());
    const repeated = names.find((_, index) => keys.indexOf(keys[index]) < index);
    if (repeated !== undefined)
      throw new InvalidArgumentError(`${quote(repeated)} is there twice.`);
    return names;
  });
}

export function addSaveFlags(command: Command): Command {
  return command
    .option('--save <file>', 'write the game to a new file after every move')
    .addOption(
      new Option('--resume <file>', 'go on from a save, and keep saving there').conflicts('save'),
    );
}

/** A command's flags, and under `given` those that were typed. */
export function withGiven<Flags extends object>(flags: Flags, command: Command): Flags {
  const typed = Object.entries(flags).filter(
    ([key]) => command.getOptionValueSource(key) === 'cli',
  );
  return { ...flags, given: Object.fromEntries(typed) };
}
