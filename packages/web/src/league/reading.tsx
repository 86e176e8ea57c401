// Shows how the sheets were read, and lets each part of that be overruled.
import {
  canIgnoreColumn,
  overruleSettings,
  type LeagueColumn,
  type Settings,
} from '@lab/bowling/league';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { cellsUnder, Table } from '../ui/table.tsx';
import type { Account } from './account.ts';
import { VIEWS, type Kept } from './kept.ts';
import { optionsFor, Select, type Option } from './select.tsx';
import { LABELS } from './words.ts';

interface Props {
  readonly account: Account;
  readonly kept: Kept;
  /** Whether nothing can be shown without it. Only the user closes it again. */
  readonly isNeeded: boolean;
  readonly onChange: (kept: Kept) => void;
}

/** A heading, or a column's number from 1. */
type ColumnRef = string | number;

const LEAGUE_COLUMNS: Readonly<Record<LeagueColumn, string>> = {
  team: 'Team',
  week: 'Week',
  opponent: 'Opponent',
  lane: 'Lane',
  match: 'Match',
  average: 'Average',
  handicap: 'Handicap',
  blind: 'Absent',
  game: 'Game number',
};
const NONE = { pick: null, label: 'None' };
const ENCODINGS =
  'utf-8 utf-16le windows-1250 windows-1251 windows-1252 shift_jis euc-kr gbk big5'.split(' ');

/** By heading where that is safe, so that it holds for files whose columns are in another order. */
function optionsOf({ headings, rows }: Account): Option<ColumnRef>[] {
  const length = Math.max(headings.length, ...rows.map((row) => row.length));
  return Array.from({ length }, (_, at) => {
    const heading = headings.at(at)?.trim() ?? '';
    const isOwn =
      /\p{L}/u.test(heading) && headings.indexOf(heading) === headings.lastIndexOf(heading);
    return isOwn ? { pick: heading, label: heading } : { pick: at + 1, label: `Column ${at + 1}` };
  });
}

export function ReadingView({ account, kept, isNeeded, onChange }: Props): JSX.Element {
  const { settings } = kept;
  const change = (changes: Partial<Settings>): void =>
    onChange({ ...kept, settings: { ...settings, ...changes } });
  const names = [settings.nameColumn ?? []].flat();
  const games = [settings.gameColumns ?? []].flat();
  const wasNeeded = useRef(false);
  wasNeeded.current ||= isNeeded;
  const { found, rows, remarks, tabs } = account;
  const options = optionsOf(account);
  const usual = (key: keyof Account['found'], picked: unknown): string =>
    picked === undefined ? `Auto: ${found[key] ?? 'none'}` : 'Auto';
  const missing = games.filter((game) => !options.some(({ pick }) => pick === game));
  const boxes = [...options, ...missing.map((pick) => ({ pick, label: String(pick) }))];
  const tick = (pick: ColumnRef): void => {
    const picks = boxes
      .map((box) => box.pick)
      .filter((each) => games.includes(each) !== (each === pick));
    change({ gameColumns: picks.length > 0 ? picks : undefined });
  };
  const pickColumn = (key: LeagueColumn, pick: ColumnRef | null | undefined): void =>
    change(
      pick === undefined
        ? { columns: { ...settings.columns, [key]: pick } }
        : overruleSettings(settings, { columns: { [key]: pick } }),
    );
  const setting = (
    key: 'sheet' | 'encoding',
    all: readonly string[],
    otherwise: string,
  ): JSX.Element => (
    <Select
      label={LABELS[key]}
      usual={otherwise}
      options={optionsFor(all)}
      picked={settings[key]}
      onPick={(pick) => change({ [key]: pick })}
    />
  );

  return (
    <details class="panel" open={wasNeeded.current}>
      <summary>
        How it was read
        {found.gameColumns && (
          <span class="soft small">
            {found.nameColumn && `Names from “${found.nameColumn}”. `}Games from “
            {found.gameColumns}”.
          </span>
        )}
      </summary>
      <div class="stack">
        {remarks.map((remark) => (
          <p class="small">{remark}</p>
        ))}
        {rows.length > 0 && (
          <Table
            label="First rows"
            rows={rows}
            columns={cellsUnder(options.map(({ label }) => label))}
          />
        )}
        <fieldset class="fields">
          <legend>{LABELS.columns}</legend>
          <Select
            label={LABELS.nameColumn}
            usual={usual('nameColumn', settings.nameColumn)}
            options={options}
            picked={names.length > 1 ? names.join(' and ') : names.at(0)}
            onPick={(nameColumn) => change({ nameColumn })}
          />
          {(Object.keys(LEAGUE_COLUMNS) as LeagueColumn[]).map((key) => (
            <Select
              label={LEAGUE_COLUMNS[key]}
              usual={usual(key, settings.columns[key])}
              options={canIgnoreColumn(key) ? [NONE, ...options] : options}
              picked={settings.columns[key]}
              onPick={(pick) => pickColumn(key, pick)}
            />
          ))}
          {(tabs.length > 0 || settings.sheet) && setting('sheet', tabs, 'All tabs')}
          {setting('encoding', ENCODINGS, 'Auto: UTF-8')}
          <Select
            label={LABELS.show}
            usual="Auto"
            options={optionsFor(VIEWS)}
            picked={kept.show}
            onPick={(show) => onChange({ ...kept, show })}
          />
        </fieldset>
        <fieldset class="choice">
          <legend>{LABELS.gameColumns}: tick none to have them found</legend>
          {boxes.map(({ pick, label }) => (
            <label>
              <input type="checkbox" checked={games.includes(pick)} onChange={() => tick(pick)} />
              {label}
            </label>
          ))}
        </fieldset>
      </div>
    </details>
  );
}
