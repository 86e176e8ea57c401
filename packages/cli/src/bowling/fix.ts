// `fix Ada 3 7/`, which enters a frame again.
import { beforeFrame, play, replaceFrame, scorecard, type Game } from '@lab/bowling';
import type { Bowler } from '@lab/classroom/handout';
import { isRefusal, Mistake, quote } from '@lab/support';
import { parseBalls } from './frame-words.ts';

const USAGE = 'Type fix, a name unless it is whoever is up, a frame and its balls: fix Ada 3 7/';

export interface Fix {
  readonly seat: number;
  readonly game: Game;
  /** What has changed, for the user to check. */
  readonly report: string;
}

/** One way to take the words. A name may have spaces and digits, so there can be several. */
interface Request {
  readonly seat: number;
  readonly frame: number;
  readonly balls: readonly string[];
}

function keyOf(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}

/** The longest name comes first, and no name last. */
function requestsIn(words: readonly string[], bowlers: readonly Bowler[], up: number): Request[] {
  const names = bowlers.map(({ name }, seat) => ({ seat, name: name.trim().split(/\s+/) }));
  return [...names, { seat: up, name: [] }]
    .sort((a, b) => b.name.length - a.name.length)
    .flatMap(({ seat, name }) => {
      const isNamed = keyOf(words.slice(0, name.length).join(' ')) === keyOf(name.join(' '));
      const [frame = '', ...balls] = words.slice(name.length);
      return isNamed && /^\d{1,9}$/.test(frame) && balls.length > 0
        ? [{ seat, frame: Number(frame), balls }]
        : [];
    });
}

/** As it would be typed, where two digits are one number. */
function marksOf(game: Game, frame: number): string {
  return scorecard(game)
    .frames[frame - 1].marks.join('')
    .replace(/^(\d)(\d)$/, '$1 $2');
}

function carryOut({ seat, frame, balls }: Request, bowlers: readonly Bowler[]): Fix {
  const { name, game } = bowlers[seat];
  const { frames } = scorecard(game);
  if (frame < 1 || frame > frames.length)
    throw new Mistake(`There is no frame ${frame}. They go from 1 to ${frames.length}.`);
  if (frames[frame - 1].rolls.length === 0)
    throw new Mistake(`${name} has not begun frame ${frame}.`);
  const before = beforeFrame(game, frame);
  const moves = parseBalls(before, balls);
  const { next } = scorecard(moves.reduce(play, before));
  if (next?.frame === frame)
    throw new Mistake(`Frame ${frame}: a fix is a whole frame, so it needs roll ${next.roll} too.`);
  const fixed = replaceFrame(game, frame, moves);
  const report = `${name}'s frame ${frame} was ${marksOf(game, frame)} and is now ${marksOf(fixed, frame)}`;
  return { seat, game: fixed, report };
}

function whyNoRequest(words: readonly string[], bowlers: readonly Bowler[]): string {
  const typed = keyOf(words.join(' '));
  const frameAt = words.findIndex((word) => /^\d+$/.test(word));
  const isUnknownName =
    frameAt > 0 && !bowlers.some(({ name }) => typed.startsWith(`${keyOf(name)} `));
  if (!isUnknownName) return USAGE;
  const names = bowlers.map(({ name }) => name).join(', ');
  return `${quote(words.slice(0, frameAt).join(' '))} is not on this lane, which has ${names}.`;
}

/** @param words - Those after `fix`. @throws a refusal, unless they make exactly one whole frame. */
export function parseFix(words: readonly string[], bowlers: readonly Bowler[], up: number): Fix {
  const fixes: Fix[] = [];
  let refusal: Error | undefined;
  for (const request of requestsIn(words, bowlers, up)) {
    try {
      fixes.push(carryOut(request, bowlers));
    } catch (error) {
      if (!isRefusal(error)) throw error;
      refusal ??= error;
    }
  }
  if (fixes.length === 0) throw refusal ?? new Mistake(whyNoRequest(words, bowlers));
  if (fixes.length > 1)
    throw new Mistake(
      'That could be more than one frame. Give the name, and the balls in one word.',
    );
  return fixes[0];
}
