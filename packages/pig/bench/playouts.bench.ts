import * as pig from '@lab/pig';
import type { Game, Move } from '@lab/pig';
import { reportActs, reportPlayouts } from '../../../scripts/playouts.ts';

type Plain = Pick<Game, 'scores' | 'current' | 'turnTotal'>;

const ROLLS: Move[] = Array.from({ length: 36 }, (_, roll) => [
  Math.floor(roll / 6) + 1,
  (roll % 6) + 1,
]);
const WITH_HOLD: Move[] = [...ROLLS, 'hold'];

function plainPlay({ scores, current, turnTotal }: Plain, move: Move): Plain {
  if (move !== 'hold' && move[0] > 1 && move[1] > 1)
    return { scores, current, turnTotal: turnTotal + move[0] + move[1] };
  const next = scores.slice();
  if (move === 'hold') next[current] += turnTotal;
  else if (move[0] === move[1]) next[current] = 0;
  return { scores: next, current: 1 - current, turnTotal: 0 };
}

reportPlayouts(
  pig,
  {
    newGame: (): Plain => ({ scores: [0, 0], current: 0, turnTotal: 0 }),
    isOver: ({ scores, current, turnTotal }) => scores[current] + turnTotal >= 100,
    legalMoves: ({ turnTotal }) => (turnTotal > 0 ? WITH_HOLD : ROLLS),
    play: plainPlay,
  },
  10_000,
);
reportActs(pig, 10_000);
