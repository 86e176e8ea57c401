import './league.css';
import './weekly.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useStore } from '../storage/store.ts';
import { StorageWarning } from '../storage/warning.tsx';
import { downloadCsv } from '../ui/download.ts';
import { Heading } from '../ui/heading.tsx';
import { classes } from '../ui/text.ts';
import { TaskStatus } from '../worker/status.tsx';
import { useTask } from '../worker/task.ts';
import { Example } from './example.tsx';
import { Form } from './form.tsx';
import { Intake } from './intake.tsx';
import { Problems } from './problems.tsx';
import type { Choices, Source } from './read.ts';
import { ReadingView } from './reading.tsx';
import { RulesForm, rulesOf, store } from './rules.tsx';
import { BowlersView, WeeklyView } from './weekly.tsx';
import { weekName } from './words.ts';
import type { Query } from './work.ts';

/** The files outlast a visit to another route, though not the tab. */
let opened: Source | undefined;

const namesOf = (files: readonly File[]): string => files.map(({ name }) => name).join('/');

function CsvButton(props: {
  source: Source;
  query: Query;
  table: 'standings' | 'bowlers';
}): JSX.Element {
  const { source, query, table } = props;
  const [isWanted, setWanted] = useState(false);
  const csv = useTask(isWanted && (({ league }) => league.csvFor(source, query, table)), [source]);
  useEffect(() => {
    if (csv.value === undefined) return;
    downloadCsv(table, csv.value);
    setWanted(false);
  }, [csv.value]);
  return (
    <>
      <button onClick={() => setWanted(true)}>
        {table === 'standings' ? 'Standings' : 'Bowlers'} CSV
      </button>
      <TaskStatus task={csv} label="Writing the CSV" />
    </>
  );
}

function Results({
  source,
  onChoices,
}: {
  source: Source;
  onChoices: (choices: Choices) => void;
}): JSX.Element {
  const [typed, setTyped] = useStore(store);
  const [week, setWeek] = useState<string>();
  const query = { rules: rulesOf(typed), week };
  const task = useTask(({ league }) => league.reportOn(source, query), [source, typed, week]);
  const report = task.latest;
  const { weekly, bowlers } = report ?? {};
  const names = (weekly?.members ?? bowlers)?.rows.map(({ name }) => name ?? '') ?? [];
  return (
    <>
      <TaskStatus task={task} label="Reading the sheets" />
      {report && (
        <div class="results">
          <div class="stack settings">
            <Problems {...report} />
            <ReadingView
              account={report.account}
              choices={source.choices}
              isNeeded={names.length === 0 && !report.refusal}
              onChange={onChoices}
            />
            {!bowlers && <RulesForm typed={typed} onChange={setTyped} />}
          </div>
          {names.length > 0 && (
            <div class={classes('stack outcome', !task.value && 'stale')}>
              <div class="row tools">
                {weekly && (
                  <select
                    aria-label="Week"
                    onChange={(event) => setWeek(weekly.weeks[event.currentTarget.selectedIndex])}
                  >
                    {weekly.weeks.map((each) => (
                      <option selected={each === (week ?? weekly.week)}>
                        After {weekName(each)}
                      </option>
                    ))}
                  </select>
                )}
                <button class="primary" onClick={() => print()}>
                  Print
                </button>
                {weekly && <CsvButton source={source} query={query} table="standings" />}
                <CsvButton source={source} query={query} table="bowlers" />
              </div>
              {weekly && <WeeklyView weekly={weekly} problems={report.problems.total} />}
              {bowlers && <BowlersView bowlers={bowlers} problems={report.problems.total} />}
              <Form source={source} week={weekly?.week} names={names} />
            </div>
          )}
        </div>
      )}
    </>
  );
}

export function League(): JSX.Element {
  const [source, setSource] = useState(opened);
  const open = (files: readonly File[], choices: Choices): void =>
    setSource((opened = { id: (opened?.id ?? 0) + 1, files, choices }));
  // Files that were mended and given again keep the columns that were chosen for them.
  const take = (files: readonly File[]): void =>
    open(files, source && namesOf(source.files) === namesOf(files) ? source.choices : {});
  return (
    <div class="stack league">
      <Heading
        title="League"
        detail="From the spreadsheet that you already keep to the weekly sheet."
      />
      <StorageWarning store={store} />
      <Intake isCompact={source !== undefined} onFiles={take} />
      {source ? (
        <Results
          key={source.files}
          source={source}
          onChoices={(choices) => open(source.files, choices)}
        />
      ) : (
        <Example />
      )}
    </div>
  );
}
