import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DownloadButton } from './download-button.tsx';

/** Each field's label, and what it means when it is empty. */
const FIELDS = [
  ['weeks', 'Weeks', 'one round'],
  ['lineup', 'Rows for each team', '4'],
  ['games', 'Games in a match', '3'],
] as const;

export function Schedule(): JSX.Element {
  const [typed, setTyped] = useState('');
  const [numbers, setNumbers] = useState<Partial<Record<(typeof FIELDS)[number][0], number>>>({});
  const teams = typed.split(typed.includes('\n') ? '\n' : ',').filter((team) => team.trim() !== '');
  return (
    <details class="panel">
      <summary>
        Schedule <span class="soft small">A season’s matches, as a sheet to fill in.</span>
      </summary>
      <div class="stack">
        <label class="field">
          Teams, one on each line
          <textarea
            rows={4}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <div class="fields">
          {FIELDS.map(([key, label, usual]) => (
            <label class="field">
              {label}
              <input
                type="number"
                min={1}
                placeholder={usual}
                onInput={({ currentTarget: { value } }) =>
                  setNumbers({ ...numbers, [key]: value ? Number(value) : undefined })
                }
              />
            </label>
          ))}
        </div>
        <div class="row">
          <DownloadButton
            label="Download the schedule"
            file="schedule.csv"
            job={({ league }) => league.scheduleFile(teams, numbers)}
          />
        </div>
      </div>
    </details>
  );
}
