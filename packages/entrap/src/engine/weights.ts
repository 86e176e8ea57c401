/**
 * What each feature of the evaluation is worth: a constant, and parts that grow with openness, with
 * closure and with opposition. They are fitted together to the outcomes of games that the engine
 * played against itself, so one alone means little. `npm run bench -- tune` fits them again.
 */
export const WEIGHTS = {
  king: {
    toMove: [26.2, -10.6, -31.5, 0],
    tiedCells: [5.8, -4.6, -13.1, 0],
    oppositeColours: [2.5, -5.1, 1.7, 0],
    cells: [-52.3, 15.2, 14.2, 0],
    edges: [24.8, -18.9, 6.1, 0],
    corners: [21.8, -5.9, -6.7, 0],
    deadEnds: [7.9, -0.6, 9.3, 0],
    narrows: [1.3, 14.5, 3.8, 0],
    outsideChambers: [16, -14, -23.6, 0],
    farthest: [53.8, -51.8, -29.3, 0],
    distances: [22.7, -22.7, 9.5, 0],
    exits: [21.3, -19, -6.8, 0],
    offCentre: [-2.2, 23, -21.3, 0],
  },
  orthogonal: {
    toMove: [181.2, -70, 50.3, -109.9],
    tiedCells: [29.9, -23.5, -61.1, 0],
    oppositeColours: [-109.9, 170.6, -102.2, -109.9],
    cells: [-10, -63.6, -28.8, 1],
    edges: [41.5, 9, 33.2, -5.6],
    corners: [-25.3, 20.4, -15, 6.6],
    deadEnds: [15.2, -43.2, 69.5, -16.9],
    narrows: [-17.9, -6.2, 35.6, -1.4],
    outsideChambers: [-10.5, 16.2, -9.3, -1.7],
    farthest: [51.8, -93.1, 28.3, -1.5],
    distances: [-14.9, 49.7, -6.5, -2.5],
    exits: [-24.4, 82, -2.3, 3],
    offCentre: [-15.3, -12.7, 34.5, -9.8],
    ownDeadEnds: [30.2, -3.8, -32.3, 13.6],
    ownNarrows: [-11.8, 37.8, -50.3, 15.4],
    room: [17.2, -37.9, 2.7, -3.6],
    roomLead: [-17.2, 11.1, 56.2, 0],
  },
};
