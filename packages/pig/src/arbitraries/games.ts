import { printedAs, whenShrinking } from '@lab/validate/arbitraries';
import * as fc from 'fast-check';
import { allRolls, DICE, outcomeOf, pointsOf } from '../rules/dice.ts';
import { holdWins, isOver, play } from '../rules/game.ts';
import { newGame } from '../rules/options.ts';
import type { Game, GameOptions, Move, Roll } from '../rules/types.ts';

/**
 * What the player to move does next; repeats make a kind more likely. The last three roll on until
 * score plus turn total is any number, within one roll of the goal, or one short of it.
 */
// prettier-ignore
const KINDS = [
  'add', 'add', 'add', 'add', 'add', 'hold', 'hold', 'hold', 'hold', 'hold', 'hold',
  'bust', 'bust', 'wipe-out', 'wipe-out', 'anywhere', 'near', 'brink',
] as const;

/** Where the winner must hold, a turn can also roll to the goal or past it, and then risk it all. */
const KINDS_BY_HOLDING = [...KINDS, 'goal', 'past'] as const;

type Outcome = ReturnType<typeof outcomeOf>;

const STEPS_EACH = 20;
const BEST_ROLL = 12;

/** A step never wins, so that play goes on at high scores. One that cannot be taken is skipped. */
interface Step {
  readonly kind: (typeof KINDS_BY_HOLDING)[number];
  /** Chooses among the dice, or the totals, that would do. */
  readonly pick: number;
}

/** Plays from a start, and keeps the moves. */
class Playthrough {
  game: Game;
  readonly moves: Move[] = [];
  private readonly rolls: Record<Outcome, Roll[]> = { add: [], bust: [], 'wipe-out': [] };

  constructor(start: Game, steps: readonly Step[]) {
    this.game = newGame(start);
    for (const roll of allRolls(start.variant)) this.rolls[outcomeOf(roll)].push(roll);
    if (!isOver(start)) for (const step of steps) this.take(step);
  }

  /** The player to move wins, aiming this far past the goal. */
  finish(overshoot: number): this {
    this.rollTo(this.game.goal + overshoot, overshoot);
    if (!isOver(this.game) && !holdWins(this.game)) this.roll(this.rolls.add, 0);
    if (holdWins(this.game)) this.play('hold');
    return this;
  }

  private take({ kind, pick }: Step): void {
    const { goal, turnTotal } = this.game;
    if (kind === 'anywhere') this.rollTo(pick % goal, pick);
    else if (kind === 'near') this.rollTo(goal - 1 - (pick % BEST_ROLL), pick);
    else if (kind === 'brink') this.rollTo(goal - 1, pick);
    else if (kind === 'goal') this.rollTo(goal, pick);
    else if (kind === 'past') this.rollTo(goal + 1 + (pick % BEST_ROLL), pick);
    else if (kind === 'add' && holdWins(this.game)) this.roll(this.rolls.add, pick);
    else if (kind === 'add') this.roll(this.rollsUpTo(this.distanceTo(goal - 1)), pick);
    else if (kind !== 'hold') this.roll(this.rolls[kind], pick);
    else if (turnTotal > 0 && !holdWins(this.game)) this.play('hold');
  }

  /** Takes the fewest rolls to `total`, and never passes it. */
  private rollTo(total: number, pick: number): void {
    const rolls = this.rolls.add;
    const points = rolls.map(pointsOf);
    const [least, most] = [Math.min(...points), Math.max(...points)];
    while (!isOver(this.game) && this.distanceTo(total) >= least) {
      const distance = this.distanceTo(total);
      const wanted = distance <= most ? distance : Math.min(most, distance - least);
      const fitting = rolls.filter((_, index) => points[index] === wanted);
      this.roll(fitting, pick);
    }
  }

  private distanceTo(total: number): number {
    return total - this.game.scores[this.game.current] - this.game.turnTotal;
  }

  private rollsUpTo(points: number): Roll[] {
    return this.rolls.add.filter((roll) => pointsOf(roll) <= points);
  }

  private roll(choices: readonly Roll[], pick: number): void {
    if (choices.length > 0) this.play([...choices[pick % choices.length]]);
  }

  private play(move: Move): void {
    this.game = play(this.game, move);
    this.moves.push(move);
  }
}

function stepLists({ goal, winBy, scores }: Game): fc.Arbitrary<Step[]> {
  const kinds = winBy === 'holding' ? KINDS_BY_HOLDING : KINDS;
  const step = fc.record({
    kind: fc.nat(kinds.length - 1).map((index) => kinds[index]),
    pick: fc.nat(Math.max(goal, 100) - 1),
  });
  return fc.array(step, { maxLength: STEPS_EACH * scores.length, size: 'max' });
}

/** Half of the wins aim exactly at the goal. */
function overshoots(): fc.Arbitrary<number> {
  return fc.nat(2 * BEST_ROLL - 2).map((pick) => Math.max(0, pick - BEST_ROLL + 1));
}

function printed(game: Game): Game {
  const { variant, goal, winBy, scores, current, turnTotal } = game;
  const terms = `${variant} to ${goal}${winBy ? ', by holding' : ''}`;
  const state = isOver(game) ? 'has won' : `has ${turnTotal} at stake`;
  return printedAs(game, () => `${scores.join(' to ')}, and player ${current} ${state} (${terms})`);
}

/**
 * A game keeps no history, so it shrinks by its numbers: each comes down by way of a cap. A number is
 * 0 or at least the lowest roll, as in a game that was played.
 */
function withCappedScores(game: Game, start: Game, passes: boolean, caps: readonly number[]): Game {
  const least = 2 * DICE[game.variant];
  const lower = (points: number, floor: number, cap: number): number =>
    cap >= points ? points : cap - floor >= least ? cap : Math.min(floor, points);
  const scores = game.scores.map((score, seat) => lower(score, start.scores[seat], caps[seat + 1]));
  const turnTotal = lower(game.turnTotal, 0, caps[0]);
  const current =
    passes && scores[start.current] + turnTotal < game.goal && scores[game.current] < game.goal
      ? start.current
      : game.current;
  return { ...game, scores, current, turnTotal };
}

function finishedPlaythroughs(options: GameOptions | undefined): fc.Arbitrary<Playthrough> {
  const start = newGame(options);
  return fc
    .tuple(stepLists(start), overshoots())
    .map(([steps, overshoot]) => new Playthrough(start, steps).finish(overshoot));
}

/**
 * The moves of whole games, to replay from `newGame(options)`. They are weighted toward where
 * programs go wrong: two 1s on a high score, one point short, exactly on the goal. They shrink
 * toward the quickest win.
 * @throws `invalid-options`
 */
export function playthroughs(options?: GameOptions): fc.Arbitrary<Move[]> {
  return finishedPlaythroughs(options).map(({ moves }) =>
    printedAs(moves, () =>
      moves.map((move) => (move === 'hold' ? move : move.join('+'))).join(' '),
    ),
  );
}

/**
 * Games that someone has won: the ends of {@link playthroughs}.
 * @param options - As for `newGame`. Every game goes on from there.
 * @throws `invalid-options`
 */
export function finishedGames(options?: GameOptions): fc.Arbitrary<Game> {
  return finishedPlaythroughs(options).map(({ game }) => printed(game));
}

/**
 * Games at any point, one in ten of them finished. They shrink toward the start.
 * @param options - As for `newGame`. Every game goes on from there.
 * @throws `invalid-options`
 */
export function games(options?: GameOptions): fc.Arbitrary<Game> {
  const start = newGame(options);
  const finished = fc.noBias(fc.nat(9)).map((pick) => pick === 9);
  const played = fc
    .tuple(finished, stepLists(start), overshoots())
    .map(([ends, steps, overshoot]) => {
      const playthrough = new Playthrough(start, steps);
      return (ends ? playthrough.finish(overshoot) : playthrough).game;
    });
  if (isOver(start)) return played.map(printed);
  const cap = fc.noBias(fc.integer({ min: 0, max: 2 ** 30 }));
  const caps = fc.tuple(cap, ...start.scores.map(() => cap));
  return fc
    .tuple(played, whenShrinking(), caps)
    .map(([game, passes, own]) => printed(withCappedScores(game, start, passes, own)));
}
