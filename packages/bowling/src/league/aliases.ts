// Two spellings of one bowler.
import { isRecord, show } from '@lab/validate';
import { fail, reject } from '../rules/errors.ts';
import { nameKey } from '../sheets/bowlers.ts';
import { memo } from '../sheets/maps.ts';
import type { Rules, Series } from './types.ts';

/** The right name for each name's key. An alias of an alias leads to the last name. */
function spellingsOf(aliases: Readonly<Record<string, string>>): Map<string, string> {
  const next = new Map<string, string>();
  for (const [alias, name] of Object.entries(aliases)) {
    if ((next.get(nameKey(alias)) ?? name) !== name)
      fail('invalid-options', `The aliases give ${show(alias)} two names. Keep one.`);
    next.set(nameKey(alias), name);
  }
  const spellings = new Map<string, string>();
  for (let [key, name] of next) {
    const passed = new Set([key]);
    while (nameKey(name) !== key && !spellings.has(nameKey(name))) {
      key = nameKey(name);
      if (passed.has(key))
        fail('invalid-options', `The aliases lead from ${show(name)} back to it. Remove one.`);
      passed.add(key);
      name = next.get(key) ?? name;
    }
    const last = spellings.get(nameKey(name)) ?? name;
    for (const one of passed) spellings.set(one, last);
  }
  return spellings;
}

export function readAliases(value: unknown): Record<string, string> {
  if (!isRecord(value)) reject('aliases', value, "like { 'Jon Smith': 'John Smith' }");
  const aliases = Object.fromEntries(
    Object.entries(value).map(([alias, name]) =>
      typeof name === 'string' && name.trim() !== ''
        ? [alias, name]
        : reject(`The alias ${show(alias)}`, name, "a bowler's name"),
    ),
  );
  spellingsOf(aliases);
  return aliases;
}

/** The series under the right names. A bowler who is a team alone takes the team's name along. */
export function withAliases(all: readonly Series[], aliases: Rules['aliases']): readonly Series[] {
  if (!aliases) return all;
  const spellings = spellingsOf(aliases);
  const named = memo((name) => spellings.get(nameKey(name)) ?? name);
  const singles = new Set(all.flatMap(({ team, bowler }) => (team === bowler ? team : [])));
  const teamNamed = (team: string): string => (singles.has(team) ? named(team) : team);
  return all.map((series) => ({
    ...series,
    bowler: named(series.bowler),
    team: teamNamed(series.team),
    opponent: series.opponent && teamNamed(series.opponent),
  }));
}
