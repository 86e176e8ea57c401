import * as bowling from '@lab/bowling';
import { reportActs, reportPlayouts } from '../../../scripts/playouts.ts';

interface Plain {
  readonly rolls: readonly number[];
  readonly frame: number;
  readonly roll: number;
  readonly standing: number;
}

function plainMoves({ standing }: Plain): number[] {
  const moves = [];
  for (let pins = 0; pins <= standing; pins++) moves.push(pins);
  return moves;
}

function plainPlay({ rolls: before, frame, roll, standing }: Plain, pins: number): Plain {
  const rolls = [...before, pins];
  const left = standing - pins;
  const goesOn =
    frame < 10
      ? roll === 1 && left > 0
      : roll === 1 || (roll === 2 && pins + before[before.length - 1] >= 10);
  return goesOn
    ? { rolls, frame, roll: roll + 1, standing: left || 10 }
    : { rolls, frame: frame + 1, roll: 1, standing: 10 };
}

reportPlayouts(
  bowling,
  {
    newGame: (): Plain => ({ rolls: [], frame: 1, roll: 1, standing: 10 }),
    isOver: ({ frame }) => frame > 10,
    legalMoves: plainMoves,
    play: plainPlay,
  },
  30_000,
);
reportActs(bowling, 30_000);
