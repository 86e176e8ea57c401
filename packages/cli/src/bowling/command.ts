import { InvalidArgumentError, Option, type Command } from 'commander';
import {
  addEchoFlags,
  asciiFlag,
  choiceFlag,
  commaList,
  examples,
  jsonFlag,
  seconds,
  seedFlag,
  wholeNumber,
} from '../options/flags.ts';
import type { Terminal } from '../terminal/terminal.ts';
import type { CheckFlags } from './check/run.ts';
import type { PlayFlags } from './play.ts';
import type { League } from './score/reports.ts';
import type { ScoreFlags } from './score/run.ts';

function addCardFlags(command: Command): Command {
  const systems = ['traditional', 'current-frame'];
  return command
    .addOption(choiceFlag('--scoring <system>', 'how to score', systems).default('traditional'))
    .option('--card', 'draw a score card for each game')
    .addOption(asciiFlag());
}

function parseLeague(text: string): League {
  const [, percent, basis] = (/^(\d+)%?\/(\d+)$/.exec(text) ?? []).map(Number);
  // Bases are well over 100 and few percentages are, so this also catches the two swapped.
  if (percent <= Math.min(basis, 200) && basis <= 300) return { percent, basis };
  throw new InvalidArgumentError('Give a percentage, then a basis of up to 300, like 90/220.');
}

function addScore(bowling: Command, terminal: Terminal): void {
  const score = bowling
    .command('score')
    .summary('score sheets, and find their typos')
    .description(
      "Read score sheets saved as CSV, text or .xlsx, and give each bowler's record. " +
        'The layout is recognised by itself. Faulty rows are reported and left out.',
    )
    .argument('[file...]', 'the sheets (default: stdin)')
    .option('--game <marks>', 'score one game, which may be partial, instead of a sheet')
    .option('--name-column <columns>', 'where the names are: headings or column numbers', commaList)
    .option('--game-columns <columns>', 'where the games are, with commas between', commaList)
    .option('--encoding <name>', 'such as shift_jis (default: UTF-8, or else Windows-1252)')
    .option('--handicap <percent/basis>', 'add handicaps, such as 90/220', parseLeague);
  addCardFlags(score)
    .addOption(new Option('--csv', 'write one row for each game').conflicts('card'))
    .addOption(jsonFlag().conflicts(['card', 'csv']))
    .addHelpText(
      'after',
      examples(
        'lab bowling score week1.csv week2.csv --handicap 90/220',
        'lab bowling score results.xlsx --name-column Team --game-columns 3,4,5',
        "lab bowling score --card --game 'X 7/ 9- F/ S81'",
      ),
    )
    .action(async (files: string[], flags: ScoreFlags) => {
      if (flags.game !== undefined && files.length > 0) {
        score.error('error: give files or --game, not both; put the marks of --game in quotes');
      }
      const { runScore } = await import('./score/run.ts');
      await runScore(terminal, files, flags);
    });
}

function addCheck(bowling: Command, terminal: Terminal): void {
  bowling
    .command('check')
    .summary('test your own bowling program against this one')
    .description(
      'Run a program, in any language, on generated inputs, and compare its output with ' +
        "lab bowling's. If they differ, show the smallest input found on which they do.",
    )
    .usage('[options] -- <command...>')
    .argument('<command...>', 'the program and its arguments, run with no shell')
    .option('--runs <number>', 'how many inputs to try', wholeNumber(1, 1_000_000), 100)
    .option('--timeout <seconds>', 'how long one run may take', seconds, 5)
    .option('--results-only', 'ignore the prompts')
    .addOption(seedFlag())
    .addOption(asciiFlag())
    .addOption(jsonFlag())
    .addHelpText(
      'after',
      examples(
        'lab bowling check -- ./bowling',
        'lab bowling check --results-only -- python3 bowling.py',
      ),
    )
    .action(async (command: string[], flags: CheckFlags) => {
      const { runCheck } = await import('./check/run.ts');
      await runCheck(terminal, command, flags);
    });
}

export function addBowling(program: Command, terminal: Terminal): void {
  const bowling = program
    .command('bowling')
    .summary('keep score for ten-pin bowling')
    .description(
      'Ask for each bowler\'s name and rolls, until the name "done", then give the results. ' +
        'A roll is a number of pins or a mark (X / - F); "undo" takes back the last one.',
    );
  addEchoFlags(addCardFlags(bowling), 'off')
    .addHelpText('after', examples('lab bowling --card', 'lab bowling --echo < answers.txt'))
    .action(async (flags: PlayFlags & { card?: boolean; ascii?: boolean }) => {
      const { playBowling } = await import('./play.ts');
      await playBowling(terminal, flags, async (bowlers) => {
        if (!flags.card) return;
        const { printCard } = await import('./card.ts');
        for (const bowler of bowlers) {
          terminal.print('\n');
          await printCard(terminal, bowler, flags.ascii);
        }
      });
    });
  addScore(bowling, terminal);
  addCheck(bowling, terminal);
}
