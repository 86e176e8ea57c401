// What the three games' generators share. Only they import this, so only they need fast-check.
import * as fc from 'fast-check';

/**
 * A switch that is all but never on as generated, and that shrinking tries after every other step.
 * It gives the shrinker a move of our own, such as "drop this frame".
 */
export function whenShrinking(): fc.Arbitrary<boolean> {
  return fc.option(fc.constant(true), { freq: 1_000_000 }).map((kept) => kept === null);
}

/** `Infinity` as generated. Shrinking tries each length below `count`, where halving would skip some. */
export function cutLengths(count: number): fc.Arbitrary<number> {
  const switches = Array.from({ length: count }, whenShrinking);
  return fc.tuple(...switches).map((cuts) => (cuts.includes(true) ? cuts.indexOf(true) : Infinity));
}

/** Has fast-check print `value` as `text`. The value still equals a plain one. */
export function printedAs<T extends object>(value: T, text: () => string): T {
  return Object.defineProperty(value, fc.toStringMethod, { value: text, configurable: true });
}

/** Pairs each game with one of its `nearMisses` that `check` refuses, each code as likely as another. */
export function refusalsOf<Game, Code>(
  games: fc.Arbitrary<Game>,
  nearMisses: (game: Game) => readonly unknown[],
  check: (game: Game, move: unknown) => { readonly code: Code } | undefined,
): fc.Arbitrary<{ game: Game; move: unknown; code: Code }> {
  const pick = fc.noBias(fc.nat(839));
  return fc.tuple(games, pick, pick).map(([game, codePick, movePick]) => {
    const refused = nearMisses(game).flatMap((move) => {
      const code = check(game, move)?.code;
      return code === undefined ? [] : [{ game, move, code }];
    });
    const codes = [...new Set(refused.map(({ code }) => code))];
    const alike = refused.filter(({ code }) => code === codes[codePick % codes.length]);
    return alike[movePick % alike.length];
  });
}
