import { InvalidArgumentError, Option, type Command } from 'commander';

export const MAX_SEED = 2 ** 32 - 1;

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

export function seconds(text: string): number {
  const value = /^(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : NaN;
  if (value > 0 && value <= 86_400) return value;
  throw new InvalidArgumentError('Give a number of seconds above 0, and up to a day.');
}

export function commaList(text: string): string[] {
  const items = text.split(',').map((item) => item.trim());
  if (items.every(Boolean)) return items;
  throw new InvalidArgumentError('One of them is empty. Put one comma between each and the next.');
}

/** A flag that takes one of `choices`, in any letter case. */
export function choiceFlag(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices).argParser((text) => {
    if (choices.includes(text.toLowerCase())) return text.toLowerCase();
    throw new InvalidArgumentError(`Give one of: ${choices.join(', ')}.`);
  });
}

export function seedFlag(): Option {
  const description = 'make the chance repeatable (default: a fresh seed, named on stderr)';
  return new Option('--seed <number>', description).argParser(wholeNumber(0, MAX_SEED));
}

export function firstFlag(): Option {
  return choiceFlag('--first <who>', 'who moves first', ['player', 'computer']);
}

export function asciiFlag(): Option {
  return new Option('--ascii', 'draw with plain ASCII characters');
}

export function jsonFlag(): Option {
  return new Option('--json', 'write one JSON document');
}

export function runnerFlag(): Option {
  const description = 'what runs a bot that is neither JavaScript nor compiled, such as ruby';
  return new Option('--runner <command>', description).argParser((text) => {
    if (text.trim() !== '') return text.trim().split(/\s+/);
    throw new InvalidArgumentError('Name a program, such as python3.');
  });
}

function oneMore(item: string, earlier: readonly string[] = []): string[] {
  return [...earlier, item];
}

function oneMoreVariable(name: string, earlier?: readonly string[]): string[] {
  if (/^\w+$/.test(name)) return oneMore(name, earlier);
  throw new InvalidArgumentError('Give the name of one of your variables, without a value.');
}

/** For a command that runs other people's programs. */
export function addIsolationFlags(command: Command): Command {
  return command
    .option('--no-sandbox', "run a class's programs with your own rights, where there is no bwrap")
    .option('--env <name>', 'pass this variable of yours to the programs', oneMoreVariable)
    .option('--allow-read <path>', 'let them read this file or folder in the sandbox', oneMore);
}

export function csvFlag(what: string): Option {
  return new Option('--csv', `write ${what}`).conflicts('json');
}

/** Hands a flag given before a subcommand on to it, or refuses the flag: never ignores it. */
export function forwardFlags(parent: Command, child: Command): void {
  for (const flag of parent.options) {
    const key = flag.attributeName();
    if (parent.getOptionValueSource(key) !== 'cli') continue;
    if (!child.options.some((own) => own.attributeName() === key)) {
      child.error(`error: ${flag.long ?? key} does not apply to '${child.name()}'`);
    }
    child.setOptionValueWithSource(key, parent.getOptionValue(key), 'cli');
  }
}

export function addEchoFlags(command: Command, byDefault: string): Command {
  return command
    .option('--echo', `write each answer after its prompt (default: ${byDefault})`)
    .option('--no-echo', 'write only the prompts');
}

export function examples(...lines: string[]): string {
  return ['', 'Examples:', ...lines.map((line) => `  ${line}`)].join('\n');
}
