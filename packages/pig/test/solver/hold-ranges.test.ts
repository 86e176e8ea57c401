import { holdAt, newGame } from '@lab/pig';
import { firstHolds, holdRanges, solve } from '@lab/pig/solver';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { codeOf } from '../../../../checks/refusal.ts';

test.each([
  ['two-dice', 4],
  ['one-die', 2],
])('with %s, the map says hold just where the advice does', (variant, lowestRoll) => {
  const { strategy, advise } = solve({ variant });
  const firsts = firstHolds(strategy, { variant });
  const score = fc.noBias(fc.nat(99));
  const law = fc.property(score, score, (own, other) => {
    for (const winBy of ['reaching', 'holding'])
      for (const current of [0, 1]) {
        const game = { variant, winBy, current, scores: current ? [other, own] : [own, other] };
        const ranges = holdRanges(strategy, newGame(game));
        const [mapped, advised] = [[], []];
        const highest = winBy === 'holding' ? 130 - own : 99 - own;
        for (let turnTotal = lowestRoll; turnTotal <= highest; turnTotal++) {
          if (ranges.some(({ from, to }) => from <= turnTotal && turnTotal <= (to ?? Infinity)))
            mapped.push(turnTotal);
          if (advise(newGame({ ...game, turnTotal })).action === 'hold') advised.push(turnTotal);
        }
        expect(mapped).toEqual(advised);
        expect(firsts[own][other]).toBe(advised.find((total) => own + total < 100) ?? null);
      }
  });
  fc.assert(law, { numRuns: 150, examples: [[73, 45]] });
});

test('totals that touch are one range, and a hold that wins has no end', () => {
  const fussy = ({ turnTotal }) => ([5, 6, 9].includes(turnTotal) ? 'hold' : 'roll');
  expect(holdRanges(fussy, newGame({ scores: [0, 0, 0] }))).toEqual([
    { from: 5, to: 6 },
    { from: 9, to: 9 },
  ]);
  const at = (score) => newGame({ winBy: 'holding', scores: [score, 0] });
  expect(holdRanges(holdAt(20), at(0))).toEqual([{ from: 20, to: null }]);
  expect(holdRanges(holdAt(20), at(99))).toEqual([{ from: 4, to: null }]);
  expect(codeOf(() => holdRanges(holdAt(20), at(100)))).toBe('game-over');
  expect(codeOf(() => holdRanges(null, at(0)))).toBe('invalid-strategy');
});
