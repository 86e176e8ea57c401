import { weekName } from '@lab/bowling/league';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useStore } from '../storage/store.ts';
import { classes } from '../ui/text.ts';
import { TaskStatus } from '../ui/task-status.tsx';
import { useTask } from '../worker/task.ts';
import { BowlerSeason } from './bowler-season.tsx';
import { DownloadButton } from './download-button.tsx';
import { settingsOf, store } from './kept.ts';
import { Problems, Unconfirmed } from './problems.tsx';
import type { Query, Upload } from './read.ts';
import { ReadingView } from './reading.tsx';
import { RulesForm } from './rules.tsx';
import { Seasons } from './seasons.tsx';
import { BowlersView, WeeklyView } from './weekly.tsx';
import type { Weekly } from './work.ts';

function Tools(props: {
  source: Upload;
  query: Query;
  weekly: Weekly | undefined;
  onWeek: (week: string) => void;
}): JSX.Element {
  const { source, query, weekly, onWeek } = props;
  return (
    <div class="row tools">
      {weekly && (
        <select
          aria-label="Week"
          onChange={(event) => onWeek(weekly.weeks[event.currentTarget.selectedIndex])}
        >
          {weekly.weeks.map((each) => (
            <option selected={each === (query.week ?? weekly.week)}>After {weekName(each)}</option>
          ))}
        </select>
      )}
      <button class="primary" onClick={() => print()}>
        Print
      </button>
      {weekly && (
        <DownloadButton
          label="Standings CSV"
          file="standings.csv"
          job={({ league }) => league.csvFor(source, query, 'standings')}
        />
      )}
      <DownloadButton
        label="Bowlers CSV"
        file="bowlers.csv"
        job={({ league }) => league.csvFor(source, query, 'bowlers')}
      />
      {weekly && (
        <DownloadButton
          label="Position round"
          file="position-round.csv"
          job={({ league }) => league.positionRoundFile(source, query)}
        />
      )}
    </div>
  );
}

/** @param props - `children` are panels, which stand below the rules. */
export function Results(props: { source: Upload; children: ComponentChildren }): JSX.Element {
  const { source, children } = props;
  const [kept, keep] = useStore(store);
  const [week, setWeek] = useState<string>();
  const [areScores, setScores] = useState(false);
  const query = { settings: settingsOf(kept), show: kept.show, week, areScores };
  const task = useTask(({ league }) => league.reportOn(source, query), [kept, week, areScores]);
  const report = task.latest;
  const { weekly, bowlers, people = [] } = report ?? {};
  const { name } = kept.settings;
  return (
    <>
      <TaskStatus task={task} label="Reading the sheets" />
      <div class="panes results">
        <div class="stack settings">
          {report && (
            <>
              <Problems {...report} />
              <Seasons
                choices={report.choices}
                where={kept.settings.where}
                onChange={(where) => keep({ ...kept, settings: { ...kept.settings, where } })}
              />
              {report.isUnconfirmed && <Unconfirmed onConfirm={() => setScores(true)} />}
              <ReadingView
                account={report.account}
                kept={kept}
                isNeeded={
                  (people.length === 0 &&
                    !report.refusal &&
                    !report.choices &&
                    !report.isUnconfirmed) ||
                  report.needsEncoding
                }
                onChange={keep}
              />
              {!bowlers && <RulesForm kept={kept} names={report.names} onChange={keep} />}
            </>
          )}
          {children}
        </div>
        {report && people.length > 0 && (
          <div class={classes('stack outcome', !task.value && 'stale')}>
            <Tools source={source} query={query} weekly={weekly} onWeek={setWeek} />
            {weekly && <WeeklyView weekly={weekly} report={report} name={name} />}
            {bowlers && <BowlersView bowlers={bowlers} report={report} name={name} />}
            <BowlerSeason source={source} query={query} people={people} />
          </div>
        )}
      </div>
    </>
  );
}
