import type { SuiteFlags } from '@lab/classroom/checks/bowling';
import { Option, type Command } from 'commander';
import { expandPatterns } from '../input/patterns.ts';
import { addChecking, type Course } from '../checking/commands.ts';
import { addCases } from '../options/cases.ts';
import { addEchoFlags, asciiFlag, csvFlag, examples, jsonFlag } from '../options/flags.ts';
import { addSaveFlags, playersFlag, withGiven } from '../options/playing.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { addLeague, addSchedule } from './league/command.ts';
import { addOdds } from './odds/command.ts';
import type { ScoreFlags } from './score/run.ts';
import { addReadingFlags, handicapFlag, scoringFlag } from './sheets/flags.ts';
import type { BowlingFlags } from './run.ts';

function addCardFlags(command: Command): Command {
  return command
    .addOption(scoringFlag())
    .option('--card', 'draw a score card for each game')
    .addOption(asciiFlag());
}

function addScore(bowling: Command, terminal: Terminal): void {
  const score = bowling
    .command('score')
    .summary('score sheets, and find their typos')
    .description(
      "Read score sheets saved as CSV, text or .xlsx, games saved with --save, or JSON game records, and give each bowler's record. " +
        'The layout is recognised by itself. Faulty rows are reported and left out.',
    )

    .option('--game <marks>', 'score one game, which may be partial, instead of a sheet');
  addReadingFlags(score).addOption(handicapFlag('add handicaps, such as 90/220'));
  addCardFlags(score)
    .addOption(csvFlag('one row for each game').conflicts('card'))
    .addOption(jsonFlag().conflicts('card'))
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
      await runScore(terminal, await expandPatterns(files), withGiven(flags, score));
    });
}

const COURSE: Course<SuiteFlags & { readonly ascii?: boolean }> = {
  game: 'bowling',
  method:
    "Run a program, in any language, on games that take every step of scoring, and compare its results with lab bowling's.",
  ownFlags: () => [
    new Option('--results-only', 'in the wording, ignore the prompts'),
    new Option('--exact', "in the wording, compare bytes, as the course's grader does").conflicts(
      'resultsOnly',
    ),
    asciiFlag(),
  ],
  loadCheck: async (flags) => {
    const { bowlingCheck } = await import('@lab/classroom/checks/bowling');
    const { drawCard } = await import('./card.ts');
    return bowlingCheck({ ...flags, drawCard: (game) => drawCard(game, flags.ascii ?? false) });
  },
  examples: {
    check: [
      'lab bowling check bowling.cpp',
      'lab bowling check --results-only -- python3 bowling.py',
      'lab bowling check --topics spares,strikes=3 -- java Bowling',
    ],
    grade: [
      'lab bowling grade submissions.zip --feedback feedback',
      "lab bowling grade submissions.zip --gradebook export.csv --column 'Lab 4' --output marks.csv",
      "lab bowling grade submissions/* --build 'g++ -o bowling *.cpp' -- ./bowling",
    ],
  },
};

export function addBowling(program: Command, terminal: Terminal): void {
  const bowling = program
    .command('bowling')
    .summary('keep score for ten-pin bowling')
    .description(
      'Ask for each bowler\'s name and rolls, until the name "done", then give the results. ' +
        'A roll is a number of pins or a mark (X / - F); "undo" or u takes back the last one, ? shows the card, and q quits. ' +
        'On a lane, ? adds the odds, a frame may be one word (7/), and "fix Ada 3 7/" enters a frame again.',
    );
  addCardFlags(bowling).addOption(playersFlag('bowl frame by frame, as on a lane: Ada,Bo', 1, 12));
  addEchoFlags(addSaveFlags(bowling), 'off')
    .addHelpText(
      'after',
      examples(
        'lab bowling --card',
        'lab bowling --echo < answers.txt',
        'lab bowling --players Ada,Bo --save friday.json',
      ),
    )
    .action(async (flags: BowlingFlags) => {
      const { runBowling } = await import('./run.ts');
      await runBowling(terminal, withGiven(flags, bowling));
    });
  addScore(bowling, terminal);
  addOdds(bowling, terminal);
  addLeague(bowling, terminal);
  addSchedule(bowling, terminal);
  addChecking(bowling, terminal, COURSE);
  addCases(bowling, terminal, () => import('@lab/bowling/cases'));
}
