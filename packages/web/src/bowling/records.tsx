import { formatGame, leaves, score, type Game, type Leave } from '@lab/bowling';
import { bowlersOf, nameKey, type Bowler } from '@lab/bowling/sheets';
import { csvOf } from '@lab/tabular/csv';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { AskFirst } from '../ui/ask-first.tsx';
import { downloadCsv } from '../ui/download.ts';
import { count, percent } from '../ui/text.ts';
import type { PastGame } from './kept.ts';
import { RACK } from './rack.ts';

const LEAVES_SHOWN = 4;

function LeaveView({ pins, left, converted }: Leave): JSX.Element {
  return (
    <li>
      <svg viewBox="0 0 8 7" aria-hidden="true">
        {RACK.map(([pin, row, column]) => (
          <circle
            class={pins.includes(pin) ? 'left' : undefined}
            cx={column}
            cy={1.65 * row - 0.65}
            r={pins.includes(pin) ? 0.8 : 0.4}
          />
        ))}
      </svg>
      <b>{pins.join('-')}</b>
      <span class="soft">
        made {converted}/{left}
      </span>
    </li>
  );
}

function RecordView({ name, stats }: Bowler, games: readonly Game[]): JSX.Element {
  const commonest = leaves(games).slice(0, LEAVES_SHOWN);
  const figures = {
    Average: stats.average,
    High: stats.high,
    Strikes: percent(stats.strikes / stats.strikeChances),
    Spares: percent(stats.spares / stats.spareChances),
  };
  return (
    <article class="panel record">
      <h3>
        <bdi>{name}</bdi> <span class="soft small">{count(stats.games, 'game')}</span>
      </h3>
      <dl>
        {Object.entries(figures).map(([label, figure]) => (
          <div>
            <dt class="label">{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {commonest.length > 0 && <ul aria-label="Commonest leaves">{commonest.map(LeaveView)}</ul>}
    </article>
  );
}

function recordsOf(games: readonly PastGame[]): JSX.Element[] {
  const readings = games.map(
    ({ name, game }, line) => ({ kind: 'game', line, name, total: score(game), game }) as const,
  );
  const keys = games.map(({ name }) => nameKey(name));
  return bowlersOf(readings).map((bowler) => {
    const key = nameKey(bowler.name ?? '');
    return RecordView(
      bowler,
      games.flatMap(({ game }, at) => (keys[at] === key ? game : [])),
    );
  });
}

export function Records(props: {
  readonly games: readonly PastGame[];
  readonly onForget: (() => void) | false;
}): JSX.Element | null {
  const { games, onForget } = props;
  const records = useMemo(() => recordsOf(games), [games]);
  if (games.length === 0) return null;
  const save = (): void => {
    const rows = games.map(({ date, name, game }) => [date, name, formatGame(game), score(game)]);
    downloadCsv('bowling', csvOf([['date', 'name', 'marks', 'total'], ...rows]));
  };
  return (
    <section class="stack">
      <div class="heading">
        <h2>Records</h2>
        <div class="row">
          <button onClick={save}>Download CSV</button>
          {onForget && (
            <AskFirst
              label="Forget all"
              question={`Forget ${count(games.length, 'game')} for good?`}
              action={onForget}
            />
          )}
        </div>
      </div>
      <div class="records">{records}</div>
    </section>
  );
}
