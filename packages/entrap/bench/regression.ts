export interface Sample {
  readonly inputs: readonly number[];
  readonly won: boolean;
}

/** Pulls towards 0 the weights that the samples say little about. */
const RIDGE = 30;

/** Solves a positive definite system, each row of which ends with its right-hand side. */
function solve(rows: number[][]): number[] {
  rows.forEach((pivot, column) => {
    for (const row of rows.filter((other) => other !== pivot)) {
      const ratio = row[column] / pivot[column];
      pivot.forEach((value, index) => (row[index] -= ratio * value));
    }
  });
  return rows.map((row, column) => row[rows.length] / row[column]);
}

/** Logistic regression by Newton's method: the weights whose sum gives the log-odds of a win. */
export function fit(samples: readonly Sample[]): number[] {
  let weights = samples[0].inputs.map(() => 0);
  for (let round = 0; round < 8; round++) {
    const rows = weights.map((weight, i) => [
      ...weights.map((_, j) => (i === j ? RIDGE : 0)),
      -RIDGE * weight,
    ]);
    for (const { inputs, won } of samples) {
      const chance =
        1 / (1 + Math.exp(-inputs.reduce((sum, input, i) => sum + input * weights[i], 0)));
      inputs.forEach((input, i) => {
        for (let j = 0; j < inputs.length; j++)
          rows[i][j] += chance * (1 - chance) * input * inputs[j];
        rows[i][inputs.length] += (Number(won) - chance) * input;
      });
    }
    const step = solve(rows);
    weights = weights.map((weight, i) => weight + step[i]);
  }
  return weights;
}
