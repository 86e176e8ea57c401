import { BowlingError, fail, readList, readWhole } from './errors.ts';
import { play } from './game.ts';
import { walk } from './lane.ts';
import { refuse } from './move.ts';
import { newGame } from './options.ts';
import type { Game, Move } from './types.ts';

/** The moves that replay a game from the start, fouls, splits and pins included. */
export function movesOf({ rolls, fouls, splits, standing }: Game): Move[] {
  return rolls.map((pins, index) => {
    const left = standing?.[index];
    if (left) return { standing: [...left] };
    if (fouls.includes(index)) return 'foul';
    return splits.includes(index) ? { pins, split: true } : pins;
  });
}

/** The moves of each frame that has been begun, which `frame` must be one of. */
function framesOf(game: Game, frame: number): Move[][] {
  const frames: Move[][] = [];
  const moves = movesOf(game);
  walk(game, (lane, _, index) => (frames[lane.frame - 1] ??= []).push(moves[index]));
  if (frames.length === 0) fail('invalid-options', 'No frame has been bowled yet.');
  readWhole('frame', frame, 1, frames.length);
  return frames;
}

/**
 * The game as it stood before a frame, counted from 1: where to start entering that frame again.
 * @throws `invalid-options` for a frame that has not been begun.
 */
export function beforeFrame(game: Game, frame: number): Game {
  const earlier = framesOf(game, frame).slice(0, frame - 1);
  return earlier.flat().reduce(play, newGame({ scoring: game.scoring }));
}

/**
 * The game with one frame, counted from 1, bowled again as `moves`. The later frames are kept.
 * @throws `invalid-options` for a frame that has not been begun; `invalid-move` for more balls than
 * the frame holds; `unfinished` for too few, unless it is the last one bowled; or what `play` throws.
 */
export function replaceFrame(game: Game, frame: number, moves: readonly Move[]): Game {
  const frames = framesOf(game, frame);
  readList('moves', moves);

  let corrected = beforeFrame(game, frame);
  for (const move of moves) {
    if ((walk(corrected)?.frame ?? frame) > frame)
      fail('invalid-move', `Frame ${frame}: it is complete, but more balls follow.`);
    corrected = play(corrected, move);
  }
  const next = walk(corrected);
  if (next?.frame === frame && frame < frames.length) {
    throw new BowlingError(
      refuse(next, 'unfinished', `later frames follow, so it needs roll ${next.roll} too`),
    );
  }
  return frames.slice(frame).flat().reduce(play, corrected);
}
