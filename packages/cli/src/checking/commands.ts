// The `check` and `grade` subcommands, for any game that has a check.
import type { Check } from '@lab/classroom/checks';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { expandPatterns, isPattern } from '../input/patterns.ts';
import {
  addIsolationFlags,
  commaList,
  csvFlag,
  examples,
  jsonFlag,
  MAX_SEED,
  seconds,
  seedFlag,
  wholeNumber,
} from '../options/flags.ts';
import { wordsAfterDashes } from '../options/subcommands.ts';
import type { Terminal } from '../terminal/terminal.ts';
import type { CheckFlags, GradeFlags, TopicPoints } from './flags.ts';

export interface Course<Flags> {
  readonly game: string;
  /** How a program is tried, for the help. */
  readonly method: string;
  readonly ownFlags: () => Option[];
  readonly loadCheck: (flags: Flags, given: 'source' | 'command') => Promise<Check>;
  readonly examples: { readonly check: readonly string[]; readonly grade: readonly string[] };
}

function parseTopics(text: string): TopicPoints {
  const points = new Map<string, number>();
  for (const item of commaList(text.toLowerCase())) {
    const [, name, worth = '1'] = /^([^=\s]+)(?:\s*=\s*(\d{1,6}(?:\.\d+)?))?$/.exec(item) ?? [];
    if (!name)
      throw new InvalidArgumentError('Give each topic alone or with its points, like name=3.');
    if (points.has(name)) throw new InvalidArgumentError(`It has ${name} twice.`);
    points.set(name, Number(worth));
  }
  return points;
}

function parseOutOf(text: string): number {
  if (/^\d{1,6}(\.\d+)?$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give the full mark as a number above 0, like 20.');
}

function addTrialFlags(command: Command, own: Option[]): Command {
  command
    .option(
      '--topics <list>',
      'judge only these, each with its points: a,b=3 (default: all, 1 each)',
      parseTopics,
    )
    .option(
      '--runs <number>',
      'for a Pig command after --: how many games to add to the fixed ones',
      wholeNumber(1, 1_000_000),
      100,
    )
    .option('--timeout <seconds>', 'how long one run may take', seconds, 5)
    .option('--build-timeout <seconds>', 'how long a build may take', seconds, 60);
  for (const flag of own) command.addOption(flag);
  return command;
}

function addCheck<Flags>(parent: Command, terminal: Terminal, course: Course<Flags>): void {
  const check = addTrialFlags(parent.command('check'), course.ownFlags())
    .summary(`test your own ${course.game} program against this one`)
    .description(
      `${course.method} Give a verdict on each topic, with the smallest input found for each that fails.`,
    )
    .usage('[options] <file> | -- <command...>')
    .argument(
      '<command...>',
      'a source file, folder or zip to build; or a program and its arguments, run with no shell',
    )
    .addOption(seedFlag())
    .option('--gradescope <file>', "also write Gradescope's results file")
    .option('--junit <file>', 'also write a JUnit XML report')
    .addOption(jsonFlag())
    .addHelpText('after', examples(...course.examples.check))
    .action(async (typed: string[], flags: CheckFlags & Flags) => {
      const { runCheck, runCheckOfWork } = await import('./check.ts');
      const { namesWork } = await import('@lab/classroom/downloads');
      const hasDashes = wordsAfterDashes(check).length > 0;
      // A command's arguments are its own, and reach it as they were typed.
      const areFiles = !hasDashes && (isPattern(typed[0]) || namesWork([typed[0]]));
      const words = areFiles ? await expandPatterns(typed) : typed;
      if (hasDashes || !namesWork(words))
        await runCheck(terminal, await course.loadCheck(flags, 'command'), words, flags);
      else await runCheckOfWork(terminal, await course.loadCheck(flags, 'source'), words, flags);
    });
}

function addGrade<Flags>(parent: Command, terminal: Terminal, course: Course<Flags>): void {
  const grade = addTrialFlags(parent.command('grade'), course.ownFlags())
    .summary("check a whole class's programs, and give marks")
    .description(
      'Copy each submission to a scratch folder, build it there, and check it as "check" does. ' +
        'With no command, C, C++, Java, Python and JavaScript are built and run by their files. ' +
        'They run in a sandbox. Whatever does not run gets no mark, and its cause.',
    )
    .usage('<submission...> [options] [-- <command...>]')
    .argument(
      '<submission...>',
      'a download from Canvas, Moodle, Blackboard or Brightspace, or a folder, zip or file for each student',
    )
    .option('--build <line>', 'a shell line to run first in each copy')
    .option(
      '--seed <number>',
      'picks the games of --runs, which are the same for all',
      wholeNumber(0, MAX_SEED),
      1,
    )
    .option('--feedback <folder>', "write each student's report there, as NAME.txt")
    .addOption(
      new Option(
        '--gradebook <file>',
        "write your course's CSV export, with the marks filled in",
      ).conflicts(['csv', 'json']),
    )
    .option('--column <name>', 'the column of that export to fill')
    .option('--encoding <name>', 'of that export, such as windows-1252 (default: UTF-8)')
    .option(
      '--out-of <number>',
      "the full mark in that column (default: the export's own)",
      parseOutOf,
    )
    .option('--overwrite', 'also replace cells that hold something, but never an excusal')
    .option('--output <file>', 'write the result there, in place of stdout')
    .addOption(csvFlag('a row of marks for each student'))
    .addOption(jsonFlag())
    .addHelpText('after', examples(...course.examples.grade))
    .action(async (words: string[], flags: GradeFlags & Flags) => {
      const command = wordsAfterDashes(grade);
      if (command.length === words.length) grade.error('error: give the submissions before --');
      if ((flags.gradebook === undefined) !== (flags.column === undefined))
        grade.error('error: give --gradebook and --column together');
      if ((flags.outOf ?? flags.overwrite ?? flags.encoding) && flags.gradebook === undefined)
        grade.error('error: --encoding, --out-of and --overwrite are for --gradebook');
      const { runGrade } = await import('./grade.ts');
      await runGrade(
        terminal,
        await course.loadCheck(flags, command.length > 0 ? 'command' : 'source'),
        await expandPatterns(words.slice(0, words.length - command.length)),
        command.length > 0 ? command : undefined,
        flags,
      );
    });
  addIsolationFlags(grade);
}

export function addChecking<Flags>(
  parent: Command,
  terminal: Terminal,
  course: Course<Flags>,
): void {
  addCheck(parent, terminal, course);
  addGrade(parent, terminal, course);
}
