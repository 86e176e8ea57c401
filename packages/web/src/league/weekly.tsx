// The sheet that a league pins up, or the bowlers' table where there are no teams.
import type { High, Highs, Side } from '@lab/bowling/league';
import type { Bowler } from '@lab/bowling/sheets';
import type { JSX } from 'preact';
import { Table, type Column } from '../ui/table.tsx';
import { count, percent } from '../ui/text.ts';
import { weekName } from './words.ts';
import type { Excerpt, Weekly } from './work.ts';

/** Past this many games, a match shows only its totals. */
const MOST_GAMES = 8;
const HIGHS: readonly [keyof Highs, string][] = [
  ['game', 'game'],
  ['series', 'series'],
  ['handicapGame', 'game + hdcp'],
  ['handicapSeries', 'series + hdcp'],
];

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

function Matches({ sides, isPaired, week }: Weekly, hasHandicap: boolean): JSX.Element {
  const length = Math.max(...sides.rows.map(({ games }) => games.length));
  const remarkOn = ({ provisional, games, opponent }: Side): string | false => {
    if (provisional) return 'provisional';
    return games.every((pins) => pins === 0) ? 'forfeit' : isPaired && opponent === null && 'bye';
  };
  const nameOf = (side: Side): JSX.Element => (
    <>
      {side.team} {remarkOn(side) && <small>{remarkOn(side)}</small>}
    </>
  );
  return (
    <Part
      title={`${isPaired ? 'Matches' : 'Games'} of ${weekName(week)}${hasHandicap ? ', with handicap' : ''}`}
      kind="matches"
      excerpt={sides}
      joins={(side, above) => side.opponent === above.team && above.opponent === side.team}
      columns={[
        ['Team', nameOf, 'name'],
        ...Array.from({ length: length > MOST_GAMES ? 0 : length }, (_, game): Column<Side> => [
          `G${game + 1}`,
          ({ games }) => games.at(game),
        ]),
        ['Total', ({ games }) => games.reduce((sum, pins) => sum + pins, 0)],
        isPaired && ['Pts', ({ points }) => <b>{points}</b>],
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

/** The problems are listed elsewhere on the screen, but paper must not hide them. */
function Caveat({ problems }: { problems: number }): JSX.Element | null {
  if (problems === 0) return null;
  return <p class="refusal">Provisional: the sheets have {count(problems, 'problem')} to mend.</p>;
}

export function WeeklyView({
  weekly,
  problems,
}: {
  weekly: Weekly;
  problems: number;
}): JSX.Element {
  const { week, rules, isPaired, teams, highs, members } = weekly;
  const hasHandicap = teams.rows.some(({ pinfall, total }) => total > pinfall);
  const isSingles = members.rows.every(({ name, team }) => name === team);
  const givesHandicaps = members.rows.some(({ handicap }) => handicap > 0);
  return (
    <article class="panel weekly" aria-label="Weekly sheet">
      <header>
        <h2>League standings{/\d/.test(week) && ` after ${weekName(week)}`}</h2>
        <p class="soft small">{rules}</p>
        <Caveat problems={problems} />
      </header>
      <Part
        title="Standings"
        kind="standings"
        excerpt={teams}
        columns={[
          ['#', ({ rank }) => rank],
          [
            'Team',
            ({ name, isProvisional }) => (
              <>
                {name} {isProvisional && <small>provisional</small>}
              </>
            ),
            'name',
          ],
          isPaired && ['Won', ({ won }) => <b>{won}</b>],
          isPaired && ['Lost', ({ lost }) => lost],
          ['Pinfall', ({ pinfall }) => pinfall],
          hasHandicap && ['+ Hdcp', ({ total }) => total],
        ]}
      />
      {Matches(weekly, hasHandicap)}
      <section class="highs">
        <h3>Season’s high scores</h3>
        {HIGHS.slice(0, hasHandicap ? 4 : 2).map(([kind, words]) => (
          <>
            {!isSingles && <HighList title={`Team ${words}`} highs={highs.teams[kind]} />}
            <HighList title={`Bowler’s ${words}`} highs={highs.bowlers[kind]} />
          </>
        ))}
      </section>
      <Part
        title={givesHandicaps ? 'Bowlers, with next week’s handicaps' : 'Bowlers'}
        kind="members"
        excerpt={members}
        joins={(member, above) => member.team === above.team}
        titleOf={isSingles ? undefined : ({ team }) => team}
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
    </article>
  );
}

export function BowlersView(props: { bowlers: Excerpt<Bowler>; problems: number }): JSX.Element {
  const { bowlers, problems } = props;
  const hasBalls = bowlers.rows.some(({ stats }) => stats.strikeChances > 0);
  return (
    <article class="panel weekly" aria-label="Averages">
      <header>
        <h2>Averages</h2>
        <Caveat problems={problems} />
      </header>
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
    </article>
  );
}
