// Who meets whom in a week, whether or not it has been bowled.
import { groupedBy } from '../sheets/maps.ts';
import { opponentsIn, pairKey } from './opponents.ts';
import type { LeagueRow } from './rows.ts';
import type { Pairings } from './types.ts';

/** @param teamNamed - Gives the usual spelling of a team's name. */
export function pairingsOf(
  rows: readonly LeagueRow[],
  teamNamed: (name: string) => string,
): Pairings['matches'] {
  const starts = rows.filter(
    ({ team, paired }, at) =>
      at === 0 || team !== rows[at - 1].team || paired !== rows[at - 1].paired,
  );
  // Copies, since a match's faults are told where it is scored, and not before.
  const firsts = groupedBy(starts, ({ team, paired }) => `${team}\n${paired}`).map(([row]) => ({
    ...row,
    faults: [],
  }));
  const opponents = opponentsIn(firsts, teamNamed);
  const paired = new Set([...opponents].flatMap(([{ team }, opponent]) => [team, opponent]));
  const told = new Set<string>();
  const matches = firsts.flatMap((row) => {
    const { team } = row;
    const opponent = opponents.get(row) ?? null;
    if (told.has(`${team}\n${opponent}`) || (opponent === null && paired.has(team))) return [];
    told.add(`${team}\n${opponent}`).add(`${opponent}\n${team}`);
    const lanes = row.pairing === 'lane' && opponent !== null ? pairKey(row.paired) : null;
    return [{ team, opponent, lanes }];
  });
  return paired.size > 0 ? matches : [];
}
