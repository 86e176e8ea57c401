import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Plot } from '../ui/plot.tsx';
import { TaskStatus } from '../ui/task-status.tsx';
import { useTask } from '../worker/task.ts';
import type { Query, Upload } from './read.ts';
import type { Person } from './work.ts';

const TICK = 50;

/** Round scores that enclose the games, from the top. */
function ticksFor(games: readonly number[]): number[] {
  const top = Math.ceil(Math.max(...games, 1) / TICK);
  const bottom = Math.min(Math.floor(Math.min(...games) / TICK), top - 1);
  return Array.from({ length: top - bottom + 1 }, (_, step) => TICK * (top - step));
}

/** One bowler's games and average, as the season went. */
export function BowlerSeason(props: {
  source: Upload;
  query: Query;
  people: readonly Person[];
}): JSX.Element {
  const { source, query, people } = props;
  const [picked, setPicked] = useState('');
  const person = people.find((each) => each.label === picked) ?? people[0];
  const task = useTask(({ league }) => league.seasonOf(source, query, person), [person]);
  const games = task.value ?? [];
  const pins = games.map((game) => game.pins);
  const summary = `Each dot is a game, and the line is the average so far. It ends at ${Math.floor(games.at(-1)?.average ?? 0)}.`;
  return (
    <section class="panel stack form" aria-label="A bowler’s season">
      <div class="heading">
        <h2>A bowler’s season</h2>
        <select
          aria-label="Bowler"
          onChange={(event) => setPicked(people[event.currentTarget.selectedIndex].label)}
        >
          {people.map((each) => (
            <option selected={each === person}>{each.label}</option>
          ))}
        </select>
      </div>
      <TaskStatus task={task} label="Finding the games" />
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
