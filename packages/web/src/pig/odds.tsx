// What the solver has to say of a game for two.
import type { Advice, Mistake } from '@lab/pig/solver';
import type { JSX } from 'preact';
import { Plot } from '../ui/plot.tsx';
import { count, percent } from '../ui/text.ts';

export function AdviceView({ advice }: { advice: Advice | null | undefined }): JSX.Element | null {
  if (!advice) return null;
  const { action, roll, hold } = advice;
  if (hold === null) return <>A turn starts with a roll.</>;
  return (
    <>
      <b>{action === 'roll' ? 'Roll.' : 'Hold.'}</b> Rolling wins {percent(roll, 1)} of games, and
      holding {percent(hold, 1)}.
    </>
  );
}

export function Chances(props: {
  names: readonly string[];
  chances: readonly number[];
}): JSX.Element {
  const { names, chances } = props;
  const now = chances[chances.length - 1];
  return (
    <>
      <p class="chances">
        {[now, 1 - now].map((chance, seat) => (
          <span>
            {names[seat]} <b>{percent(chance, 1)}</b>
          </span>
        ))}
      </p>
      <Plot
        description={`The first player's chance has gone from ${percent(chances[0])} to ${percent(now)}.`}
        ticks={[100, 50, 0]}
        unit="%"
        line={chances.map((chance) => 100 * chance)}
      />
      <p class="soft small">
        The line is the first player’s, move by move, if both play perfectly from there on.
      </p>
    </>
  );
}

export function Review(props: {
  names: readonly string[];
  mistakes: readonly Mistake[];
}): JSX.Element {
  const { names, mistakes } = props;
  const worst = mistakes.toSorted((a, b) => b.cost - a.cost);
  return (
    <section class="panel stack" aria-label="Review">
      <h2>Review</h2>
      <p>
        {mistakes.length === 0
          ? 'Every choice was the best one.'
          : `${count(mistakes.length, 'choice')} gave away some chance of winning. Costliest first:`}
      </p>
      {worst.length > 0 && (
        <ol class="findings">
          {worst.map(({ player, scores, turnTotal, chose, cost }) => (
            <li>
              <span>
                {names[player]} {chose === 'hold' ? 'held' : 'rolled'} with {turnTotal} at stake, at{' '}
                {scores[player]} to {scores[1 - player]}
              </span>
              <b>−{percent(cost, 2)}</b>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
