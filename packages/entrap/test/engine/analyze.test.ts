import { isOver, legalMoves, newGame, play, toMove, winner } from '@lab/entrap';
import { analyze } from '@lab/entrap/engine';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { codeOf } from '../../../../checks/refusal.ts';
import { boardOf, bruteForce, smallPositions } from '../positions.ts';

const movements = fc.constantFrom('king', 'orthogonal');
const OPEN = newGame({ player: { row: 3, col: 2 }, computer: { row: 7, col: 5 } });

test('at any budget, every claim is true and the line is legal', () => {
  const budgets = fc.oneof(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: 5000 }));
  const law = fc.property(smallPositions(16), budgets, (game, nodes) => {
    const analysis = analyze(game, { nodes });
    expect(analysis.nodes).toBeLessThanOrEqual(nodes);
    expect(analysis.line[0]).toEqual(analysis.move);
    expect(() => analysis.line.reduce(play, game)).not.toThrow();
    if (analysis.outcome !== 'unknown')
      expect(analysis.outcome).toBe(bruteForce(game) ? 'win' : 'loss');
    if (analysis.outcome === 'win') expect(bruteForce(play(game, analysis.move))).toBe(false);
  });
  fc.assert(law, { numRuns: 1500 });
});

test('with up to 30 cells left it proves the outcome, and the proofs of its moves agree', () => {
  const outcomeAfter = (game) => (isOver(game) ? 'loss' : analyze(game).outcome);
  const law = fc.property(smallPositions(30, 24), (game) => {
    const { outcome, move } = analyze(game);
    const replies = (outcome === 'win' ? [move] : legalMoves(game)).map((step) =>
      outcomeAfter(play(game, step)),
    );
    expect(['win', 'loss']).toContain(outcome);
    expect(new Set(replies)).toEqual(new Set([outcome === 'win' ? 'loss' : 'win']));
  });
  fc.assert(law, { numRuns: 25 });
});

test('it shuts the door that leaves it more room', () => {
  // Stepping down takes the only door to the 40 cells below, and leaves the rival the 28 above.
  const open = '..........';
  const rows = [open, '..C.......', 'H.........', '.#########', open, open, open, open];
  const game = boardOf(rows, { movement: 'orthogonal' });
  expect(analyze(game, { nodes: 500 }).move).toEqual({ row: 3, col: 0 });
});

describe('the mirror', () => {
  test('moving second from the default start, it never loses, on any budget', () => {
    const law = fc.property(movements, fc.infiniteStream(fc.nat()), (movement, picks) => {
      let game = newGame({ movement });
      while (!isOver(game)) {
        const steps = legalMoves(game);
        game = play(game, steps[picks.next().value % steps.length]);
        const { move, outcome } = analyze(game, { nodes: 1 });
        expect(outcome).toBe('win');
        game = play(game, move);
      }
      expect(winner(game)).toBe('computer');
    });
    fc.assert(law, { numRuns: 30 });
  });

  test.each([
    [
      { row: 2, col: 7 },
      { row: 3, col: 6 },
    ],
    [
      { row: 7, col: 2 },
      { row: 6, col: 3 },
    ],
  ])('also holds across a middle line', (computer, move) => {
    const game = play(newGame({ computer }), { row: 3, col: 3 });
    expect(analyze(game, { shouldStop: () => true })).toMatchObject({ move, outcome: 'win' });
  });

  test('the side that it beats knows, and still heads for open ground', () => {
    const { outcome, move } = analyze(newGame(), { nodes: 3000 });
    expect(outcome).toBe('loss');
    expect(move.row + move.col).toBeGreaterThan(4);
  });
});

describe('with the pieces apart', () => {
  test('a loser takes the longer dead end', () => {
    const game = boardOf(['..H....', '', 'C.........']);
    expect(analyze(game)).toMatchObject({ move: { row: 0, col: 3 }, outcome: 'loss', depth: 4 });
  });

  test.each(['king', 'orthogonal'])(
    'equal halves of the board are lost by the first to move, %s',
    (movement) => {
      const open = new Array(3).fill('..........');
      let game = boardOf(['H.........', ...open, '', '', '....C.....', ...open], { movement });
      expect(analyze(game).outcome).toBe('loss');
      while (!isOver(game)) game = play(game, analyze(game, { nodes: 20_000 }).move);
      expect([toMove(game), game.turnCtr]).toEqual(['player', 78]);
    },
  );

  test('orthogonal steps alternate colours, so a piece beside a corner misses a cell', () => {
    const rows = ['.H.', '...', '...', '', 'C.......'];
    expect(analyze(boardOf(rows, { movement: 'orthogonal' })).outcome).toBe('loss');
    expect(analyze(boardOf(rows)).outcome).toBe('win');
  });
});

describe('limits', () => {
  test('the same budget gives the same answer, whatever was searched or stopped in between', () => {
    const first = analyze(OPEN, { nodes: 20_000 });
    let polls = 0;
    analyze(OPEN, { shouldStop: () => ++polls > 900 });
    expect(() => analyze(OPEN, { shouldStop: () => JSON.parse('{') })).toThrow(SyntaxError);
    expect(analyze(OPEN, { nodes: 20_000 })).toEqual(first);
    expect(first).toMatchObject({ outcome: 'unknown', nodes: 20_000 });
  });

  test('shouldStop is asked every few nodes, and obeyed at once', () => {
    let polls = 0;
    const { nodes } = analyze(OPEN, { shouldStop: () => ++polls >= 100 });
    expect(polls).toBe(100);
    expect(nodes).toBeLessThanOrEqual(32 * 99);
  });

  test.each([{ nodes: 0 }, { nodes: 1.5 }, { nodes: '9' }, { shouldStop: true }, { ms: 10 }, null])(
    '%j is refused',
    (limits) => {
      expect(codeOf(() => analyze(OPEN, limits))).toBe('invalid-options');
    },
  );

  test('a finished game is refused', () => {
    expect(codeOf(() => analyze(boardOf(['HC.'])))).toBe('game-over');
  });
});
