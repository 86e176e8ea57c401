import { readSettings, weekName, type Rules } from '@lab/bowling/league';
import type { JSX } from 'preact';
import { NUMBERS, type Kept } from './kept.ts';
import { Aliases, Rulings } from './lists.tsx';
import { Select } from './select.tsx';
import type { Names } from './work.ts';

/** Each field's label, what it means when it is empty, and its highest value. */
const FIELDS = {
  percent: ['Handicap percent', 'the sheet’s', 200],
  basis: ['Handicap basis', 'the sheet’s', 300],
  maxHandicap: ['Highest handicap', 'no limit', 300],
  gamePoints: ['Game points', '1', 1000],
  seriesPoints: ['Series points', '1', 1000],
  bowlerPoints: ['Bowler points', '0', 1000],
  establish: ['Games to set an average', '9', 1000],
  absentee: ['Absent: average less', '10', 300],
  vacancy: ['A vacancy scores', '120', 300],
  lineup: ['Bowlers in a team', 'as usual', 100],
  legal: ['Fewest who must bowl', 'half the team', 100],
} as const;

/** On a phone, an open form would push the standings out of sight. */
const HAS_ROOM = matchMedia('(min-width: 64rem)').matches;

/** The library's refusal starts with its own name for a rule. */
export function withRuleLabel(message: string): string {
  const key = NUMBERS.find((each) => message.startsWith(`${each} `));
  return key ? message.replace(key, `“${FIELDS[key][0]}”`) : message;
}

export function RulesForm(props: {
  kept: Kept;
  names: Names;
  onChange: (kept: Kept) => void;
}): JSX.Element {
  const { kept, names, onChange } = props;
  const { typed, settings } = kept;
  const { rules } = settings;
  const change = (next: Rules): void =>
    onChange({ ...kept, settings: readSettings({ ...settings, rules: next }) });
  return (
    <details class="panel" open={HAS_ROOM}>
      <summary>
        Rules <span class="soft small">The handicap, points, absences and rulings.</span>
      </summary>
      <div class="stack">
        <div class="fields">
          {NUMBERS.map((key) => (
            <label class="field">
              {FIELDS[key][0]}
              <input
                type="number"
                min={0}
                max={FIELDS[key][2]}
                step={key.endsWith('Points') ? 'any' : 1}
                placeholder={FIELDS[key][1]}
                value={typed[key] ?? ''}
                onInput={(event) =>
                  onChange({ ...kept, typed: { ...typed, [key]: event.currentTarget.value } })
                }
              />
            </label>
          ))}
          <Select
            label="Points count from"
            usual="the first week"
            options={names.weeks.map((pick) => ({ pick, label: weekName(pick) }))}
            picked={rules.fromWeek?.toString()}
            onPick={(fromWeek) => change({ ...rules, fromWeek })}
          />
        </div>
        {!typed.percent !== !typed.basis && (
          <p class="refusal" role="status">
            A handicap needs both numbers, such as 90% of the gap up to 220. Until then it is not
            used.
          </p>
        )}
        <Rulings rules={rules} names={names} onChange={change} />
        <Aliases rules={rules} names={names} onChange={change} />
      </div>
    </details>
  );
}
