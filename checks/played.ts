import * as fc from 'fast-check';

/** Games reached by playing listed moves, some of them to the end. */
export function played(rules, options?) {
  return fc.array(fc.nat(), { maxLength: 100, size: 'max' }).map((picks) =>
    picks.reduce((game, pick) => {
      const moves = rules.legalMoves(game);
      return moves.length > 0 ? rules.play(game, moves[pick % moves.length]) : game;
    }, rules.newGame(options)),
  );
}
