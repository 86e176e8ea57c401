// Finds the weeks and the teams that the rules name.
import { show } from '@lab/validate';
import { fail } from '../rules/errors.ts';
import { nameKey } from '../sheets/bowlers.ts';
import { memo } from '../sheets/maps.ts';
import type { Night } from './nights.ts';
import type { FullRules, LeagueNotice, Season } from './types.ts';
import { placeOfWeek } from './week-label.ts';

const MOST_TOLD = 10;

export interface Rulings {
  readonly adjustments: Season['adjustments'];
  readonly fromWeek: string | undefined;
}

/** @throws `invalid-options` for a week or a team that is not listed. */
export function rulingsIn(nights: ReadonlyMap<string, Night>, rules: FullRules): Rulings {
  // Where nothing could be read, that is the news.
  if (nights.size === 0) return { adjustments: [], fromWeek: undefined };
  const { adjustments = [], fromWeek } = rules;
  const weeks = [...nights.keys()];
  const teams = new Set([...nights.values()].flatMap((night) => [...night.keys()]));
  const spellings = new Map(Array.from(teams, (team) => [nameKey(team), team]));
  const weekNamed = memo((week) => weeks[placeOfWeek(weeks, week, ' for a ruling')]);
  const teamNamed = (team: string): string => {
    const name = teams.has(team) ? team : spellings.get(nameKey(team));
    if (name !== undefined) return name;
    const known = [...teams].sort().slice(0, MOST_TOLD).map(show).join(', ');
    const more = teams.size > MOST_TOLD ? ` and ${teams.size - MOST_TOLD} more` : '';
    const message = `There is no team ${show(team)} for a ruling. The teams are ${known}${more}.`;
    return fail('invalid-options', message);
  };
  return {
    adjustments: adjustments.map((one) => ({
      ...one,
      week: weekNamed(String(one.week)),
      team: teamNamed(one.team),
    })),
    fromWeek:
      fromWeek === undefined
        ? undefined
        : weeks[placeOfWeek(weeks, String(fromWeek), ' to count from')],
  };
}

/** A notice for each rule that names one of the weeks that are still to come. */
export function waitingFor(coming: readonly string[], rulings: Rulings): LeagueNotice[] {
  const waiting = [
    { week: rulings.fromWeek, effect: 'the standings still count from the first week' },
    ...rulings.adjustments.map(({ week, team }) => ({
      week,
      effect: `its ruling for ${show(team)} does not count yet`,
    })),
  ];
  return waiting
    .filter(({ week }) => week !== undefined && coming.includes(week))
    .map(({ week, effect }) => ({
      code: 'not-yet-bowled',
      message: `Nobody has bowled in week ${show(week)}, so ${effect}.`,
    }));
}
