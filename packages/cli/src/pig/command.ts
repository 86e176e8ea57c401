import type { SuiteFlags } from '@lab/classroom/checks/pig';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { expandPatterns } from '../input/patterns.ts';
import { addChecking, type Course } from '../checking/commands.ts';
import { addCases } from '../options/cases.ts';
import {
  addEchoFlags,
  addIsolationFlags,
  asciiFlag,
  jsonFlag,
  choiceFlag,
  commaList,
  csvFlag,
  examples,
  firstFlag,
  runnerFlag,
  seconds,
  seedFlag,
  wholeNumber,
} from '../options/flags.ts';
import { addSaveFlags, playersFlag, withGiven } from '../options/playing.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { BOT_SECONDS, MAX_GOAL, MAX_MATCH_GOAL, USUAL_COMPUTER } from './limits.ts';
import type { MatchFlags } from './match.ts';
import type { PlayFlags } from './setup.ts';
import type { RuleFlags } from './strategies.ts';

const STRATEGY = 'holdN (such as hold25), optimal, or the path of a JavaScript module or a program';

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

function winByFlag(): Option {
  const description = 'whether reaching the goal wins, or the winner must hold';
  return choiceFlag('--win-by <way>', description, ['reaching', 'holding']).default('reaching');
}

function parseDice(text: string): number[] {
  const dice = text.trim().split(/\s*,\s*|\s+/);
  if (dice.every((die) => /^[1-6]$/.test(die))) return dice.map(Number);
  throw new InvalidArgumentError('Give numbers from 1 to 6 with commas between, like 3,4,6,6.');
}

function addAdvise(pig: Command, terminal: Terminal): void {
  const points = wholeNumber(0, MAX_GOAL);
  addRuleFlags(pig.command('advise'), MAX_GOAL)
    .description('say whether to roll or hold, with the chance of winning after each')
    .argument('<score>', 'your banked score', points)
    .argument('<opponent>', "your opponent's score", points)
    .argument('<turn-total>', 'the points that you have at stake', points)
    .addOption(winByFlag())
    .addOption(jsonFlag())
    .addHelpText('after', examples('lab pig advise 41 49 22 --variant one-die'))
    .action(async (score: number, opponent: number, turnTotal: number, flags: RuleFlags) => {
      const { runAdvise } = await import('./advise.ts');
      await runAdvise(terminal, [score, opponent, turnTotal], flags);
    });
}

function addMatch(pig: Command, terminal: Terminal): void {
  addIsolationFlags(addRuleFlags(pig.command('match'), MAX_MATCH_GOAL))
    .description('rank strategies by their exact chances against each other')
    .argument('<strategy>', STRATEGY)
    .argument('[rivals...]', "more of the same; a class's download enters each student's bot")
    .addOption(runnerFlag())
    .option(
      '--timeout <seconds>',
      'how long an entry may take over all its answers',
      seconds,
      BOT_SECONDS,
    )
    .addOption(csvFlag('the standings'))
    .addOption(jsonFlag())
    .addHelpText(
      'after',
      examples('lab pig match optimal hold20 ./mine.mjs', 'lab pig match submissions.zip --csv'),
    )
    .action(async (strategy: string, rivals: string[], flags: MatchFlags) => {
      const { runMatch } = await import('./match.ts');
      await runMatch(terminal, await expandPatterns([strategy, ...rivals]), flags);
    });
}

function addChart(pig: Command, terminal: Terminal): void {
  addRuleFlags(pig.command('chart'), MAX_GOAL)
    .description('draw where optimal play first holds, by the two scores')
    .addOption(asciiFlag())
    .addOption(jsonFlag())
    .addHelpText('after', examples('lab pig chart --variant one-die'))
    .action(async (flags: RuleFlags) => {
      const { runChart } = await import('./chart.ts');
      await runChart(terminal, flags);
    });
}

function addReview(pig: Command, terminal: Terminal): void {
  pig
    .command('review')
    .description("show the people's choices in a saved game that were not the best, and their cost")
    .argument('<file>', 'a save or a record of a game for two, finished or not')
    .addOption(jsonFlag())
    .addHelpText('after', examples('lab pig review game.json'))
    .action(async (file: string, flags: { json?: boolean }) => {
      const { runReview } = await import('./review.ts');
      await runReview(terminal, file, flags);
    });
}

function parseAnswers(text: string): string[] {
  const answers = commaList(text);
  if (answers.length === 2 && answers[0] !== answers[1]) return answers;
  throw new InvalidArgumentError('Give the answer that rolls and the one that holds, like r,h.');
}

const COURSE: Course<SuiteFlags> = {
  game: 'Pig',
  method:
    'Play Pig against a program, on dice that the check chooses. A command after -- must take them from LAB_DICE.',
  ownFlags: () => [
    new Option(
      '--answers <roll,hold>',
      'what the human types: for a command after --, or to try on a source',
    )
      .argParser(parseAnswers)
      .default(['y', 'n'], 'y,n'),
  ],
  loadCheck: async (flags, given) => {
    const { liveCheck, scriptedCheck } = await import('@lab/classroom/checks/pig');
    return given === 'source' ? liveCheck(flags) : scriptedCheck(flags);
  },
  examples: {
    check: ['lab pig check Pig.java', 'lab pig check --answers r,h -- python3 pig.py'],
    grade: [
      'lab pig grade submissions.zip --feedback feedback',
      "lab pig grade submissions.zip --gradebook export.csv --column 'Lab 4' --output marks.csv",
      "lab pig grade submissions/* --build 'javac *.java' -- java Pig",
    ],
  },
};

export function addPig(program: Command, terminal: Terminal): void {
  const pig = program
    .command('pig')
    .summary('play the dice game Pig')
    .description(
      'Play Pig against the computer. Roll to add to your turn total, or hold to bank it. ' +
        'One 1 loses the turn total, and two 1s your whole score. Answer y or n, ? for a hint, or q to quit.',
    );
  addRuleFlags(pig, MAX_GOAL)
    .addOption(winByFlag())
    .addOption(firstFlag().default('player'))
    .option('--opponent <strategy>', `how the computer plays: ${STRATEGY}`, USUAL_COMPUTER)
    .addOption(runnerFlag())
    .addOption(
      playersFlag(
        '2 to 10 seats, each a name, computer, holdN or optimal: Ada,Bo,hold20',
        2,
        10,
      ).conflicts(['first', 'opponent']),
    )
    .addOption(seedFlag())
    .addOption(
      new Option('--dice <list>', 'use these dice, in order, instead of chance')
        .env('LAB_DICE')
        .argParser(parseDice),
    )
    .addHelpText(
      'after',
      examples(
        'lab pig',
        'lab pig --variant one-die --opponent optimal',
        'lab pig --goal 10 --dice 3,4,6,6',
        'lab pig --players Ada,Bo --save game.json',
      ),
    )
    .action(async (flags: PlayFlags) => {
      const { playPig } = await import('./play.ts');
      await playPig(terminal, withGiven(flags, pig));
    });
  addEchoFlags(addSaveFlags(pig), 'on when input is piped');
  for (const add of [addAdvise, addMatch, addChart, addReview]) add(pig, terminal);
  addChecking(pig, terminal, COURSE);
  addCases(pig, terminal, () => import('@lab/pig/cases'));
}
