import { readChoice, readList, readRecord, reject } from '../rules/errors.ts';
import { play, toMove, winner } from '../rules/game.ts';
import type { Game, Move, Side } from '../rules/types.ts';
import { faultOf, worstOf, type Fault } from './faults.ts';

/** A step from a proven win to a proven loss. */
export interface Mistake {
  /** `turnCtr` before the step. */
  readonly turn: number;
  readonly chose: Move;
  /** A step that wins. */
  readonly best: Move;
}

/** A step that is proven to lose, from a position that is proven neither won nor lost. */
export interface Trap {
  /** `turnCtr` before the step. */
  readonly turn: number;
  readonly chose: Move;
  /** The best-looking step that is not proven to lose. */
  readonly best: Move;
}

/** The move, cheats included, that gave up most of a side's chance of winning. */
export interface TurningPoint {
  /** `turnCtr` before the move. */
  readonly turn: number;
  readonly chose: Move;
  /** The best-looking step. It is never a cheat. */
  readonly best: Move;
  /** Whether `best` is proven to win, and `chose` to lose. If not, this is the engine's estimate. */
  readonly proven: boolean;
}

/** The steps of a game that are proven to lose and could have been avoided. None is in both lists. */
export interface Review {
  readonly mistakes: readonly Mistake[];
  readonly traps: readonly Trap[];
  /** Of `side`, or else of the loser, if there is one. `null` if no step looks better than a move taken. */
  readonly turningPoint: TurningPoint | null;
}

/** Whose steps to judge, and whom to tell how far it has got. */
export interface ReviewOptions {
  /** Both by default. */
  readonly side?: Side | undefined;
  /** Hears how much of the work is done, rising from 0 to 1. */
  readonly onProgress?: ((done: number) => void) | undefined;
}

type Finding = Fault & Mistake & { readonly mover: Side };

const stepOf = ({ turn, chose, best }: Finding): Mistake => ({ turn, chose, best });

/**
 * The steps that threw a win away, as `moves` are played from `start`, and the traps: the other steps
 * that are proven to lose where another step is not. Nothing unproven is called a mistake, and a
 * cheat can only be the turning point. With at most 30 cells in reach, no mistake is missed.
 * @throws `invalid-options`, or what `play` throws.
 */
export function review(start: Game, moves: readonly Move[], options: ReviewOptions = {}): Review {
  const { side, onProgress } = readRecord('options', options, ['side', 'onProgress']);
  readChoice('side', side, ['player', 'computer']);
  if (onProgress !== undefined && typeof onProgress !== 'function')
    reject('onProgress', onProgress, 'a function');
  readList('moves', moves);
  const findings: Finding[] = [];
  let game = start;
  for (const [index, move] of moves.entries()) {
    const [next, mover] = [play(game, move), toMove(game)];
    const chose = { row: move.row, col: move.col, ...(move.cheat && { cheat: true }) };
    const fault = (side ?? mover) === mover && faultOf(game, chose);
    if (fault) findings.push({ ...fault, turn: game.turnCtr, chose, mover });
    options.onProgress?.((index + 1) / moves.length);
    game = next;
  }
  const stepsOf = (kind: Fault['kind']): Mistake[] =>
    findings.filter((each) => each.kind === kind && !each.chose.cheat).map(stepOf);
  const worst = worstOf(
    findings.filter(({ mover }) => side !== undefined || mover !== winner(game)),
  );
  return {
    mistakes: stepsOf('mistake'),
    traps: stepsOf('trap'),
    turningPoint: worst ? { ...stepOf(worst), proven: worst.proven } : null,
  };
}
