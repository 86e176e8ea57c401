import { Command, type ParseOptionsResult } from 'commander';

/** A command that can both play and have subcommands, and knows a mistyped one for what it is. */
export class LabCommand extends Command {
  /** commander drops the `--`, and with it the line between two lists of arguments. */
  afterDashes: string[] = [];

  override createCommand(name?: string): Command {
    return new LabCommand(name);
  }

  override parseOptions(args: string[]): ParseOptionsResult {
    this.afterDashes = args.includes('--') ? args.slice(args.indexOf('--') + 1) : [];
    const parsed = super.parseOptions(args);
    const word = parsed.operands.at(0);
    const names = this.commands.map((command) => command.name());
    if (word === undefined || names.length === 0 || names.includes(word)) return parsed;
    // commander suggests the likely name only for a command with no action of its own.
    const chooser = new Command().copyInheritedSettings(this);
    chooser.showHelpAfterError(
      `The commands are ${names.join(', ')}. Add --help to see the usage.`,
    );
    for (const name of names) chooser.command(name);
    chooser.parse(['--', word], { from: 'user' });
    return parsed;
  }
}

export function wordsAfterDashes(command: Command): string[] {
  return command instanceof LabCommand ? command.afterDashes : [];
}

/** `lab`, `lab help bowling score` and `lab bowling help score` all ask for `--help`. */
export function withHelpFlag(args: readonly string[]): readonly string[] {
  const at = args.slice(0, 2).indexOf('help');
  return at < 0 && args.length > 0 ? args : [...args.filter((_, index) => index !== at), '--help'];
}
