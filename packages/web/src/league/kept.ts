// The league's settings, which are kept from week to week. Its sheets never are.
import { readSettings, type Rules, type Settings } from '@lab/bowling/league';
import { fieldsOf, oneOf, textOf } from '../storage/shapes.ts';
import { Store } from '../storage/store.ts';

export const NUMBERS = [
  ...(['percent', 'basis', 'maxHandicap', 'gamePoints', 'seriesPoints', 'bowlerPoints'] as const),
  ...(['establish', 'absentee', 'vacancy', 'lineup', 'legal'] as const),
];
export const VIEWS = ['Standings', 'Averages'] as const;

export type Typed = Partial<Record<(typeof NUMBERS)[number], string>>;

export interface Kept {
  /** The rules that are numbers, as typed. On the way to a good number there are bad ones. */
  readonly typed: Typed;
  /** All else, which the library has checked. */
  readonly settings: Settings;
  readonly show?: (typeof VIEWS)[number] | undefined;
}

export const EMPTY: Kept = { typed: {}, settings: { format: 1, rules: {}, columns: {} } };

function read(data: unknown): Kept {
  const { typed, settings, show } = fieldsOf(data);
  return {
    typed: Object.fromEntries(NUMBERS.map((key) => [key, textOf(fieldsOf(typed)[key] ?? '')])),
    settings: readSettings(settings),
    show: oneOf(show, [undefined, ...VIEWS]),
  };
}

/** Format 1 had only the numbers. */
export const store = new Store('league', EMPTY, read, [(typed): unknown => ({ ...EMPTY, typed })]);

/** The library judges them. Half a handicap is left out, and the form says so. */
export function settingsOf({ typed, settings }: Kept): Settings {
  const { percent, basis, ...others } = typed;
  const given = Object.entries(others).filter(([, text]) => text !== '');
  const rules: Rules = {
    ...settings.rules,
    ...Object.fromEntries(given.map(([key, text]) => [key, Number(text)])),
    ...(percent && basis && { handicap: { percent: Number(percent), basis: Number(basis) } }),
  };
  return { ...settings, rules };
}

export function keptOf(settings: Settings): Kept {
  const { handicap, fromWeek, adjustments, aliases, ...others } = settings.rules;
  const numbers = Object.entries({ ...handicap, ...others });
  return {
    typed: Object.fromEntries(numbers.map(([key, value]) => [key, String(value)])),
    settings: { ...settings, rules: { fromWeek, adjustments, aliases } },
  };
}
