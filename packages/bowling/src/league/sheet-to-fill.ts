// Matches as the rows of a score sheet, which `readLeague` reads once the scores are in.
import { isRecord } from '@lab/validate';
import { readEach, readRecord, readWhole, reject } from '../rules/errors.ts';
import { keptAsText } from '../sheets/apostrophes.ts';
import { nameKey } from '../sheets/bowlers.ts';
import type { Cell, LeagueColumn } from '../sheets/types.ts';
import type { Position } from './position-round.ts';
import { MOST_PLACES } from './rules.ts';
import type { Slot } from './schedule.ts';
import type { League, LeagueOptions } from './types.ts';

/** The shape of a sheet to fill in. */
export interface FillOptions extends Pick<LeagueOptions, 'where'> {
  /** The fewest rows that a team gets. 4 by default. */
  readonly lineup?: number | undefined;
  /** 3 by default, or as many as `like` has in a series. */
  readonly games?: number | undefined;
  /** A league whose columns to use, so that its settings fit the new rows too. */
  readonly like?: League | undefined;
}

interface Line {
  readonly slot: Slot | Position;
  readonly opponent: string | undefined;
  readonly bowler: Position['bowlers'][number] | undefined;
  readonly game: number;
}
type Column = readonly [heading: string, cell?: (line: Line) => Cell | undefined];
type Headings = Partial<Record<LeagueColumn, string>>;

const MOST_GAMES = 100;
const BYE = 'Bye';
const USUAL: Headings = { lane: 'Lane', team: 'Team', average: 'Entering average' };

const CELLS: Record<LeagueColumn, Column[1]> = {
  week: ({ slot }) => slot.week,
  lane: ({ slot }) => slot.lane ?? BYE,
  match: ({ slot }) => (slot.lane === null ? BYE : Math.ceil(slot.lane / 2)),
  team: ({ slot }) => keptAsText(slot.team),
  opponent: ({ opponent }) => keptAsText(opponent ?? BYE),
  average: undefined,
  handicap: ({ bowler }) => bowler?.handicap,
  blind: undefined,
  game: ({ game }) => game,
};

/** The headings of a league's last sheet, and those that it lacks to hold matches. */
function headingsOf(like: League | undefined): {
  roles: Headings;
  names: string[];
  games: string[];
  header: readonly string[];
} {
  const account = like?.accounts.findLast(({ columns }) => Object.keys(columns).length > 0);
  const table = account?.readings.find((one) => one.kind === 'table');
  const own = account?.columns ?? USUAL;
  const isPaired = own.lane ?? own.match ?? own.opponent;
  // Where the weeks or the bowlers run across, the games' headings are no use for new rows.
  const isPlain =
    table?.layout === 'totals' && table.seriesLength === undefined && table.names.length > 0;
  return {
    roles: { week: 'Week', ...(!isPaired && { lane: 'Lane' }), ...own },
    names: table?.names.length ? [...table.names] : ['Bowler'],
    games: isPlain ? [...table.games] : [],
    header: isPlain ? (account?.header ?? []) : [],
  };
}

function columnsOf({ like, where = {} }: FillOptions, games: number, isByGame: boolean): Column[] {
  const { roles, names, games: own, header } = headingsOf(like);
  const some = (...wanted: LeagueColumn[]): Column[] =>
    wanted.flatMap((role) => (roles[role] === undefined ? [] : [[roles[role], CELLS[role]]]));
  // A name that is spread over several columns is whole in the first.
  const name: Column[1] = ({ bowler }) => bowler && keptAsText(bowler.name);
  const numbered = Array.from({ length: games }, (_, at) => `Game ${at + 1}`);
  const scores = own.length === (isByGame ? 1 : games) ? own : isByGame ? ['Score'] : numbered;
  const columns: Column[] = [
    ...some('week', 'lane', 'match', 'team', 'opponent'),
    ...names.map((heading, at): Column => [heading, at === 0 ? name : undefined]),
    ...some('average', 'handicap', 'blind', 'game'),
    ...scores.map((heading): Column => [heading]),
  ];
  const kept = Object.entries(where).map(([heading, value]): Column => [
    heading,
    (): Cell => value,
  ]);
  const others = kept.filter(([one]) =>
    columns.every(([other]) => nameKey(one) !== nameKey(other)),
  );
  return inOrderOf(scores === own ? header : [], [...others, ...columns]);
}

/** In a sheet's own order, so that the rows can be pasted under it. Columns that it lacks go last. */
function inOrderOf(header: readonly string[], columns: readonly Column[]): Column[] {
  const left = [...columns];
  const placed = header.map((heading, place): Column => {
    const key = nameKey(heading || `column ${place + 1}`);
    const at = left.findIndex(([own]) => nameKey(own) === key);
    return [heading, at < 0 ? undefined : left.splice(at, 1)[0][1]];
  });
  return [...placed, ...left];
}

/**
 * A header, and a row for each place in each team of what `schedule` or `positionRound` gives. A
 * name that a spreadsheet would take for a number, a date or a formula gets an apostrophe before
 * it, which the reader drops.
 * @throws `invalid-options` for slots or options of the wrong shape.
 */
export function sheetToFill(
  slots: readonly (Slot | Position)[],
  options: FillOptions = {},
): Cell[][] {
  readRecord('options', options, ['lineup', 'games', 'like', 'where']);
  readEach('slots', slots, (slot) => {
    if (!isRecord(slot) || typeof slot.team !== 'string')
      reject('A slot', slot, '{ week, lane, team }');
  });
  const { like } = options;
  const longest = like?.series.reduce((most, { games }) => Math.max(most, games.length), 1);
  const games = readWhole('games', options.games ?? longest ?? 3, 1, MOST_GAMES);
  const lineup = readWhole('lineup', options.lineup ?? 4, 1, MOST_PLACES);
  const { roles } = headingsOf(like);
  const isByGame = roles.game !== undefined;
  const columns = columnsOf(options, games, isByGame);
  const teamOn = new Map(slots.map(({ week, lane, team }) => [`${week}\n${lane}`, team]));
  const lines = slots.flatMap((slot) => {
    const { week, lane } = slot;
    const beside = lane === null ? NaN : lane + (lane % 2 === 1 ? 1 : -1);
    const opponent = teamOn.get(`${week}\n${beside}`);
    const bowlers = 'bowlers' in slot ? slot.bowlers : [];
    return Array.from({ length: Math.max(lineup, bowlers.length) }, (_, place) =>
      Array.from({ length: isByGame ? games : 1 }, (_, game): Line => {
        return { slot, opponent, bowler: bowlers.at(place), game: game + 1 };
      }),
    ).flat();
  });
  return [
    columns.map(([heading]) => heading),
    ...lines.map((line) => columns.map(([, cell]) => cell?.(line) ?? null)),
  ];
}
