import { show } from '@lab/validate';
import { fail, readList, reject } from './errors.ts';
import { requireFinished } from './game.ts';
import { FRAMES, walk, type Lane } from './lane.ts';
import { readScoring } from './options.ts';
import { Recorder } from './recorder.ts';
import type { Game, ScoringOptions } from './types.ts';

const SLOTS = 2 * FRAMES + 1;

export function slotOf({ frame, roll }: Lane): number {
  return 2 * (frame - 1) + roll - 1;
}

/**
 * A finished game as 21 numbers: two for each frame and a third for the tenth, with 0 where no
 * ball was thrown. Fouls and splits are not kept.
 * @throws `unfinished`
 */
export function toSlots(game: Game): number[] {
  requireFinished(game);
  const slots = new Array<number>(SLOTS).fill(0);
  walk(game, (lane, pins) => {
    slots[slotOf(lane)] = pins;
  });
  return slots;
}

/**
 * The finished game that 21 slots describe; the inverse of {@link toSlots}.
 * @throws `invalid-options` unless there are 21; `invalid-move`; `too-many-pins`, also for pins
 * after a strike; `game-over` for a last ball that was not earned.
 */
export function fromSlots(slots: readonly number[], options?: ScoringOptions): Game {
  const list = readList('slots', slots);
  if (list.length !== SLOTS) reject('The number of slots', list.length, String(SLOTS));
  const recorder = new Recorder(readScoring(options));
  for (const [slot, pins] of list.entries()) {
    const { next } = recorder;
    if (next ? slotOf(next) === slot : pins !== 0) {
      recorder.addPins(pins);
    } else if (next && pins !== 0) {
      const cause = `the slot after a strike must be 0, not ${show(pins)}`;
      fail('too-many-pins', `Frame ${next.frame - 1}: ${cause}.`);
    }
  }
  return recorder.game;
}
