/** Each pin with its row and column, as the bowler sees them. */
// prettier-ignore
export const RACK = [
  [7, 1, 1], [8, 1, 3], [9, 1, 5], [10, 1, 7],
  [4, 2, 2], [5, 2, 4], [6, 2, 6],
  [2, 3, 3], [3, 3, 5],
  [1, 4, 4],
];
