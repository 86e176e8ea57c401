import { InvalidArgumentError, type Command } from 'commander';
import { commaList, csvFlag, examples, jsonFlag, wholeNumber } from '../../options/flags.ts';
import type { Terminal } from '../../terminal/terminal.ts';
import { addReadingFlags, handicapFlag, scoringFlag } from '../sheets/flags.ts';
import type { LeagueFlags } from './run.ts';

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
    .option('--week <week>', 'the standings as they stood after this week')
    .option(
      '--columns <columns>',
      `a heading, a number or none for ${COLUMNS.join(', ')}`,
      parseColumns,
    );
  addReadingFlags(league)
    .addOption(scoringFlag())
    .addOption(csvFlag('the team standings'))
    .addOption(jsonFlag())
    .addHelpText(
      'after',
      examples(
        'lab bowling league season.xlsx --handicap 90/220',
        'lab bowling league week1.csv week2.csv --points game=2,series=1',
        'lab bowling league liga.csv --columns team=EQUIPO,week=JORNADA',
      ),
    )
    .action(async (files: string[], flags: LeagueFlags) => {
      const { runLeague } = await import('./run.ts');
      await runLeague(terminal, files, flags);
    });
}
