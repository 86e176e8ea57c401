// The three games as the shared laws see them: each one's `Rules`, variants and near misses.
import * as bowling from '@lab/bowling';
import * as bowlingArbitraries from '@lab/bowling/arbitraries';
import * as entrap from '@lab/entrap';
import * as entrapArbitraries from '@lab/entrap/arbitraries';
import * as pig from '@lab/pig';
import * as pigArbitraries from '@lab/pig/arbitraries';
import * as fc from 'fast-check';

export const small = fc.integer({ min: -1, max: 11 });
const flag = fc.constantFrom(true, false, undefined, 1);

export const libraries = [
  {
    name: 'bowling',
    rules: bowling satisfies bowling.Rules<bowling.Game, bowling.Choice, bowling.Move>,
    Refused: bowling.BowlingError,
    arbitraries: bowlingArbitraries,
    codes: ['too-many-pins'],
    starts: [
      {},
      { scoring: 'current-frame' },
      { rolls: [10, 3], splits: [1] },
      { rolls: [8], standing: [[7, 10]] },
    ],
    nearMoves: fc.oneof(
      small,
      fc.constant('foul'),
      fc.record({ pins: small, split: flag }),
      fc.record({ standing: fc.array(small, { maxLength: 3 }) }),
    ),
  },
  {
    name: 'pig',
    rules: pig satisfies pig.Rules<pig.Game, pig.Choice, pig.Move>,
    Refused: pig.PigError,
    arbitraries: pigArbitraries,
    codes: ['nothing-to-hold'],
    starts: [
      {},
      { variant: 'one-die', goal: 9, scores: [0, 0, 0] },
      { goal: 1 },
      { scores: [3, 95], current: 1, turnTotal: 4 },
      { winBy: 'holding', goal: 20, scores: [0, 15, 0], current: 1, turnTotal: 8 },
    ],
    nearMoves: fc.oneof(fc.constant('hold'), fc.array(fc.nat(7), { maxLength: 3 })),
  },
  {
    name: 'entrap',
    rules: entrap satisfies entrap.Rules<entrap.Game, entrap.Choice, entrap.Move>,
    Refused: entrap.EntrapError,
    arbitraries: entrapArbitraries,
    codes: ['blocked', 'cannot-cheat', 'not-adjacent'],
    starts: [
      {},
      { movement: 'orthogonal' },
      {
        computerFirst: true,
        player: { row: 0, col: 9 },
        grid: Array.from({ length: 100 }, (_, cell) => cell % 3 === 0),
      },
    ],
    nearMoves: fc.record({ row: small, col: small, cheat: flag }),
  },
];

const circular = {};
Object.assign(circular, { circular });
export const NEVER_MOVES = [
  NaN,
  2.5,
  '5',
  null,
  undefined,
  11,
  -1,
  [7],
  [3, 7],
  { row: 10, col: 0 },
];
export const AWKWARD = [
  1n,
  Symbol('s'),
  () => 1,
  circular,
  Object.create(null),
  new Array(2),
  new Map(),
];

export const anything = fc.anything({
  withBigInt: true,
  withNullPrototype: true,
  withSparseArray: true,
});
export const viaJson = (value) => JSON.parse(JSON.stringify(value));

export function deepFreeze(value) {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

export function attempt(action) {
  try {
    return { value: action() };
  } catch (error) {
    return { error };
  }
}
