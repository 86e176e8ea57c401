import { InvalidArgumentError, Option, type Command } from 'commander';
import { expandPatterns } from '../../input/patterns.ts';
import { commaList, csvFlag, examples, jsonFlag, wholeNumber } from '../../options/flags.ts';
import { withGiven } from '../../options/playing.ts';
import type { Terminal } from '../../terminal/terminal.ts';
import { addReadingFlags, handicapFlag, scoringFlag } from '../sheets/flags.ts';
import type { ScheduleFlags } from './fill-in.ts';
import type { LeagueFlags } from './flags.ts';

const COLUMNS = 'team week opponent match lane average handicap blind game'.split(' ');
const MOST_POINTS = 1000;

/** `a=1,b=2`, where each key is one of `keys`. */
function pairsOf(text: string, keys: readonly string[], example: string): [string, string][] {
  const pairs = commaList(text).map((item): [string, string] => {
    const [, key = '', value = ''] = /^(\w+)\s*=\s*(.+)$/.exec(item) ?? [];
    if (keys.includes(key.toLowerCase())) return [key.toLowerCase(), value];
    throw new InvalidArgumentError(`Give some of ${keys.join(', ')}, like ${example}.`);
  });
  if (new Set(pairs.map(([key]) => key)).size === pairs.length) return pairs;
  throw new InvalidArgumentError('Give each only once.');
}

function parsePoints(text: string, earlier: LeagueFlags['points']): LeagueFlags['points'] {
  const points = pairsOf(text, ['game', 'series', 'bowler'], 'game=2,series=1').map(
    ([kind, value]) => {
      if (/^(\d+\.?\d*|\.\d+)$/.test(value) && Number(value) <= MOST_POINTS)
        return [`${kind}Points`, Number(value)] as const;
      throw new InvalidArgumentError(`Points are a number from 0 to ${MOST_POINTS}.`);
    },
  );
  return { ...earlier, ...Object.fromEntries(points) };
}

function parseColumns(text: string, earlier: LeagueFlags['columns']): LeagueFlags['columns'] {
  const columns = pairsOf(text, COLUMNS, 'team=EQUIPO,week=3').map(([kind, column]) => {
    if (column.toLowerCase() !== 'none') return [kind, column] as const;
    // Importing `canIgnoreColumn` here would make every command load the sheet reader.
    if (kind !== 'blind') return [kind, null] as const;
    throw new InvalidArgumentError('To count blind scores as games, remove their column.');
  });
  return { ...earlier, ...Object.fromEntries(columns) };
}

export function addLeague(bowling: Command, terminal: Terminal): void {
  const league = bowling
    .command('league')
    .summary("give a league's standings and weekly sheet")
    .description(
      "Read a league's sheets, and give the standings, the last week's matches, the season's high scores " +
        "and next week's handicaps. Columns for the team, the week, and the opponent or the lane are found by their headings.",
    )
    .addOption(handicapFlag("such as 90/220 (default: the sheet's own handicaps, or none)"))
    .option('--max-handicap <pins>', 'the most that a bowler gets', wholeNumber(0, 300))
    .option(
      '--points <points>',
      'what a win is worth (default: game=1,series=1,bowler=0)',
      parsePoints,
    )
    .option(
      '--establish <games>',
      'games until an entering average is dropped (default: 9)',
      wholeNumber(0, 1000),
    )
    .option(
      '--absentee <pins>',
      'an absent bowler scores their average less this (default: 10)',
      wholeNumber(0, 300),
    )
    .option('--vacancy <pins>', 'what an empty place scores (default: 120)', wholeNumber(0, 300))
    .option(
      '--lineup <bowlers>',
      "the places in a team (default: the sheet's commonest)",
      wholeNumber(1, 100),
    )
    .option(
      '--legal <bowlers>',
      'with fewer, a team forfeits the game (default: half the lineup, rounded up)',
      wholeNumber(0, 100),
    )
    .option('--from-week <week>', "count points and teams' pins from this week on")
    .option('--week <week>', 'the standings as they stood after this week')
    .option(
      '--columns <columns>',
      `a heading, a number or none for ${COLUMNS.join(', ')}`,
      parseColumns,
    );
  addReadingFlags(league)
    .addOption(scoringFlag())
    .option('--name <name>', "the league's name, for the head of the sheet")
    .option('--settings <file>', 'read rules and columns from this file; flags overrule it')
    .option('--write-settings <file>', 'write the rules and the columns that were used')
    .addOption(
      new Option(
        '--position-round',
        "write next week's rows: first against second, and so on",
      ).conflicts('csv'),
    )
    .addOption(csvFlag('the team standings'))
    .addOption(jsonFlag())
    .addHelpText(
      'after',
      examples(
        'lab bowling league season.xlsx --handicap 90/220',
        'lab bowling league week1.csv week2.csv --points game=2,series=1',
        'lab bowling league liga.csv --columns team=EQUIPO,week=JORNADA',
        'lab bowling league season.csv --handicap 90/220 --write-settings league.json',
        'lab bowling league season.csv --settings league.json --position-round',
      ),
    )
    .action(async (files: string[], flags: LeagueFlags) => {
      const { runLeague } = await import('./run.ts');
      await runLeague(terminal, await expandPatterns(files), withGiven(flags, league));
    });
}

export function addSchedule(bowling: Command, terminal: Terminal): void {
  bowling
    .command('schedule')
    .summary("write a league's schedule, as a sheet to fill in")
    .description(
      'Write a round robin as CSV, with a row for each bowler to fill in. Every pair of teams meets once before ' +
        'any meets again, an odd team out has a bye, and teams move across the pairs of lanes.',
    )
    .requiredOption('--teams <names>', 'the teams, with commas between', commaList)
    .option('--weeks <weeks>', 'how many (default: until all have met)', wholeNumber(1, 200))
    .option('--lineup <bowlers>', 'the rows for each team (default: 4)', wholeNumber(1, 100))
    .option('--games <games>', 'the games in a series (default: 3)', wholeNumber(1, 100))
    .addOption(jsonFlag())
    .addHelpText(
      'after',
      examples('lab bowling schedule --teams Owls,Cats,Pals --weeks 12 > season.csv'),
    )
    .action(async (flags: ScheduleFlags) => {
      const { runSchedule } = await import('./fill-in.ts');
      runSchedule(terminal, flags);
    });
}
