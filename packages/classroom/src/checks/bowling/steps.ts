// The library's games take every step of scoring, but mix the rules. Here each step is cut out of
// its game, and packed with others that need the same rule, so that a failure names that rule.
import { newGame, scorecard, type Game } from '@lab/bowling';
import type { Topic } from '@lab/bowling/arbitraries';

type Frame = readonly number[];

/** Frames in a row, of which the first is frame `at`, counted from 0. */
interface Piece {
  readonly at: number;
  readonly frames: readonly Frame[];
}

const PINS = 10;
const TENTH = 9;
export const GUTTERS: Frame = [0, 0];
/** Follows a strike or a spare, so that a bonus of one ball too many or too few shows. */
const BONUS: Frame = [3, 4];

const isStrike = ([first]: Frame): boolean => first === PINS;
const isMark = (frame: Frame): boolean => isStrike(frame) || frame[0] + frame[1] === PINS;

export function framesOf(game: Game): Frame[] {
  return scorecard(game).frames.map(({ rolls }) => rolls);
}

/** The last rule that some frames need. */
function topicOf({ at, frames }: Piece): Topic {
  const marks = frames.map(isMark);
  if (marks[TENTH - at]) return marks.filter(Boolean).length > 1 ? 'last-frames' : 'tenth-frame';
  if (marks.some((mark, index) => mark && marks[index + 1])) return 'streaks';
  if (frames.some(isStrike)) return 'strikes';
  return marks.includes(true) ? 'spares' : 'open-frames';
}

/** The earlier frames to which a ball is a bonus. */
function paidBy(before: readonly Frame[], ball: number): Frame[] {
  const [last = GUTTERS, lastButOne = GUTTERS] = before.toReversed();
  if (ball === 0 && isStrike(last) && isStrike(lastButOne)) return [lastButOne, last];
  return (ball === 0 && isMark(last)) || (ball === 1 && isStrike(last)) ? [last] : [];
}

/** A frame that starts with these balls, and misses with any others. */
function finish(balls: Frame, index: number): Frame {
  const [first, second = 0, third = 0] = balls;
  if (index < TENTH) return first === PINS ? [first] : [first, second];
  return first + second >= PINS ? [first, second, third] : [first, second];
}

/** Each different ball of the games, with no more around it than it needs. */
function piecesOf(games: readonly Game[]): Piece[] {
  const pieces = new Map<string, Piece>();
  for (const frames of games.map(framesOf)) {
    for (const [index, balls] of frames.entries()) {
      for (const ball of balls.keys()) {
        const paid = paidBy(frames.slice(0, index), ball);
        const own = finish(balls.slice(0, ball + 1), index);
        const key = [index, paid.map(isStrike), own].join(' ');
        const after = index < TENTH && isMark(own) ? [BONUS] : [];
        pieces.set(key, { at: index - paid.length, frames: [...paid, own, ...after] });
      }
    }
  }
  return [...pieces.values()];
}

/** No piece leaves a bonus owing, so those that share a game do not touch each other's score. */
function pack(pieces: readonly Piece[]): Game[] {
  const games: Frame[][] = [];
  // Taken from left to right, they need no more games than the busiest frame has pieces.
  for (const { at, frames } of pieces.toSorted((a, b) => a.at - b.at)) {
    const game = games.find(({ length }) => length <= at) ?? games[games.push([]) - 1];
    while (game.length < at) game.push(GUTTERS);
    game.push(...frames);
  }
  return games.map((frames) => {
    const all = Array.from({ length: TENTH + 1 }, (_, index) => frames.at(index) ?? GUTTERS);
    return newGame({ rolls: all.flat() });
  });
}

/** For a topic, games that take those steps of `games` which need its rule and no later one. */
export function stepsByTopic(games: readonly Game[]): (topic: Topic) => Game[] {
  const pieces = piecesOf(games);
  return (topic) => pack(pieces.filter((piece) => topicOf(piece) === topic));
}
