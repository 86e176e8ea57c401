import { show } from '@lab/validate';
import { BowlingError } from './errors.ts';
import { firstLane, type Lane } from './lane.ts';
import { checkMove, gameOver, leavesSplit, pinsOf, refuse, standingAfter } from './move.ts';
import type { Game, Move, Scoring } from './types.ts';

/** Builds a game ball by ball under the same rules as `play`, without copying it each time. */
export class Recorder {
  next: Lane | null;
  readonly game: Game & {
    rolls: number[];
    fouls: number[];
    splits: number[];
    standing?: Game['standing'];
  };

  constructor(scoring: Scoring) {
    this.next = firstLane(scoring);
    this.game = { scoring, rolls: [], fouls: [], splits: [] };
  }

  /** The lane for the next ball; `game-over` if there is none. */
  lane(): Lane {
    if (!this.next) throw new BowlingError(gameOver(this.game.scoring));
    return this.next;
  }

  add(move: Move): void {
    const lane = this.lane();
    const refusal = checkMove(this.game, lane, move);
    if (refusal) throw new BowlingError(refusal);
    const { rolls, fouls, splits } = this.game;
    const pins = pinsOf(lane, move);
    const standing = standingAfter(this.game, move);
    if (standing) this.game.standing = standing;
    if (move === 'foul') fouls.push(rolls.length);
    if (leavesSplit(lane, move)) splits.push(rolls.length);
    rolls.push(pins);
    this.next = lane.after[pins];
  }

  /** Like `add`, for lists that hold only numbers, where `'foul'` would be a mistake. */
  addPins(pins: unknown): void {
    if (typeof pins !== 'number') {
      const cause = `a roll is a whole number from 0 to 10, not ${show(pins)}`;
      throw new BowlingError(refuse(this.lane(), 'invalid-move', cause));
    }
    this.add(pins);
  }
}
