import { CELLS } from '../rules/board.ts';
import { Cells } from './cells.ts';
import type { Context } from './context.ts';
import type { Endgame } from './endgame.ts';
import { estimateApart } from './evaluation.ts';
import { isMirrored } from './mirror.ts';
import { MOST_STEPS, MoveLists } from './moves.ts';
import { backUp, isProven, PROVEN, WIN } from './scores.ts';
import { Bound, NONE } from './table.ts';

/** Pieces that are apart are solved exactly when one of them has at most this many steps left. */
const SHORT_WALK = 10;
/** Near the horizon, an estimate that is this much per ply better than needed is taken on trust. */
const TRUST_MARGIN = 50;
const TRUST_DEPTH = 3;
const FIRST = 2 ** 22;

/**
 * Principal-variation search. Its shortcuts only ever put an estimate in place of a deeper look, no
 * estimate reaches `PROVEN`, and a loss needs every move refuted. So a proven score is a proof.
 */
export class Search {
  /** The best first move so far. It is kept up to date, since the search may be stopped at any node. */
  bestMove = NONE;
  private readonly context: Context;
  private readonly endgame: Endgame;
  private readonly seesMirrors: boolean;
  /** Shortcuts win games with king moves. Orthogonal games turn on one cell, and they lose some. */
  private readonly takesShortcuts: boolean;
  private readonly lives: Cells[] = [];
  private readonly moves = new MoveLists();
  /** How well each step has done so far: by side, by the cell it leaves, and by its direction. */
  private readonly history = new Int32Array(2 * CELLS * MOST_STEPS);

  constructor(context: Context, endgame: Endgame, seesMirrors: boolean) {
    this.context = context;
    this.endgame = endgame;
    this.seesMirrors = seesMirrors;
    this.takesShortcuts = context.position.diagonals;
  }

  /** The score of the starting position, in which the pieces must not be apart. */
  run(depth: number): number {
    const { mover, waiter } = this.context.position;
    return this.score(mover, waiter, depth, -WIN - 1, WIN + 1, 0);
  }

  /** The score for the side on `me`, or a bound on it if that is outside `alpha` to `beta`. */
  private score(
    me: number,
    rival: number,
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
  ): number {
    const { position, territory, table, evaluation, budget } = this.context;
    budget.spend();
    territory.divide(position.free, me, rival, position.diagonals);
    if (territory.areApart()) return this.scoreApart(me, rival);
    if (this.seesMirrors && isMirrored(territory.live, me, rival)) return CELLS - WIN;
    if (depth <= 0) return evaluation.estimate(me, rival);

    const live = (this.lives[ply] ??= new Cells()).copy(territory.live);
    let hint = ply === 0 ? this.bestMove : NONE;
    if (ply > 0 && table.find(live, me, rival)) {
      const { score, bound } = table;
      const settles =
        bound === Bound.exact || (bound === Bound.lower ? score >= beta : score <= alpha);
      if (isProven(score) || (settles && table.depth >= depth)) return score;
      hint = table.move;
    }
    if (this.takesShortcuts && depth <= TRUST_DEPTH && beta - alpha === 1 && !isProven(beta)) {
      const estimate = evaluation.estimate(me, rival);
      if (estimate - TRUST_MARGIN * depth >= beta) return estimate;
    }
    this.orderMoves(me, hint, ply);
    return this.tryMoves(me, rival, depth, alpha, beta, ply);
  }

  private tryMoves(
    me: number,
    rival: number,
    depth: number,
    floor: number,
    beta: number,
    ply: number,
  ): number {
    const { position, table } = this.context;
    const { moves } = this;
    // A forced move gives the search no choice to pay for.
    const onward = moves.count(ply) === 1 ? depth : depth - 1;
    let alpha = floor;
    let best = -WIN - 1;
    let bestMove = NONE;
    for (let tried = 0, next = moves.take(ply); next !== NONE; tried++, next = moves.take(ply)) {
      position.toggle(next);
      const score = this.scoreMove(next, rival, tried, onward, alpha, beta, ply + 1);
      position.toggle(next);
      if (score <= best) continue;
      best = score;
      bestMove = next;
      if (ply === 0) this.bestMove = next;
      // A lost move proves nothing about the others, so it must neither cut off nor narrow the window.
      if (score <= -PROVEN) continue;
      if (score >= beta || score >= PROVEN) break;
      alpha = Math.max(alpha, score);
    }
    if (best > floor) {
      const at = historyRow(me, ply) + position.steps[me].indexOf(bestMove);
      this.history[at] = Math.min(this.history[at] + depth * depth, FIRST - 1);
    }
    const bound = best >= beta ? Bound.lower : best > floor ? Bound.exact : Bound.upper;
    table.store(this.lives[ply], me, rival, best, bound, depth, bestMove);
    return best;
  }

  /** After the first move, the others need only be shown to be no better; late ones, less deeply. */
  private scoreMove(
    me: number,
    rival: number,
    tried: number,
    depth: number,
    alpha: number,
    beta: number,
    ply: number,
  ): number {
    if (this.takesShortcuts && tried >= 2 && depth >= 2) {
      const shallow = backUp(this.score(rival, me, depth - 1, -alpha - 1, -alpha, ply));
      if (shallow <= alpha) return shallow;
    }
    if (tried >= 1 && beta - alpha > 1) {
      const narrow = backUp(this.score(rival, me, depth, -alpha - 1, -alpha, ply));
      if (narrow <= alpha || narrow >= beta) return narrow;
    }
    return backUp(this.score(rival, me, depth, -beta, -alpha, ply));
  }

  private orderMoves(me: number, hint: number, ply: number): void {
    const { isFree } = this.context.position;
    const steps = this.context.position.steps[me];
    const row = historyRow(me, ply);
    this.moves.clear(ply);
    for (let index = 0; index < steps.length; index++) {
      const next = steps[index];
      if (isFree[next])
        this.moves.add(ply, next, next === hint ? FIRST : this.history[row + index]);
    }
  }

  private scoreApart(me: number, rival: number): number {
    const { chambers, position } = this.context;
    const mine = chambers.bound(me, position.free);
    const theirs = chambers.bound(rival, position.free);
    return Math.min(mine, theirs) <= SHORT_WALK
      ? this.endgame.race(me, rival, mine, theirs)
      : estimateApart(mine - theirs);
  }
}

function historyRow(me: number, ply: number): number {
  return ((ply & 1) * CELLS + me) * MOST_STEPS;
}
