// fast-check generates and shrinks plans, and a game is what comes of following one.
import * as fc from 'fast-check';
import { BOARDSIZE, cellOf } from '../rules/board.ts';
import { isOver, play, toMove } from '../rules/game.ts';
import { newGame } from '../rules/options.ts';
import type { Game, Move, Side } from '../rules/types.ts';
import { fill, jump, mayCheat, mirror, wasteCheats, walk, type Strategy } from './strategies.ts';

/** For some turns, each piece heads for a place. Unlike a list of steps, legs survive shrinking. */
interface Leg extends Readonly<Record<Side, Move>> {
  readonly turns: number;
}

export interface Plan {
  readonly turns: number;
  readonly strategy: Strategy;
  /** Repeated for as long as the turns last. */
  readonly legs: readonly Leg[];
  /** Play stops early when this side is to move from the place that it was heading for. */
  readonly arriving?: Side;
}

export interface Played {
  readonly game: Game;
  readonly moves: Move[];
}

/** Enough for a piece to cross the board by orthogonal steps, with a small detour. */
const CROSSING = 4 * BOARDSIZE;

/** One side walks to `place`, while the other heads for `elsewhere`. */
export function walkingPlan(side: Side, place: Move, elsewhere: Move): Plan {
  const leg = { turns: 1, player: elsewhere, computer: elsewhere, [side]: place };
  return { turns: CROSSING, strategy: walk, legs: [leg], arriving: side };
}

/** A row or column is on the edge half of the time. */
function places(): fc.Arbitrary<Move> {
  const line = fc.nat(BOARDSIZE + 5).map((pick) => Math.min(Math.max(pick - 3, 0), BOARDSIZE - 1));
  return fc.tuple(line, line).map(([row, col]) => ({ row, col }));
}

function plansOf(turns: fc.Arbitrary<number>, strategies: readonly Strategy[]): fc.Arbitrary<Plan> {
  const leg = fc.record({
    turns: fc.integer({ min: 1, max: 16 }),
    player: places(),
    computer: places(),
  });
  return fc.record({
    turns,
    strategy: fc.nat(strategies.length - 1).map((index) => strategies[index]),
    legs: fc.array(leg, { minLength: 1, maxLength: 12, size: 'max' }),
  });
}

/** Plans that roam the board for a while. */
export function roamingPlans(cheats: boolean): fc.Arbitrary<Plan> {
  return plansOf(fc.nat(60), cheats ? [walk, jump] : [walk]);
}

/** Plans that fill the board, or nearly. */
export function fillingPlans(cheats: boolean): fc.Arbitrary<Plan> {
  // Mostly 85 or more, yet able to shrink to any number.
  const late = fc.nat(600).map((pick) => Math.min(pick, 84 + Math.floor(pick / 24)));
  // fast-check's bias toward small numbers would leave too few boards full.
  return fc.noBias(plansOf(late, cheats ? [fill, mirror, wasteCheats] : [fill, mirror]));
}

/** Plans that stop with the piece to move in a corner, which a roaming plan seldom happens to do. */
export function cornerPlans(): fc.Arbitrary<Plan> {
  const edge = fc.constantFrom(0, BOARDSIZE - 1);
  return fc
    .noBias(fc.tuple(fc.constantFrom<Side>('player', 'computer'), edge, edge, places()))
    .map(([side, row, col, elsewhere]) => walkingPlan(side, { row, col }, elsewhere));
}

export function playOn({ game, moves }: Played, choose: (game: Game) => Move | undefined): Played {
  const move = isOver(game) ? undefined : choose(game);
  if (!move) return { game, moves };
  return playOn({ game: play(game, move), moves: [...moves, move] }, choose);
}

export function follow(start: Game, { turns, strategy, legs, arriving }: Plan): Played {
  const course = legs.flatMap((leg) => new Array<Leg>(leg.turns).fill(leg));
  return playOn({ game: newGame(start), moves: [] }, (game) => {
    const [turn, side] = [game.turnCtr - start.turnCtr, toMove(game)];
    const target = course[turn % course.length][side];
    const hasArrived = side === arriving && cellOf(game[side]) === cellOf(target);
    const justOutOfCheats = turn > 0 && side === 'player' && !mayCheat(game);
    return turn === turns || hasArrived || justOutOfCheats ? undefined : strategy(game, target);
  });
}
