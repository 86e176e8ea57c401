import { formatGame, leaves, score, type Leave } from '@lab/bowling';
import { bowlersOf, nameKey, type Bowler } from '@lab/bowling/sheets';
import { csvOf } from '@lab/tabular/csv';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { AskFirst } from '../ui/ask-first.tsx';
import { downloadCsv } from '../ui/download.ts';
import { count, percent } from '../ui/text.ts';
import { replacePast, type PastGame } from './kept.ts';
import { PastGameView } from './past-game.tsx';
import { RACK } from './rack.ts';

type DrawGame = (game: PastGame, at: number) => JSX.Element;

const LEAVES_IN_SIGHT = 4;

/** What is folded away is not drawn, since a record may hold years of games. */
function Folded(props: { summary: string; draw: () => ComponentChildren }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{props.summary}</summary>
      {isOpen && props.draw()}
    </details>
  );
}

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

function Leaves({ games }: { games: readonly PastGame[] }): JSX.Element | null {
  const misses = ({ left, converted }: Leave): number => left - converted;
  const all = leaves(games.map(({ game }) => game)).sort((a, b) => misses(b) - misses(a));
  const [worst, rest] = [all.slice(0, LEAVES_IN_SIGHT), all.slice(LEAVES_IN_SIGHT)];
  if (all.length === 0) return null;
  return (
    <div>
      <p class="label">Leaves, the most missed first</p>
      <ul class="leaves">{worst.map(LeaveView)}</ul>
      {rest.length > 0 && (
        <Folded
          summary={count(rest.length, 'more leave')}
          draw={() => <ul class="leaves">{rest.map(LeaveView)}</ul>}
        />
      )}
    </div>
  );
}

function RecordView(props: {
  readonly bowler: Bowler;
  readonly games: readonly PastGame[];
  readonly drawGame: DrawGame;
}): JSX.Element {
  const {
    bowler: { name, stats },
    games,
    drawGame,
  } = props;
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
      <Leaves games={games} />
      <Folded summary="Games" draw={() => <ol class="games">{games.map(drawGame).reverse()}</ol>} />
    </article>
  );
}

function recordsOf(games: readonly PastGame[], drawGame: DrawGame): JSX.Element[] {
  const readings = games.map(
    ({ name, game }, line) => ({ kind: 'game', line, name, total: score(game), game }) as const,
  );
  const keys = games.map(({ name }) => nameKey(name));
  return bowlersOf(readings).map((bowler) => {
    const key = nameKey(bowler.name ?? '');
    const own = games.filter((_, at) => keys[at] === key);
    return <RecordView key={key} bowler={bowler} games={own} drawGame={drawGame} />;
  });
}

export function Records(props: {
  readonly games: readonly PastGame[];
  /** Those of `games` that have left the lane. */
  readonly past: readonly PastGame[];
  readonly onForget: (() => void) | false;
}): JSX.Element | null {
  const { games, past, onForget } = props;
  const section = useRef<HTMLElement>(null);
  const drawGame: DrawGame = (game, at) => (
    <PastGameView
      // An open question goes with its game, and is never left to ask about another.
      key={JSON.stringify([at, game])}
      past={game}
      isOnLane={!past.includes(game)}
      onReplace={(others) => {
        section.current?.focus({ preventScroll: true });
        replacePast(game, others);
      }}
    />
  );
  const records = useMemo(() => recordsOf(games, drawGame), [games]);
  if (games.length === 0) return null;
  const save = (): void => {
    const rows = games.map(({ date, name, game }) => [date, name, formatGame(game), score(game)]);
    downloadCsv('bowling', csvOf([['date', 'name', 'marks', 'total'], ...rows]));
  };
  return (
    <section ref={section} class="stack" tabIndex={-1} aria-label="Records">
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
