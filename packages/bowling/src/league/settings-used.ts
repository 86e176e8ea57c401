import { ROLES } from '../sheets/options.ts';
import type { Sheet } from '../sheets/types.ts';
import { hasBowled, isBowled, nightsOf, usualLineup } from './nights.ts';
import { readLeague } from './read-league.ts';
import { readRules } from './rules.ts';
import { leagueOptionsOf, readSettings, type Settings } from './settings.ts';
import type { League } from './types.ts';

/** The reader calls a column with no heading `column 3`. */
function choiceOf(heading: string): string | number {
  return /^column \d+$/.test(heading) ? Number(heading.replace('column ', '')) : heading;
}

/** A step for each column that was found and not given, which writes it into the settings. */
function findingsIn({ accounts }: League, given: Settings): ((settings: Settings) => Settings)[] {
  const steps = ROLES.flatMap((role) => {
    const heading = accounts.find(({ columns }) => role in columns)?.columns[role];
    if (heading === undefined || role in given.columns) return [];
    return (settings: Settings): Settings => ({
      ...settings,
      columns: { ...settings.columns, [role]: choiceOf(heading) },
    });
  });
  const table = accounts.flatMap(({ readings }) => readings).find((one) => one.kind === 'table');
  const nameColumn = table?.names.map(choiceOf) ?? [];
  if (given.nameColumn === undefined && nameColumn.length > 0)
    steps.push((settings) => ({ ...settings, nameColumn }));
  return steps;
}

/**
 * `settings`, with every rule's default and the columns that were found in `sheets` written in. They
 * give the same league. A column whose heading differs from table to table is left to be found
 * again. So are the games' columns, of which a sheet may gain more each week.
 * @throws `invalid-options`, as `readSettings` and `readLeague` do.
 */
export function settingsUsed(sheets: readonly Sheet[], settings: Settings): Settings {
  const given = readSettings(settings);
  const league = readLeague(sheets, leagueOptionsOf(given));
  if (!league.series.some(hasBowled)) return given;
  const outcomeOf = ({ series, problems }: League): string => JSON.stringify([series, problems]);
  const outcome = outcomeOf(league);
  const holds = (tried: Settings): boolean =>
    outcomeOf(readLeague(sheets, leagueOptionsOf(tried))) === outcome;
  const steps = findingsIn(league, given);
  const all = steps.reduce((sofar, step) => step(sofar), given);
  const found = holds(all)
    ? all
    : steps.reduce((sofar, step) => (holds(step(sofar)) ? step(sofar) : sofar), given);
  const rules = readRules(given.rules, () =>
    usualLineup([...nightsOf(league.series).values()].filter(isBowled)),
  );
  return readSettings({ ...found, rules: { ...rules, ...given.rules } });
}
