const WAYS = [1, 2, 3, 4, 5, 4, 3, 2, 1];

/** Two-dice Pig by value iteration over every (score, score, turn total), in place, to a change of 1e-9. */
export function textbook(goal: number): number {
  const win = new Float64Array(goal ** 3);
  for (let change = 1; change > 1e-9;) {
    change = 0;
    for (let i = 0; i < goal; i++) {
      for (let j = 0; j < goal; j++) {
        const turn = (i * goal + j) * goal;
        for (let k = 0; i + k < goal; k++) {
          let roll = 10 * (1 - win[(j * goal + i) * goal]) + (1 - win[j * goal * goal]);
          for (let sum = 4; sum <= 12; sum++)
            roll += WAYS[sum - 4] * (i + k + sum >= goal ? 1 : win[turn + k + sum]);
          const best =
            k === 0 ? roll / 36 : Math.max(roll / 36, 1 - win[(j * goal + i + k) * goal]);
          change = Math.max(change, Math.abs(best - win[turn + k]));
          win[turn + k] = best;
        }
      }
    }
  }
  return win[0];
}
