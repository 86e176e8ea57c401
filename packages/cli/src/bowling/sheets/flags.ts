// The flags of every command that reads sheets.
import { InvalidArgumentError, Option, type Command } from 'commander';
import { choiceFlag, commaList } from '../../options/flags.ts';

function addCondition(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [heading, ...rest] = text.split('=').map((part) => part.trim());
  if (heading === '' || rest.length === 0)
    throw new InvalidArgumentError('Give a heading and a value, like Season=2026.');
  if (Object.hasOwn(earlier, heading))
    throw new InvalidArgumentError('Give one value for each heading.');
  return { ...earlier, [heading]: text.slice(text.indexOf('=') + 1).trim() };
}

export function addReadingFlags(command: Command): Command {
  return command
    .argument('[file...]', 'the sheets (default: stdin)')
    .option('--name-column <columns>', 'where the names are: headings or column numbers', commaList)
    .option('--game-columns <columns>', 'where the games are, with commas between', commaList)
    .option('--where <heading=value>', 'keep only the rows with this value', addCondition)
    .option('--sheet <name>', 'read only this tab of a workbook')
    .option('--encoding <name>', 'such as windows-1252 (default: UTF-8)');
}

export function scoringFlag(): Option {
  const systems = ['traditional', 'current-frame'];
  return choiceFlag('--scoring <system>', 'how to score', systems).default('traditional');
}

export function handicapFlag(description: string): Option {
  return new Option('--handicap <percent/basis>', description).argParser((text) => {
    const [, percent, basis] = (/^(\d+)%?\/(\d+)$/.exec(text) ?? []).map(Number);
    // Bases are well over 100 and few percentages are, so this also catches the two swapped.
    if (percent <= Math.min(basis, 200) && basis <= 300) return { percent, basis };
    throw new InvalidArgumentError('Give a percentage, then a basis of up to 300, like 90/220.');
  });
}
