// What a secretary confirms once. The file is stored data: every release must read format 1.
import { isRecord, isWhole } from '@lab/validate';
import { fail, readRecord, reject } from '../rules/errors.ts';
import { nameKey } from '../sheets/bowlers.ts';
import { readSettings as readSheetOptions } from '../sheets/options.ts';
import { PAIRINGS } from '../sheets/plan.ts';
import { parseJson } from './json.ts';
import { MOST_PLACES, readRules } from './rules.ts';
import type { LeagueOptions, Rules } from './types.ts';

/** A league's rules, and how its sheets are read. It is plain JSON. */
export interface Settings extends LeagueOptions {
  readonly format: 1;
  /** The league's, for the head of its weekly sheet. */
  readonly name?: string | undefined;
  readonly rules: Rules;
  readonly columns: NonNullable<LeagueOptions['columns']>;
  /** The one tab to read, and the files' encoding. Both are for `openFiles` of `@lab/tabular`. */
  readonly sheet?: string | undefined;
  readonly encoding?: string | undefined;
}

const FORMAT = 1;
const KEYS = 'format name rules columns nameColumn gameColumns where sheet encoding scoring';

function defined<Fields extends object>(fields: Fields): Fields {
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries) as Fields;
}

/** The part of the settings that `readLeague` takes. */
export function leagueOptionsOf(settings: Settings): LeagueOptions {
  const { scoring, nameColumn, gameColumns, where, columns } = settings;
  return defined({ scoring, nameColumn, gameColumns, where, columns });
}

/**
 * Checks settings from anywhere, and gives a copy. `rules` and `columns` may be left out.
 * @throws `invalid-options`, naming the key that is unknown or wrong, at any depth.
 */
export function readSettings(value: unknown): Settings {
  if (!isRecord(value)) reject('The settings', value, 'an object');
  // A later format may have other keys, so its number is the news.
  if (isWhole(value.format, FORMAT + 1, Infinity))
    fail(
      'invalid-options',
      `The settings have format ${value.format}, from a newer release. This one reads format ${FORMAT}.`,
    );
  readRecord('the settings', value, KEYS.split(' '));
  if (value.format !== FORMAT) reject("The settings' format", value.format, String(FORMAT));
  for (const key of ['name', 'sheet', 'encoding'])
    if (value[key] !== undefined && typeof value[key] !== 'string') reject(key, value[key], 'text');
  const { rules = {}, columns = {} } = value;
  if (isRecord(rules) && rules.handicap !== undefined)
    readRecord('rules.handicap', rules.handicap, ['percent', 'basis']);
  const inOrder = Object.fromEntries(KEYS.split(' ').map((key) => [key, value[key]]));
  const settings = { ...inOrder, rules, columns } as Settings;
  // Until a sheet gives the lineup, it may be any.
  readRules(settings.rules, () => MOST_PLACES);
  const { columns: roles, ...options } = leagueOptionsOf(settings);
  readSheetOptions(options, roles);
  return JSON.parse(JSON.stringify(settings)) as Settings;
}

/**
 * The settings in a file's text.
 * @throws `invalid-options`, as `readSettings` does, or with the line and column of broken JSON.
 */
export function parseSettings(text: string): Settings {
  if (typeof text !== 'string') reject('The settings', text, 'text');
  return readSettings(parseJson(text.replace(/^\ufeff/, '')));
}

/** The text of a settings file, laid out to be edited. */
export function formatSettings(settings: Settings): string {
  return `${JSON.stringify(readSettings(settings), null, 2)}\n`;
}

/**
 * `settings` with what `changes` defines in its place, rule by rule and column by column.
 * @throws `invalid-options` if the result makes no sense.
 */
export function overruleSettings(
  settings: Settings,
  changes: { readonly [Key in keyof Settings]?: Settings[Key] | undefined },
): Settings {
  const columns = defined(changes.columns ?? {});
  // One column says who played whom, so a new choice ends the old one.
  const ended = PAIRINGS.some((role) => columns[role]) ? PAIRINGS : [];
  const unpaired = Object.fromEntries(ended.map((role) => [role, undefined]));
  const headings = new Set(Object.keys(changes.where ?? {}).map(nameKey));
  const kept = Object.entries(settings.where ?? {}).filter(([key]) => !headings.has(nameKey(key)));
  return readSettings({
    ...settings,
    ...defined(changes),
    rules: { ...settings.rules, ...defined(changes.rules ?? {}) },
    columns: { ...settings.columns, ...unpaired, ...columns },
    ...(changes.where && { where: { ...Object.fromEntries(kept), ...changes.where } }),
  });
}
