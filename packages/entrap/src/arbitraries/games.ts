import { cutLengths, printedAs, whenShrinking } from '@lab/validate/arbitraries';
import * as fc from 'fast-check';
import { BOARDSIZE, cellOf, CELLS, neighbours, placeOf } from '../board.ts';
import { formatBoard } from '../diagram.ts';
import { isOver, MAX_CHEATS, opponentOf, play, toMove } from '../game.ts';
import { formatMove } from '../notation.ts';
import { newGame } from '../options.ts';
import type { Game, GameOptions, Move, Side } from '../types.ts';

/** Shrinking tries every game that is shorter than this. */
const SHORT_GAME = 20;

/** For some turns, each piece heads for a place. Unlike a list of steps, legs survive shrinking. */
interface Leg extends Readonly<Record<Side, Move>> {
  readonly turns: number;
}

/** Chooses a move for a piece that is heading for `target`. */
type Manner = (game: Game, target: Move) => Move;

interface Plan {
  readonly turns: number;
  readonly manner: Manner;
  /** Repeated for as long as the turns last. */
  readonly legs: readonly Leg[];
}

function exits(game: Game, cell: number): number[] {
  return neighbours(cell, game.movement).filter((next) => !game.grid[next]);
}

function steps(game: Game): number[] {
  return exits(game, cellOf(game[toMove(game)]));
}

function cheapest(cells: readonly number[], cost: (cell: number) => number): number[] {
  const costs = cells.map(cost);
  const least = Math.min(...costs);
  return cells.filter((_, index) => costs[index] === least);
}

function nearest(cells: readonly number[], target: Move): Move {
  const [cell] = cheapest(cells, (candidate) => {
    const { row, col } = placeOf(candidate);
    return (row - target.row) ** 2 + (col - target.col) ** 2;
  });
  return placeOf(cell);
}

function mayCheat(game: Game): boolean {
  return toMove(game) === 'player' && game.cheatCtr < MAX_CHEATS;
}

const walk: Manner = (game, target) => nearest(steps(game), target);

const jump: Manner = (game, target) =>
  mayCheat(game) && !game.grid[cellOf(target)] ? { ...target, cheat: true } : walk(game, target);

/** Takes the cell with the fewest exits, short of a dead end, which leaves few cells behind. */
const fill: Manner = (game, target) =>
  nearest(
    cheapest(steps(game), (cell) => exits(game, cell).length || Infinity),
    target,
  );

/** Pieces that mirror each other share the board evenly, and so can fill all of it. */
const mirror: Manner = (game, target) => {
  const image = CELLS - 1 - cellOf(game[opponentOf(toMove(game))]);
  return steps(game).includes(image) ? placeOf(image) : fill(game, target);
};

/** A cheat to a neighbour still counts, and only a nearly full board sees the last one used. */
const squander: Manner = (game, target) =>
  mayCheat(game) ? { ...mirror(game, target), cheat: true } : mirror(game, target);

/** Enters a dead end, or else comes nearest to making one, so that the game is soon over. */
function curlUp(game: Game): Move {
  const [cell] = cheapest(steps(game), (step) => {
    const onward = exits(game, step).map((next) => exits(game, next).length);
    return onward.length === 0 ? 0 : Math.min(...onward);
  });
  return placeOf(cell);
}

function plans(): fc.Arbitrary<Plan> {
  // A row or column is on the edge half of the time.
  const line = fc.nat(BOARDSIZE + 5).map((pick) => Math.min(Math.max(pick - 3, 0), BOARDSIZE - 1));
  const place = fc.tuple(line, line).map(([row, col]) => ({ row, col }));
  const leg = fc.record({ turns: fc.integer({ min: 1, max: 16 }), player: place, computer: place });
  const plan = (turns: fc.Arbitrary<number>, manners: Manner[]): fc.Arbitrary<Plan> =>
    fc.record({
      turns,
      manner: fc.nat(manners.length - 1).map((index) => manners[index]),
      legs: fc.array(leg, { minLength: 1, maxLength: 12, size: 'max' }),
    });
  // Mostly 85 or more, yet able to shrink to any number.
  const late = fc.nat(600).map((pick) => Math.min(pick, 84 + Math.floor(pick / 24)));
  return fc.oneof(
    { weight: 3, arbitrary: plan(fc.nat(60), [walk, jump]) },
    // fast-check's bias toward small numbers would leave too few boards full.
    { weight: 2, arbitrary: fc.noBias(plan(late, [fill, mirror, squander])) },
  );
}

interface Played {
  readonly game: Game;
  readonly moves: Move[];
}

function playOn({ game, moves }: Played, choose: (game: Game) => Move | undefined): Played {
  const move = isOver(game) ? undefined : choose(game);
  if (!move) return { game, moves };
  return playOn({ game: play(game, move), moves: [...moves, move] }, choose);
}

function follow(start: Game, { turns, manner, legs }: Plan): Played {
  const course = legs.flatMap((leg) => new Array<Leg>(leg.turns).fill(leg));
  return playOn({ game: newGame(start), moves: [] }, (game) => {
    const turn = game.turnCtr - start.turnCtr;
    const justOutOfCheats = turn > 0 && toMove(game) === 'player' && !mayCheat(game);
    if (turn === turns || justOutOfCheats) return undefined;
    return manner(game, course[turn % course.length][toMove(game)]);
  });
}

/** Plays again with both pieces heading straight for where they ended. */
function shortcut(start: Game, { turns }: Plan, end: Game): Played {
  const manner = end.cheatCtr > start.cheatCtr ? jump : walk;
  const [player, computer] = [end.player, end.computer].map((piece) => placeOf(cellOf(piece)));
  return follow(start, { turns, manner, legs: [{ turns: 1, player, computer }] });
}

function printed(game: Game): Game {
  const state = `${game.movement}, ${toMove(game)} to move, turn ${game.turnCtr}, ${game.cheatCtr} cheats`;
  return printedAs(game, () => `\n${formatBoard(game)}\n(${state})`);
}

function finished(options: GameOptions | undefined): fc.Arbitrary<Played> {
  const start = newGame(options);
  return plans().map((plan) => playOn(follow(start, plan), curlUp));
}

/**
 * The moves of whole games, to replay from `newGame(options)`. They are weighted toward where
 * programs go wrong: edges, corners, cheats and full boards. They shrink toward short, honest games.
 * @throws `invalid-options`
 */
export function playthroughs(options?: GameOptions): fc.Arbitrary<Move[]> {
  return finished(options).map(({ moves }) =>
    printedAs(moves, () => moves.map(formatMove).join(' ')),
  );
}

/**
 * Games in which a side is entrapped: the ends of {@link playthroughs}.
 * @param options - As for `newGame`. Every game goes on from there.
 * @throws `invalid-options`
 */
export function finishedGames(options?: GameOptions): fc.Arbitrary<Game> {
  return finished(options).map(({ game }) => printed(game));
}

/**
 * Games at any point, some of them finished. They shrink toward the start.
 * @param options - As for `newGame`. Every game goes on from there.
 * @throws `invalid-options`
 */
export function games(options?: GameOptions): fc.Arbitrary<Game> {
  const start = newGame(options);
  return fc
    .tuple(cutLengths(SHORT_GAME), whenShrinking(), plans())
    .map(([length, isDirect, plan]) => {
      const played = follow(start, plan);
      const { game, moves } = isDirect ? shortcut(start, plan, played.game) : played;
      return printed(
        length < moves.length ? moves.slice(0, length).reduce(play, newGame(start)) : game,
      );
    });
}
