// Works out whom each row's team played.
import { show } from '@lab/validate';
import { nameKey } from '../sheets/bowlers.ts';
import { isBlank, isDash } from '../sheets/cells.ts';
import { groupedBy, memo } from '../sheets/maps.ts';
import { whyNoBowler } from '../sheets/phrases.ts';
import type { LeagueRow } from './rows.ts';

const isBye = memo((cell) => isBlank(cell) || isDash(cell) || whyNoBowler(cell) === 'absent');
const matchKey = memo(nameKey);

/** Lanes pair as 1–2 and 3–4. A cell that is no lane's number is matched as it is written. */
export const pairKey = memo((cell) => {
  const [lane, other = lane + (lane % 2 === 1 ? 1 : -1), ...more] = (
    cell.replace(/\.0$/, '').match(/\d+/g) ?? []
  ).map(Number);
  return Number.isNaN(other) || more.length > 0
    ? nameKey(cell)
    : `${Math.min(lane, other)}-${Math.max(lane, other)}`;
});

export function teamsIn(rows: readonly LeagueRow[]): string[] {
  const teams = new Set<string>();
  for (const { team } of rows) teams.add(team);
  return [...teams];
}

/**
 * The opponent of each of one week's rows that has one. Too many teams in a match are a fault of
 * its first row.
 * @param teamNamed - Gives the usual spelling of a team's name.
 */
export function opponentsIn(
  rows: readonly LeagueRow[],
  teamNamed: (name: string) => string,
): Map<LeagueRow, string> {
  const opponents = new Map<LeagueRow, string>();
  const playing = new Set(teamsIn(rows));
  const shared: LeagueRow[] = [];
  for (const row of rows) {
    if (row.pairing !== 'opponent') {
      if (!isBye(row.paired)) shared.push(row);
    } else if (!isBye(row.paired) || playing.has(teamNamed(row.paired)))
      opponents.set(row, teamNamed(row.paired));
  }
  const matches = groupedBy(shared, ({ pairing, paired }) =>
    pairing === 'lane' ? pairKey(paired) : matchKey(paired),
  )
    // Where teams move on after each game, a pair of lanes sees many matches in a night.
    .flatMap((match) => {
      const games = teamsIn(match).length > 2 ? groupedBy(match, ({ game }) => game) : [match];
      return games.some((rows) => teamsIn(rows).length === 2) ? games : [match];
    });
  for (const match of matches) {
    const teams = teamsIn(match);
    if (teams.length === 2)
      for (const row of match) opponents.set(row, teams[row.team === teams[0] ? 1 : 0]);
    if (teams.length <= 2) continue;
    const names = teams.slice(0, 5).map(show).join(', ');
    const message = `In week ${show(match[0].week)}, ${teams.length} teams share ${match[0].pairing} ${show(match[0].paired)}: ${names}. A match has two.`;
    match[0].faults.push({ code: 'too-many-teams', message, teams });
  }
  return opponents;
}

/** The teams that are on a lane or in a match, but alone there. */
export function teamsAlone(
  rows: readonly LeagueRow[],
  opponents: ReadonlyMap<LeagueRow, string>,
): string[] {
  const faulty = rows.filter(({ faults }) => faults.length > 0);
  const crowded = new Set(
    faulty.flatMap(({ faults }) => faults.flatMap(({ teams = [] }) => teams)),
  );
  const isAlone = (row: LeagueRow): boolean =>
    row.pairing !== 'opponent' &&
    !opponents.has(row) &&
    !isBye(row.paired) &&
    !crowded.has(row.team);
  return teamsIn(rows.filter(isAlone));
}
