// The passes of `pass.ts` for two given strategies. Neither has a plan to revise, so the lines cross
// once, and flat tables do: a contest repeats this for every pair.
import { converge } from './converge.ts';
import { baseOf, type Endings } from './endings.ts';
import type { Rules } from './rules.ts';
import { asProbability } from './solution.ts';

/** The chances that the strategy with endings `a` wins, moving first and moving second. */
export function oddsBetween(
  rules: Rules,
  a: Endings,
  b: Endings,
  onProgress: (done: number) => void,
): { first: number; second: number } {
  const { goal, bust, wipeOut } = rules;
  // At `score * goal + opponent`, which is also where the rival's turn is in their endings.
  const [chancesA, chancesB] = [new Float64Array(goal * goal), new Float64Array(goal * goal)];

  const pass = (againstZero: Float64Array): Float64Array => {
    for (let scoreA = goal - 1; scoreA >= 0; scoreA--) {
      const afterWipeOutB = wipeOut * (1 - againstZero[scoreA]);
      for (let scoreB = goal - 1; scoreB >= 0; scoreB--) {
        const afterWipeOutA = wipeOut * (1 - againstZero[goal + scoreB]);
        const turnA = scoreB * goal + scoreA;
        const turnB = scoreA * goal + scoreB;
        const bustsA = a.rolls[turnA] * bust;
        const bustsB = b.rolls[turnB] * bust;
        const ceilingA =
          baseOf(a, turnA, chancesB, scoreB * goal) + a.rolls[turnA] * afterWipeOutA + bustsA;
        const ceilingB =
          baseOf(b, turnB, chancesA, scoreA * goal) + b.rolls[turnB] * afterWipeOutB + bustsB;
        const chanceA = (ceilingA - bustsA * ceilingB) / (1 - bustsA * bustsB);
        chancesA[turnB] = chanceA;
        chancesB[turnA] = ceilingB - bustsB * chanceA;
      }
    }
    return againstZero.map(
      (_, index) => (index < goal ? chancesA : chancesB)[(index % goal) * goal],
    );
  };

  converge(rules, false, pass, onProgress);
  return { first: asProbability(chancesA[0]), second: asProbability(1 - chancesB[0]) };
}
