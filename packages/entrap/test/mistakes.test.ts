import { isOver, legalMoves, newGame, parseMove, play, toMove, winner } from '@lab/entrap';
import { rankMoves, review } from '@lab/entrap/engine';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardOf, bruteForce, smallPositions } from './positions.ts';

test('the mistakes are exactly those that brute force finds, and each best step wins', () => {
  const law = fc.property(
    smallPositions(14, 6),
    fc.infiniteStream(fc.nat()),
    fc.constantFrom(undefined, 'player'),
    (start, picks, side) => {
      const [positions, moves, expected] = [[start], [], []];
      for (let game = start; !isOver(game); game = positions.at(-1)) {
        moves.push(legalMoves(game)[picks.next().value % legalMoves(game).length]);
        positions.push(play(game, moves.at(-1)));
        const isJudged = !side || toMove(game) === side;
        if (isJudged && bruteForce(game) && bruteForce(positions.at(-1)))
          expected.push({ turn: game.turnCtr, chose: moves.at(-1) });
      }
      const { mistakes, traps } = review(start, moves, { side });
      expect(mistakes).toMatchObject(expected);
      // Here every position is proven, so nothing is left to be a trap.
      expect(traps).toEqual([]);
      for (const { turn, best } of mistakes)
        expect(bruteForce(play(positions[turn], best))).toBe(false);
    },
  );
  fc.assert(law, { numRuns: 200 });
});

/** Plays to the end. With `cheats`, one in three of the player's moves jumps to any free cell. */
function playOut(start, picks, cheats) {
  const [positions, moves] = [[start], []];
  for (let game = start; !isOver(game); game = positions.at(-1)) {
    const jumps = game.grid.flatMap((blocked, cell) =>
      blocked ? [] : [{ row: Math.floor(cell / 10), col: cell % 10, cheat: true }],
    );
    const isCheat = cheats && toMove(game) === 'player' && picks.next().value % 3 === 0;
    const open = isCheat ? jumps : legalMoves(game);
    moves.push(open[picks.next().value % open.length]);
    positions.push(play(game, moves.at(-1)));
  }
  return { positions, moves };
}

test('the turning point is the last win that brute force sees thrown away, by a step or a cheat', () => {
  const seen = new Set();
  const law = fc.property(
    smallPositions(14, 6),
    fc.infiniteStream(fc.noBias(fc.nat())),
    fc.constantFrom(undefined, 'player', 'computer'),
    (start, picks, side) => {
      const { positions, moves } = playOut(start, picks, true);
      const judged = side ?? toMove(positions.at(-1));
      const turn = moves.findLastIndex(
        (_, at) =>
          toMove(positions[at]) === judged &&
          bruteForce(positions[at]) &&
          bruteForce(positions[at + 1]),
      );
      const { turningPoint: point } = review(start, moves, { side });
      if (turn >= 0) expect(point).toMatchObject({ turn, chose: moves[turn], proven: true });
      if (!point) return;
      seen.add(`${point.proven ? 'proven' : 'estimated'} ${point.chose.cheat ? 'cheat' : 'step'}`);
      const game = positions[point.turn];
      expect([toMove(game), point.chose]).toEqual([judged, moves[point.turn]]);
      expect(legalMoves(game)).toContainEqual(point.best);
      // A move that wins is never blamed, and the better step wins just when that is claimed.
      expect(bruteForce(play(game, point.chose))).toBe(true);
      expect([point.proven, !bruteForce(play(game, point.best))]).toEqual([turn >= 0, turn >= 0]);
    },
  );
  fc.assert(law, { numRuns: 300 });
  expect(seen.size).toBe(4);
});

test('a lost game has a turning point, unless the hints put no step above one that was taken', () => {
  const law = fc.property(smallPositions(14, 6), fc.infiniteStream(fc.nat()), (start, picks) => {
    const { positions, moves } = playOut(start, picks, false);
    const wasWorse = (move, at) => {
      if (toMove(positions[at]) === winner(positions.at(-1))) return false;
      const ranked = rankMoves(positions[at]);
      const taken = ranked.find((step) => step.move.row === move.row && step.move.col === move.col);
      return taken.score < ranked[0].score;
    };
    expect(review(start, moves).turningPoint !== null).toBe(moves.some(wasWorse));
  });
  fc.assert(law, { numRuns: 100 });
  const corridors = boardOf(['H.', '##', 'C..']);
  expect(review(corridors, ['01', '21'].map(parseMove)).turningPoint).toBeNull();
});

test('on an open board, a jump into a corner is the turning point, by estimate', () => {
  const start = newGame({ player: { row: 4, col: 4 }, computer: { row: 7, col: 5 } });
  const moves = '55 64 09* 54'.split(' ').map(parseMove);
  expect(review(start, moves, { side: 'player' })).toMatchObject({
    mistakes: [],
    traps: [],
    turningPoint: { turn: 2, chose: { row: 0, col: 9, cheat: true }, proven: false },
  });
});
