// The sheet that a league pins up, in at most 80 columns.
import {
  rulesInWords,
  type High,
  type Member,
  type Side,
  type WeeklySheet,
} from '@lab/bowling/league';
import { folded, printColumns, type Column, type Shown } from '../../terminal/columns.ts';
import type { Terminal } from '../../terminal/terminal.ts';
import { printable } from '../../terminal/text.ts';

const WIDTH = 80;
/** Past this many games, a match shows only its totals. */
const MOST_GAMES = 8;

type Print = <T>(
  title: string,
  items: readonly T[],
  columns: readonly Column<T>[],
  text: number[],
) => Promise<void>;

const weekName = (week: string): string => (/^\d+$/.test(week) ? `week ${week}` : week);
const hasHandicap = ({ teams }: WeeklySheet): boolean =>
  teams.some(({ pinfall, total }) => total > pinfall);
const hasPoints = ({ teams }: WeeklySheet): boolean =>
  teams.some(({ won, lost }) => won + lost > 0);
const when = <T>(isWanted: boolean, ...columns: Column<T>[]): Column<T>[] =>
  isWanted ? columns : [];

function printStandings(
  print: Print,
  sheet: WeeklySheet,
  doubtful: ReadonlySet<string>,
): Promise<void> {
  type Team = WeeklySheet['teams'][number];
  return print<Team>(
    `Standings after ${weekName(sheet.weeks.at(-1)?.week ?? '')}`,
    sheet.teams,
    [
      ['#', ({ rank }): Shown => rank],
      ['Team', ({ name }): Shown => name],
      ...when<Team>(
        hasPoints(sheet),
        ['Won', ({ won }): Shown => won],
        ['Lost', ({ lost }): Shown => lost],
      ),
      ['Pinfall', ({ pinfall }): Shown => pinfall],
      ...when<Team>(hasHandicap(sheet), ['With handicap', ({ total }): Shown => total]),
      ...when<Team>(doubtful.size > 0, ['', ({ name }): Shown => (doubtful.has(name) ? '*' : '')]),
    ],
    [1],
  );
}

function printMatches(print: Print, sheet: WeeklySheet): Promise<void> {
  const { week, sides } = sheet.weeks[sheet.weeks.length - 1];
  const meets = (side: Side, other: Side | undefined): boolean =>
    other?.team === side.opponent && other.opponent === side.team;
  const isPaired = hasPoints(sheet);
  // An empty line parts the matches.
  const rows = sides.flatMap((side, at) =>
    at === 0 || !isPaired || meets(side, sides[at - 1]) ? [side] : [undefined, side],
  );
  const column = (
    heading: string,
    cell: (side: Side) => Shown | undefined,
  ): Column<Side | undefined> => [heading, (side): Shown => (side && cell(side)) ?? ''];
  const length = sides.reduce((most, { games }) => Math.max(most, games.length), 0);
  const games = Array.from({ length: length > MOST_GAMES ? 0 : length }, (_, game) =>
    column(`${length > 4 ? 'G' : 'Game '}${game + 1}`, (side) => side.games.at(game)),
  );
  const remarkOn = (side: Side): string => {
    if (side.provisional) return '* provisional';
    if (side.games.every((total) => total === 0)) return 'forfeit';
    return isPaired && side.opponent === null ? 'bye' : '';
  };
  const columns = [
    column('Team', ({ team }) => team),
    ...games,
    column('Total', (side) => side.games.reduce((sum, total) => sum + total, 0)),
    ...when(
      isPaired,
      column('Points', ({ points }) => points),
    ),
    column('', remarkOn),
  ];
  const title = `${isPaired ? 'Matches' : 'Games'} of ${weekName(week)}${hasHandicap(sheet) ? ', with handicap' : ''}`;
  return print(title, rows, columns, [0, columns.length - 1]);
}

function printHighs(print: Print, sheet: WeeklySheet): Promise<void> {
  const { teams, bowlers } = sheet.highs;
  const kinds = [
    ['game', 'Game'],
    ['series', 'Series'],
    ...(hasHandicap(sheet)
      ? ([
          ['handicapGame', 'Game + hdcp'],
          ['handicapSeries', 'Series + hdcp'],
        ] as const)
      : []),
  ] as const;
  type Row = [title: string, team: High | undefined, bowler: High | undefined];
  const rows = kinds.flatMap(([kind, title]) =>
    Array.from({ length: Math.max(teams[kind].length, bowlers[kind].length) }, (_, at): Row => [
      at === 0 ? title : '',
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

function printRosters(print: Print, sheet: WeeklySheet): Promise<void> {
  type Row = Partial<Member> & { readonly name: string };
  const rosters = new Map(sheet.teams.map(({ name }): [string, Row[]] => [name, []]));
  for (const bowler of sheet.bowlers)
    rosters.get(bowler.team)?.push({ ...bowler, name: `  ${bowler.name}` });
  const isSingles = sheet.bowlers.every(({ name, team }) => name === team);
  const rows: readonly Row[] = isSingles
    ? sheet.bowlers
    : [...rosters].flatMap(([name, bowlers]) => [{ name }, ...bowlers]);
  const figure = (heading: string, key: keyof Member): Column<Row> => [
    heading,
    (row): Shown => (row.team === undefined ? '' : (row[key] ?? '-')),
  ];
  const isHandicapped = sheet.bowlers.some(({ handicap }) => handicap > 0);
  return print<Row>(
    isHandicapped ? "Bowlers, with next week's handicaps" : 'Bowlers',
    rows,
    [
      ['', ({ name }): Shown => name],
      figure('Games', 'games'),
      figure('Pinfall', 'pinfall'),
      figure('Average', 'average'),
      figure('High', 'high'),
      figure('Series', 'highSeries'),
      ...when(isHandicapped, figure('Handicap', 'handicap')),
    ],
    [0],
  );
}

export async function printWeeklySheet(terminal: Terminal, sheet: WeeklySheet): Promise<void> {
  const print: Print = async (title, items, columns, text) => {
    if (items.length === 0) return;
    terminal.print(
      `\n${terminal.paint(['bold', 'underline'], await folded(terminal, printable(title)))}\n`,
    );
    await printColumns(terminal, items, columns, text, WIDTH);
  };
  const doubtful = new Set(
    sheet.weeks.flatMap(({ sides }) =>
      sides.filter((side) => side.provisional).map(({ team }) => team),
    ),
  );
  terminal.print(`${await folded(terminal, rulesInWords(sheet))}\n`);
  await printStandings(print, sheet, doubtful);
  if (doubtful.size > 0) terminal.print('* Provisional: one of its matches has a problem.\n');
  await printMatches(print, sheet);
  await printHighs(print, sheet);
  await printRosters(print, sheet);
}
