import { standings } from '@lab/bowling';
import { expect, test } from 'vitest';
import { codeOf } from '../../../checks/refusal.ts';

test('ties share a rank and keep their order', () => {
  const scores = { Di: 90, Cy: 150, Bo: 150, Al: 200 };
  const entries = Object.freeze(Object.entries(scores).map(([name, score]) => ({ name, score })));
  expect(standings(entries)).toEqual([
    { name: 'Al', score: 200, rank: 1 },
    { name: 'Cy', score: 150, rank: 2 },
    { name: 'Bo', score: 150, rank: 2 },
    { name: 'Di', score: 90, rank: 4 },
  ]);
});

test('an entry needs a score', () => {
  expect(standings([])).toEqual([]);
  expect(codeOf(() => standings([{ name: 'Al', score: NaN }]))).toBe('invalid-options');
});
