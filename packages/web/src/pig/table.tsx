// What lies on the table: the scores, and the dice as they last fell.
import { holdWins, isOver, outcomeOf, type Game, type Move } from '@lab/pig';
import type { JSX } from 'preact';
import { Die } from '../ui/art.tsx';
import { classes, count, percent } from '../ui/text.ts';

export function Seats({ names, game }: { names: readonly string[]; game: Game }): JSX.Element {
  const { scores, current, turnTotal, goal } = game;
  return (
    <ol class="seats" aria-label="Scores">
      {scores.map((score, seat) => {
        const stake = seat === current ? turnTotal : 0;
        const toGo = Math.max(goal - score, 0);
        return (
          <li class={classes(seat === current && 'up')} aria-current={seat === current}>
            <b class="name">{names[seat]}</b>
            <b class="total">{score}</b>
            <span class="stake soft">{stake > 0 && `+${stake}`}</span>
            <span class="bar">
              <span style={{ width: percent(score / goal, 1) }} />
              <span style={{ width: percent(Math.min(stake, toGo) / goal, 1) }} />
            </span>
          </li>
        );
      })}
    </ol>
  );
}

function narrate(name: string, before: Game, move: Move): string {
  if (move === 'hold') return `${name} held, and banked ${before.turnTotal}.`;
  const rolled = `${name} rolled ${move.join(' and ')}`;
  const outcome = outcomeOf(move);
  if (outcome === 'wipe-out') return `${rolled}, and lost everything.`;
  if (outcome === 'add') return `${rolled}.`;
  return `${rolled}, and lost ${before.turnTotal > 0 ? count(before.turnTotal, 'point') : 'the turn'}.`;
}

function headline(name: string, game: Game): string {
  const isYou = name === 'You';
  if (isOver(game)) return `${name} ${isYou ? 'win' : 'wins'}!`;
  if (holdWins(game)) return `${game.turnTotal} at stake: holding wins`;
  if (game.turnTotal > 0) return `${game.turnTotal} at stake`;
  return isYou ? 'Your turn' : `${name}’s turn`;
}

export function DiceTray(props: {
  readonly names: readonly string[];
  readonly positions: readonly Game[];
  readonly moves: readonly Move[];
}): JSX.Element {
  const { names, positions, moves } = props;
  const [game, before, last] = [positions[moves.length], positions.at(-2), moves.at(-1)];
  const blank = game.variant === 'one-die' ? [undefined] : [undefined, undefined];
  return (
    <div class="felt">
      <div class="dice" key={moves.length}>
        {(last && last !== 'hold' ? last : blank).map((face) => (
          <Die face={face} />
        ))}
      </div>
      <div role="status">
        <p>
          {before && last ? narrate(names[before.current], before, last) : 'The dice are ready.'}
        </p>
        <h2>{headline(names[game.current], game)}</h2>
      </div>
    </div>
  );
}
