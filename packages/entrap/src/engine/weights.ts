/**
 * What each feature of the evaluation is worth: a constant, a part that grows with openness, and a
 * part that grows with closure. They are fitted together to the outcomes of games that the engine
 * played against itself, so one alone means little. `npm run bench -- tune` fits them again.
 */
export const WEIGHTS = {
  king: {
    toMove: [26.2, -10.6, -31.5],
    tiedCells: [5.8, -4.6, -13.1],
    oppositeColours: [2.5, -5.1, 1.7],
    cells: [-52.3, 15.2, 14.2],
    edges: [24.8, -18.9, 6.1],
    corners: [21.8, -5.9, -6.7],
    deadEnds: [7.9, -0.6, 9.3],
    narrows: [1.3, 14.5, 3.8],
    outsideChambers: [16, -14, -23.6],
    farthest: [53.8, -51.8, -29.3],
    distances: [22.7, -22.7, 9.5],
    exits: [21.3, -19, -6.8],
    offCentre: [-2.2, 23, -21.3],
  },
  orthogonal: {
    toMove: [61.9, 33.4, 30.3],
    tiedCells: [45.9, -43.6, -47.7],
    oppositeColours: [-216.9, 42.5, -21.5],
    cells: [-22.2, -48.1, -10.3],
    edges: [44.2, -12.1, 9.5],
    corners: [-6.9, 9.2, 0.6],
    deadEnds: [16.8, -1.4, 4.4],
    narrows: [-16, 23, 6.4],
    outsideChambers: [-16.6, 10.8, -0.7],
    farthest: [-0.2, -22.2, 24.4],
    distances: [20.8, -1.5, -5.7],
    exits: [-28.9, 49.4, 35.8],
    offCentre: [-12.6, -12.4, 17.5],
  },
};
