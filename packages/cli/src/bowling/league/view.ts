// The sheet that a league pins up, in at most 80 columns.
import { weeklyReport, weekName } from '@lab/bowling/league';
import type { High, MatchLine, Member, WeeklyReport, WeeklySheet } from '@lab/bowling/league';
import { printable } from '@lab/support';
import { folded, printColumns, type Column, type Shown } from '../../terminal/columns.ts';
import type { Terminal } from '../../terminal/terminal.ts';

const WIDTH = 80;
const HIGH_TITLES = {
  game: 'Game',
  series: 'Series',
  handicapGame: 'Game + hdcp',
  handicapSeries: 'Series + hdcp',
};

type Print = <T>(
  title: string,
  items: readonly T[],
  columns: readonly Column<T>[],
  text: number[],
) => Promise<void>;

const when = <T>(isWanted: boolean, ...columns: Column<T>[]): Column<T>[] =>
  isWanted ? columns : [];

function printStandings(print: Print, report: WeeklyReport): Promise<void> {
  type Team = WeeklyReport['teams'][number];
  return print<Team>(
    `Standings after ${weekName(report.week)}`,
    report.teams,
    [
      ['#', ({ rank }): Shown => rank],
      ['Team', ({ name }): Shown => name],
      ...when<Team>(
        report.hasPoints,
        ['Won', ({ won }): Shown => won],
        ['Lost', ({ lost }): Shown => lost],
        ['% won', ({ share }): Shown => (share === null ? '-' : (100 * share).toFixed(1))],
      ),
      ['Pinfall', ({ pinfall }): Shown => pinfall],
      ...when<Team>(report.hasHandicap, ['With handicap', ({ total }): Shown => total]),
      ...when<Team>(
        report.teams.some((team) => team.isProvisional),
        ['', ({ isProvisional }): Shown => (isProvisional ? '*' : '')],
      ),
    ],
    [1],
  );
}

function printMatches(print: Print, report: WeeklyReport): Promise<void> {
  const { week, sides, gamesShown, hasPoints, hasHandicap } = report;
  // An empty line parts the matches.
  const rows = sides.flatMap((side, at) =>
    at === 0 || !hasPoints || side.match === sides[at - 1].match ? [side] : [undefined, side],
  );
  const column = (
    heading: string,
    cell: (side: MatchLine) => Shown | null | undefined,
  ): Column<MatchLine | undefined> => [heading, (side): Shown => (side && cell(side)) ?? ''];
  const columns = [
    column('Team', ({ team }) => team),
    ...Array.from({ length: gamesShown }, (_, game) =>
      column(`${gamesShown > 4 ? 'G' : 'Game '}${game + 1}`, ({ games }) => games.at(game)),
    ),
    column('Total', ({ total }) => total),
    ...(hasPoints ? [column('Points', ({ points }) => points)] : []),
    column('', ({ remark }) => (remark === 'provisional' ? '* provisional' : remark)),
  ];
  const title = `${hasPoints ? 'Matches' : 'Games'} of ${weekName(week)}${hasHandicap ? ', with handicap' : ''}`;
  return print(title, rows, columns, [0, columns.length - 1]);
}

async function printNext(print: Print, { next }: WeeklyReport): Promise<void> {
  if (!next) return;
  type Match = (typeof next.matches)[number];
  await print<Match>(
    `Next: ${weekName(next.week)}`,
    next.matches,
    [
      ...when<Match>(
        next.matches.some(({ lanes }) => lanes !== null),
        ['Lanes', ({ lanes }): Shown => lanes ?? ''],
      ),
      ['Team', ({ team }): Shown => team],
      ['Opponent', ({ opponent }): Shown => opponent ?? 'bye'],
    ],
    [0, 1, 2],
  );
}

function printHighs(print: Print, { highs, highKinds }: WeeklyReport): Promise<void> {
  const { teams, bowlers } = highs;
  type Row = [title: string, team: High | undefined, bowler: High | undefined];
  const rows = highKinds.flatMap((kind) =>
    Array.from({ length: Math.max(teams[kind].length, bowlers[kind].length) }, (_, at): Row => [
      at === 0 ? HIGH_TITLES[kind] : '',
      teams[kind].at(at),
      bowlers[kind].at(at),
    ]),
  );
  return print<Row>(
    "Season's high scores",
    rows,
    [
      ['', ([title]): Shown => title],
      ['Team', ([, team]): Shown => team?.name ?? ''],
      ['Pins', ([, team]): Shown => team?.pins ?? ''],
      ['Bowler', ([, , bowler]): Shown => bowler?.name ?? ''],
      ['Pins', ([, , bowler]): Shown => bowler?.pins ?? ''],
    ],
    [0, 1, 3],
  );
}

function printRosters(print: Print, report: WeeklyReport, all: readonly Member[]): Promise<void> {
  type Row = Partial<Member> & { readonly name: string };
  const rows: readonly Row[] = report.isSingles
    ? all
    : report.rosters.flatMap(({ team, bowlers }) => [
        { name: team },
        ...bowlers.map((bowler) => ({ ...bowler, name: `  ${bowler.name}` })),
      ]);
  const figure = (heading: string, key: keyof Member): Column<Row> => [
    heading,
    (row): Shown => (row.team === undefined ? '' : (row[key] ?? '-')),
  ];
  return print<Row>(
    report.givesHandicaps ? "Bowlers, with next week's handicaps" : 'Bowlers',
    rows,
    [
      ['', ({ name }): Shown => name],
      figure('Games', 'games'),
      figure('Pinfall', 'pinfall'),
      figure('Average', 'average'),
      figure('High', 'high'),
      figure('Series', 'highSeries'),
      ...when(report.givesHandicaps, figure('Handicap', 'handicap')),
    ],
    [0],
  );
}

export async function printWeeklySheet(
  terminal: Terminal,
  sheet: WeeklySheet,
  name: string | undefined,
): Promise<void> {
  const print: Print = async (title, items, columns, text) => {
    if (items.length === 0) return;
    terminal.print(
      `\n${terminal.paint(['bold', 'underline'], await folded(terminal, printable(title)))}\n`,
    );
    await printColumns(terminal, items, columns, text, WIDTH);
  };
  const report = weeklyReport(sheet, name);
  if (!report) return;
  if (report.name)
    terminal.print(`${terminal.paint(['bold'], await folded(terminal, printable(report.name)))}\n`);
  terminal.print(`${await folded(terminal, report.rules)}\n`);
  await printStandings(print, report);
  if (report.teams.some((team) => team.isProvisional))
    terminal.print('* Provisional: one of its matches has a problem.\n');
  for (const note of report.notes) terminal.print(`${await folded(terminal, printable(note))}\n`);
  await printMatches(print, report);
  await printNext(print, report);
  await printHighs(print, report);
  await printRosters(print, report, sheet.bowlers);
}
