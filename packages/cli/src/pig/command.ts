import { InvalidArgumentError, type Command } from 'commander';
import {
  addEchoFlags,
  choiceFlag,
  examples,
  firstFlag,
  seedFlag,
  wholeNumber,
} from '../terminal/flags.ts';
import type { Terminal } from '../terminal/terminal.ts';
import type { PlayFlags } from './play.ts';

function addRuleFlags(command: Command, maxGoal: number): Command {
  const variants = ['two-dice', 'one-die'];
  return command
    .option(
      '--goal <points>',
      `the score that wins, up to ${maxGoal}`,
      wholeNumber(1, maxGoal),
      100,
    )
    .addOption(choiceFlag('--variant <name>', 'the rules', variants).default('two-dice'));
}

function parseDice(text: string): number[] {
  const dice = text.trim().split(/\s*,\s*|\s+/);
  if (dice.every((die) => /^[1-6]$/.test(die))) return dice.map(Number);
  throw new InvalidArgumentError('Give numbers from 1 to 6 with commas between, like 3,4,6,6.');
}

export function addPig(program: Command, terminal: Terminal): void {
  const pig = program
    .command('pig')
    .summary('play the dice game Pig')
    .description(
      'Play Pig against the computer. Roll to add to your turn total, or hold to bank it. ' +
        'One 1 loses the turn total, and two 1s your whole score. Answer y, n, or q to quit.',
    );
  addRuleFlags(pig, 1000)
    .addOption(firstFlag().default('player'))
    .option('--opponent <strategy>', 'how the computer plays: holdN holds at N points', 'hold20')
    .addOption(seedFlag())
    .option('--dice <list>', 'use these dice, in order, instead of chance', parseDice)
    .addHelpText(
      'after',
      examples(
        'lab pig',
        'lab pig --variant one-die --opponent hold25',
        'lab pig --goal 10 --dice 3,4,6,6',
      ),
    )
    .action(async (flags: PlayFlags) => {
      const { playPig } = await import('./play.ts');
      await playPig(terminal, flags);
    });
  addEchoFlags(pig, 'on when input is piped');
}
