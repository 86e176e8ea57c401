// Shows how the sheets were read, and lets each part of that be overruled.
import type { LeagueColumn } from '@lab/bowling/league';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { cellsUnder, Table } from '../ui/table.tsx';
import type { Account } from './account.ts';
import type { Choices, ColumnRef } from './read.ts';
import { LABELS } from './words.ts';

interface Props {
  readonly account: Account;
  readonly choices: Choices;
  /** Whether nothing can be shown without it. Only the user closes it again. */
  readonly isNeeded: boolean;
  readonly onChange: (choices: Choices) => void;
}

interface Option<Value = ColumnRef> {
  readonly pick: Value;
  readonly label: string;
}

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
function optionsOf({ headings, rows }: Account): Option[] {
  const length = Math.max(headings.length, ...rows.map((row) => row.length));
  return Array.from({ length }, (_, at) => {
    const heading = headings.at(at)?.trim() ?? '';
    const isOwn =
      /\p{L}/u.test(heading) && headings.indexOf(heading) === headings.lastIndexOf(heading);
    return isOwn ? { pick: heading, label: heading } : { pick: at + 1, label: `Column ${at + 1}` };
  });
}

function Select<Value>(props: {
  readonly label: string;
  /** What holds if nothing is picked. */
  readonly usual: string;
  readonly options: readonly Option<Value>[];
  readonly picked: Value | undefined;
  readonly onPick: (pick: Value | undefined) => void;
}): JSX.Element {
  const { label, usual, options, picked, onPick } = props;
  return (
    <label class="field">
      {label}
      <select
        onChange={({ currentTarget: { selectedIndex } }) =>
          onPick(selectedIndex > 0 ? options[selectedIndex - 1].pick : undefined)
        }
      >
        <option selected={picked === undefined}>{usual}</option>
        {options.map(({ pick, label: text }) => (
          <option selected={pick === picked}>{text}</option>
        ))}
      </select>
    </label>
  );
}

export function ReadingView({ account, choices, isNeeded, onChange }: Props): JSX.Element {
  const wasNeeded = useRef(false);
  wasNeeded.current ||= isNeeded;
  const { found, rows, remarks, tabs } = account;
  const options = optionsOf(account);
  const usual = (key: keyof Account['found'], picked: unknown): string =>
    picked === undefined ? `Auto: ${found[key] ?? 'none'}` : 'Auto';
  const tick = (pick: ColumnRef): void => {
    const isTicked = (each: ColumnRef): boolean =>
      (choices.gameColumns?.includes(each) ?? false) !== (each === pick);
    const picks = options.map((option) => option.pick).filter(isTicked);
    onChange({ ...choices, gameColumns: picks.length > 0 ? picks : undefined });
  };
  const setting = (
    key: 'sheet' | 'encoding' | 'show',
    all: readonly string[],
    otherwise: string,
  ): JSX.Element => (
    <Select
      label={LABELS[key]}
      usual={otherwise}
      options={all.map((pick) => ({ pick, label: pick }))}
      picked={choices[key]}
      onPick={(pick) => onChange({ ...choices, [key]: pick })}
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
            usual={usual('nameColumn', choices.nameColumn)}
            options={options}
            picked={choices.nameColumn}
            onPick={(nameColumn) => onChange({ ...choices, nameColumn })}
          />
          {(Object.keys(LEAGUE_COLUMNS) as LeagueColumn[]).map((key) => (
            <Select
              label={LEAGUE_COLUMNS[key]}
              usual={usual(key, choices.columns?.[key])}
              options={key === 'blind' ? options : [NONE, ...options]}
              picked={choices.columns?.[key]}
              onPick={(pick) =>
                onChange({ ...choices, columns: { ...choices.columns, [key]: pick } })
              }
            />
          ))}
          {(tabs.length > 0 || choices.sheet) && setting('sheet', tabs, 'All tabs')}
          {setting('encoding', ENCODINGS, 'Auto')}
          {setting('show', ['Standings', 'Averages'], 'Auto')}
        </fieldset>
        <fieldset class="choice">
          <legend>{LABELS.gameColumns}: tick none to have them found</legend>
          {options.map(({ pick, label }) => (
            <label>
              <input
                type="checkbox"
                checked={choices.gameColumns?.includes(pick) ?? false}
                onChange={() => tick(pick)}
              />
              {label}
            </label>
          ))}
        </fieldset>
      </div>
    </details>
  );
}
