// A second opinion: value iteration over every state, with the dice written out again.

const FACES = [1, 2, 3, 4, 5, 6];
const ROLLS = {
  'one-die': FACES.map((a) => ({ a, b: 0 })),
  'two-dice': FACES.flatMap((a) => FACES.map((b) => ({ a, b }))),
};

export function* statesOf(goal) {
  for (let i = goal - 1; i >= 0; i--) {
    for (let j = goal - 1; j >= 0; j--) for (let k = goal - 1 - i; k >= 0; k--) yield [i, j, k];
  }
}

export const gameAt = ({ variant, goal }, [i, j, k]) => ({
  variant,
  goal,
  scores: [i, j],
  current: 0,
  turnTotal: k,
});

/** The chances of rolling and of holding, given each player's chance `win(seat, i, j, k)`. */
export function lookAhead({ variant, goal }, win, seat, [i, j, k]) {
  let roll = 0;
  for (const { a, b } of ROLLS[variant]) {
    if (a === 1 || b === 1) roll += 1 - win(1 - seat, j, a === b ? 0 : i, 0);
    else roll += i + k + a + b >= goal ? 1 : win(seat, i, j, k + a + b);
  }
  return {
    roll: roll / ROLLS[variant].length,
    hold: k > 0 ? 1 - win(1 - seat, j, i + k, 0) : null,
  };
}

/** Each player is a strategy, or `'best'`. Gives `win(seat, i, j, k)`. */
export function iterate(rules, players) {
  const { goal } = rules;
  const table = new Float64Array(2 * goal ** 3);
  const index = (seat, i, j, k) => ((seat * goal + i) * goal + j) * goal + k;
  const win = (seat, i, j, k) => table[index(seat, i, j, k)];
  const states = [...statesOf(goal)];
  for (let change = 1; change > 1e-14;) {
    change = 0;
    for (const state of states) {
      const [i, j, k] = state;
      for (let seat = 0; seat < 2; seat++) {
        const player = players[seat];
        const { roll, hold } = lookAhead(rules, win, seat, state);
        const holds =
          hold !== null &&
          (player === 'best' ? hold > roll : player(gameAt(rules, state)) === 'hold');
        change = Math.max(change, Math.abs((holds ? hold : roll) - win(seat, i, j, k)));
        table[index(seat, i, j, k)] = holds ? hold : roll;
      }
    }
  }
  return win;
}
