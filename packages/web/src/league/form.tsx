import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Plot } from '../ui/plot.tsx';
import { TaskStatus } from '../worker/status.tsx';
import { useTask } from '../worker/task.ts';
import type { Source } from './read.ts';

const TICK = 50;

/** Round scores that enclose the games, from the top. */
function ticksFor(games: readonly number[]): number[] {
  const top = Math.ceil(Math.max(...games, 1) / TICK);
  const bottom = Math.min(Math.floor(Math.min(...games) / TICK), top - 1);
  return Array.from({ length: top - bottom + 1 }, (_, step) => TICK * (top - step));
}

/** One bowler's games and average, as the season went. */
export function Form(props: {
  source: Source;
  week: string | undefined;
  names: readonly string[];
}): JSX.Element {
  const { source, week, names } = props;
  const [picked, setPicked] = useState('');
  const name = names.includes(picked) ? picked : names[0];
  const form = useTask(({ league }) => league.formOf(source, name, week), [source, name, week]);
  const games = form.value ?? [];
  const pins = games.map((game) => game.pins);
  const summary = `Each dot is a game, and the line is the average so far. It ends at ${Math.floor(games.at(-1)?.average ?? 0)}.`;
  return (
    <section class="panel stack form" aria-label="A bowler’s season">
      <div class="heading">
        <h2>A bowler’s season</h2>
        <select
          aria-label="Bowler"
          onChange={(event) => setPicked(names[event.currentTarget.selectedIndex])}
        >
          {names.map((each) => (
            <option selected={each === name}>{each || '(no name)'}</option>
          ))}
        </select>
      </div>
      <TaskStatus task={form} label="Finding the games" />
      {games.length > 0 && (
        <>
          <Plot
            description={`Scores: ${pins.join(', ')}`}
            ticks={ticksFor(pins)}
            dots={pins}
            line={games.map(({ average }) => average)}
          />
          <p class="soft small">{summary}</p>
        </>
      )}
    </section>
  );
}
