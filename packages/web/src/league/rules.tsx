// The league's rules, which are kept from week to week. Its names and scores never are.
import type { Rules } from '@lab/bowling/league';
import type { JSX } from 'preact';
import { fieldsOf, textOf } from '../storage/shapes.ts';
import { Store } from '../storage/store.ts';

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
} as const;

type Key = keyof typeof FIELDS;
/** As typed. */
export type Typed = Partial<Record<Key, string>>;

/** On a phone, an open form would push the standings out of sight. */
const HAS_ROOM = matchMedia('(min-width: 64rem)').matches;
const KEYS = Object.keys(FIELDS) as Key[];

export const store = new Store<Typed>('league', {}, (data) =>
  Object.fromEntries(KEYS.map((key) => [key, textOf(fieldsOf(data)[key] ?? '')])),
);

/** The library judges them. Half a handicap is left out, and the form says so. */
export function rulesOf(typed: Typed): Rules {
  const { percent, basis, ...others } = typed;
  const given = Object.entries(others).filter(([, text]) => text !== '');
  const rules = Object.fromEntries(given.map(([key, text]) => [key, Number(text)]));
  if (!percent || !basis) return rules;
  return { ...rules, handicap: { percent: Number(percent), basis: Number(basis) } };
}

/** The library's refusal starts with its own name for a rule. */
export function withRuleLabel(message: string): string {
  const key = KEYS.find((each) => message.startsWith(`${each} `));
  return key ? message.replace(key, `“${FIELDS[key][0]}”`) : message;
}

export function RulesForm(props: { typed: Typed; onChange: (typed: Typed) => void }): JSX.Element {
  const { typed, onChange } = props;
  return (
    <details class="panel" open={HAS_ROOM}>
      <summary>
        Rules <span class="soft small">The handicap, the points and absences.</span>
      </summary>
      <div class="stack">
        <div class="fields">
          {KEYS.map((key) => (
            <label class="field">
              {FIELDS[key][0]}
              <input
                type="number"
                min={0}
                max={FIELDS[key][2]}
                step={key.endsWith('Points') ? 'any' : 1}
                placeholder={FIELDS[key][1]}
                value={typed[key] ?? ''}
                onInput={(event) => onChange({ ...typed, [key]: event.currentTarget.value })}
              />
            </label>
          ))}
        </div>
        {!typed.percent !== !typed.basis && (
          <p class="refusal" role="status">
            A handicap needs both numbers, such as 90% of the gap up to 220. Until then it is not
            used.
          </p>
        )}
      </div>
    </details>
  );
}
