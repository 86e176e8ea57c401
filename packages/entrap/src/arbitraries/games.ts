import { cutLengths, printedAs, whenShrinking } from '@lab/validate/arbitraries';
import * as fc from 'fast-check';
import { formatBoard } from '../rules/diagram.ts';
import { readChoice, readRecord } from '../rules/errors.ts';
import { toMove } from '../rules/game.ts';
import { formatMove } from '../rules/notation.ts';
import { newGame } from '../rules/options.ts';
import type { Game, GameOptions, Move } from '../rules/types.ts';
import { seekDeadEnd } from './strategies.ts';
import { cornerPlans, fillingPlans, follow, playOn, roamingPlans, type Played } from './plans.ts';
import { cut, walkDirectly, straighten } from './shortcuts.ts';

/** Which moves the generators may make. */
export interface GeneratorOptions {
  /** `false` leaves cheats out, for a program that has none. The default is `true`. */
  readonly cheats?: boolean | undefined;
}

/** Shrinking tries every game that is shorter than this. */
const SHORT_GAME = 20;

export function allowsCheats(kinds: GeneratorOptions = {}): boolean {
  const { cheats } = readRecord('generator options', kinds, ['cheats']);
  return readChoice('cheats', cheats, [true, false]);
}

function printed(game: Game): Game {
  const state = `${game.movement}, ${toMove(game)} to move, turn ${game.turnCtr}, ${game.cheatCtr} cheats`;
  return printedAs(game, () => `\n${formatBoard(game)}\n(${state})`);
}

function finished(options?: GameOptions, kinds?: GeneratorOptions): fc.Arbitrary<Played> {
  const [start, cheats] = [newGame(options), allowsCheats(kinds)];
  return fc
    .oneof(
      { weight: 3, arbitrary: roamingPlans(cheats) },
      { weight: 2, arbitrary: fillingPlans(cheats) },
    )
    .map((plan) => playOn(follow(start, plan), seekDeadEnd));
}

/**
 * The moves of whole games, to replay from `newGame(options)`. They are weighted toward where
 * programs go wrong: edges, corners, cheats and full boards. They shrink toward short, honest games.
 * @throws `invalid-options`
 */
export function playthroughs(
  options?: GameOptions,
  kinds?: GeneratorOptions,
): fc.Arbitrary<Move[]> {
  return finished(options, kinds).map(({ moves }) =>
    printedAs(moves, () => moves.map(formatMove).join(' ')),
  );
}

/**
 * Games in which a side is entrapped: the ends of {@link playthroughs}.
 * @param options - As for `newGame`. Every game goes on from there.
 * @throws `invalid-options`
 */
export function finishedGames(options?: GameOptions, kinds?: GeneratorOptions): fc.Arbitrary<Game> {
  return finished(options, kinds).map(({ game }) => printed(game));
}

/**
 * Games at any point, some of them finished. They shrink toward the start.
 * @param options - As for `newGame`. Every game goes on from there.
 * @throws `invalid-options`
 */
export function games(options?: GameOptions, kinds?: GeneratorOptions): fc.Arbitrary<Game> {
  const [start, cheats] = [newGame(options), allowsCheats(kinds)];
  const plans = fc.oneof(
    { weight: 3, arbitrary: roamingPlans(cheats) },
    { weight: 3, arbitrary: fillingPlans(cheats) },
    { weight: 2, arbitrary: cornerPlans() },
  );
  return fc
    .tuple(cutLengths(SHORT_GAME), whenShrinking(), plans, whenShrinking(), whenShrinking())
    .map(([length, isStraight, plan, playerGoesDirectly, computerGoesDirectly]) => {
      let played = follow(start, plan);
      if (isStraight) played = straighten(start, played);
      played = cut(start, played, length);
      if (playerGoesDirectly) played = walkDirectly(start, played, 'player');
      if (computerGoesDirectly) played = walkDirectly(start, played, 'computer');
      return printed(played.game);
    });
}
