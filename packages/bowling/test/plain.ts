// A second opinion, which shares no code with the library and thinks in frames rather than balls.

const upTo = (max) => Array.from({ length: max + 1 }, (_, n) => n);
export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

export const FRAMES = upTo(10).flatMap((a) =>
  a === 10 ? [[10]] : upTo(10 - a).map((b) => [a, b]),
);

export const TENTHS = [
  ...FRAMES.filter((frame) => sum(frame) < 10),
  ...FRAMES.filter((frame) => frame.length === 2 && sum(frame) === 10).flatMap((spare) =>
    upTo(10).map((fill) => [...spare, fill]),
  ),
  ...FRAMES.filter((frame) => frame.length === 2).map((fills) => [10, ...fills]),
  ...upTo(10).map((fill) => [10, 10, fill]),
];

function plainFrameScores(frames) {
  return frames.map((frame, index) => {
    if (index === 9 || sum(frame) < 10) return sum(frame);
    const later = frames[index + 1].concat(frames[index + 2] ?? []);
    return 10 + later[0] + (frame.length === 1 ? later[1] : 0);
  });
}

export const plainScore = (frames) => sum(plainFrameScores(frames));

export const emptyFrames = (count) => new Array(count).fill([0, 0]);
