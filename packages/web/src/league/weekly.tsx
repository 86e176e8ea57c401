// The sheet that a league pins up, or the bowlers' table where there are no teams.
import { weekName, type High, type MatchLine } from '@lab/bowling/league';
import type { Bowler } from '@lab/bowling/sheets';
import type { JSX } from 'preact';
import { Table, type Column } from '../ui/table.tsx';
import { percent } from '../ui/text.ts';
import { Paper } from './paper.tsx';
import type { Excerpt, Report, Weekly } from './work.ts';

const HIGH_TITLES = {
  game: 'game',
  series: 'series',
  handicapGame: 'game + hdcp',
  handicapSeries: 'series + hdcp',
};

function Part<Row>(props: {
  readonly title: string;
  readonly kind: string;
  readonly excerpt: Excerpt<Row>;
  readonly columns: readonly Column<Row>[];
  readonly joins?: (row: Row, above: Row) => boolean;
  readonly titleOf?: ((first: Row) => string) | undefined;
}): JSX.Element {
  const { title, kind, excerpt, ...table } = props;
  const { rows, total } = excerpt;
  return (
    <section class={kind}>
      <h3>{title}</h3>
      <Table label={title} rows={rows} {...table} />
      {total > rows.length && (
        <p class="soft small">
          These are the first {rows.length} of {total.toLocaleString('en')}. The CSV downloads have
          every team and bowler.
        </p>
      )}
    </section>
  );
}

function teamCell(name: string, remark: string | false | null): JSX.Element {
  return (
    <>
      {name} {remark && <small>{remark}</small>}
    </>
  );
}

function Matches({ sides, week, gamesShown, hasPoints, hasHandicap }: Weekly): JSX.Element {
  return (
    <Part
      title={`${hasPoints ? 'Matches' : 'Games'} of ${weekName(week)}${hasHandicap ? ', with handicap' : ''}`}
      kind="matches"
      excerpt={sides}
      joins={(side, above) => side.match === above.match}
      columns={[
        ['Team', ({ team, remark }) => teamCell(team, remark), 'name'],
        ...Array.from({ length: gamesShown }, (_, game): Column<MatchLine> => [
          `G${game + 1}`,
          ({ games }) => games.at(game),
        ]),
        ['Total', ({ total }) => total],
        hasPoints && ['Pts', ({ points }) => <b>{points}</b>],
      ]}
    />
  );
}

function Notes({ rows, total }: Weekly['notes']): JSX.Element | null {
  if (total === 0) return null;
  return (
    <section class="notes small">
      {rows.map((note) => (
        <p>{note}</p>
      ))}
      {total > rows.length && <p class="soft">And {total - rows.length} more.</p>}
    </section>
  );
}

function NextWeek({ week, matches }: NonNullable<Weekly['next']>): JSX.Element {
  return (
    <Part
      title={`Next: ${weekName(week)}`}
      kind="next"
      excerpt={matches}
      columns={[
        matches.rows.some(({ lanes }) => lanes !== null) && ['Lanes', ({ lanes }) => lanes, 'text'],
        ['Team', ({ team }) => team, 'name'],
        ['Opponent', ({ opponent }) => opponent ?? 'bye', 'name'],
      ]}
    />
  );
}

function HighList({ title, highs }: { title: string; highs: readonly High[] }): JSX.Element {
  return (
    <div>
      <h4 class="label">{title}</h4>
      <ol>
        {highs.map(({ name, pins }) => (
          <li>
            <span>{name}</span> <b>{pins}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}

export function WeeklyView(props: {
  weekly: Weekly;
  report: Report;
  name: string | undefined;
}): JSX.Element {
  const { weekly, report, name } = props;
  const { week, rules, teams, highs, members, hasPoints, hasHandicap, givesHandicaps } = weekly;
  return (
    <Paper
      label="Weekly sheet"
      title={`${name ? 'Standings' : 'League standings'}${/\d/.test(week) ? ` after ${weekName(week)}` : ''}`}
      {...{ name, rules, report }}
    >
      <Part
        title="Standings"
        kind="standings"
        excerpt={teams}
        columns={[
          ['#', ({ rank }) => rank],
          ['Team', (team) => teamCell(team.name, team.isProvisional && 'provisional'), 'name'],
          hasPoints && ['Won', ({ won }) => <b>{won}</b>],
          hasPoints && ['Lost', ({ lost }) => lost],
          hasPoints && ['% won', ({ share }) => (share === null ? null : (100 * share).toFixed(1))],
          ['Pinfall', ({ pinfall }) => pinfall],
          hasHandicap && ['+ Hdcp', ({ total }) => total],
        ]}
      />
      <Notes {...weekly.notes} />
      <Matches {...weekly} />
      {weekly.next && <NextWeek {...weekly.next} />}
      <section class="highs">
        <h3>Season’s high scores</h3>
        {weekly.highKinds.map((kind) => (
          <>
            {!weekly.isSingles && (
              <HighList title={`Team ${HIGH_TITLES[kind]}`} highs={highs.teams[kind]} />
            )}
            <HighList title={`Bowler’s ${HIGH_TITLES[kind]}`} highs={highs.bowlers[kind]} />
          </>
        ))}
      </section>
      <Part
        title={givesHandicaps ? 'Bowlers, with next week’s handicaps' : 'Bowlers'}
        kind="members"
        excerpt={members}
        joins={(member, above) => member.team === above.team}
        titleOf={weekly.isSingles ? undefined : ({ team }) => team}
        columns={[
          ['Bowler', ({ name }) => name, 'name'],
          ['Avg', ({ average }) => <b>{average ?? '–'}</b>],
          givesHandicaps && ['Hdcp', ({ handicap }) => handicap],
          ['Games', ({ games }) => games],
          ['Pinfall', ({ pinfall }) => pinfall],
          ['High', ({ high }) => high],
          ['Series', ({ highSeries }) => highSeries],
        ]}
      />
    </Paper>
  );
}

export function BowlersView(props: {
  bowlers: Excerpt<Bowler>;
  report: Report;
  name: string | undefined;
}): JSX.Element {
  const { bowlers, report, name } = props;
  const hasBalls = bowlers.rows.some(({ stats }) => stats.strikeChances > 0);
  return (
    <Paper label="Averages" title="Averages" name={name} report={report}>
      <Part
        title="Bowlers"
        kind="members"
        excerpt={bowlers}
        columns={[
          ['#', ({ rank }) => rank],
          ['Bowler', ({ name }) => name ?? '(no name)', 'name'],
          ['Average', ({ stats }) => <b>{stats.average}</b>],
          ['Games', ({ stats }) => stats.games],
          ['Pinfall', ({ stats }) => stats.pinfall],
          ['High', ({ stats }) => stats.high],
          bowlers.rows.some(({ highSeries }) => highSeries) && [
            'Series',
            ({ highSeries }) => highSeries,
          ],
          hasBalls && ['Strikes', ({ stats }) => percent(stats.strikes / stats.strikeChances)],
          hasBalls && ['Spares', ({ stats }) => percent(stats.spares / stats.spareChances)],
        ]}
      />
    </Paper>
  );
}
