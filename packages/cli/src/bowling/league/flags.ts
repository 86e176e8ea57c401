// From the flags of `league`, and the file that they name, to the settings that count.
import type { Scoring } from '@lab/bowling';
import { overruleSettings, readSettings } from '@lab/bowling/league';
import type { LeagueOptions, Rules, Settings } from '@lab/bowling/league';
import type { Terminal } from '../../terminal/terminal.ts';
import type { ReadingFlags } from '../sheets/sources.ts';
import { loadSettings } from './settings-file.ts';
import { asUsage } from './usage.ts';

interface SettingFlags extends ReadingFlags, Omit<Rules, `${string}Points`> {
  readonly name?: string;
  readonly scoring?: Scoring;
  readonly points?: Pick<Rules, 'gamePoints' | 'seriesPoints' | 'bowlerPoints'>;
  readonly columns?: LeagueOptions['columns'];
}

export interface LeagueFlags extends SettingFlags {
  /** The flags that were typed. A flag's default must not overrule the file. */
  readonly given: SettingFlags;
  readonly settings?: string;
  readonly writeSettings?: string;
  readonly week?: string;
  readonly positionRound?: boolean;
  readonly csv?: boolean;
  readonly json?: boolean;
}

export async function settingsOf(terminal: Terminal, flags: LeagueFlags): Promise<Settings> {
  const kept =
    flags.settings === undefined
      ? readSettings({ format: 1 })
      : await loadSettings(terminal, flags.settings);
  const { name, scoring, columns, nameColumn, gameColumns, where, sheet, encoding } = flags.given;
  const { handicap, maxHandicap, establish, absentee, vacancy, lineup } = flags.given;
  const { points, legal, fromWeek } = flags.given;
  const rules = {
    handicap,
    maxHandicap,
    establish,
    absentee,
    vacancy,
    lineup,
    legal,
    fromWeek,
    ...points,
  };
  const reading = { scoring, columns, nameColumn, gameColumns, where, sheet, encoding };
  return asUsage(() => overruleSettings(kept, { name, rules, ...reading }));
}
