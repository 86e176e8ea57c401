// A frame as it is typed on a lane: `7/`, or `7 3`.
import { parseMove, play, scorecard, type Game, type Move } from '@lab/bowling';
import { Mistake } from '@lab/support';

const MARK = /S[\d-]|\(\d\)|[\dXFG/⓪①-⑨–—−-]/gi;
/** Digits alone are one number, and a 10 among marks could be one ball or two. */
const NOT_A_FRAME = /^\d+$|10/;

/** A word that is not all marks stays whole, so that it is refused as it was typed. */
function marksIn(word: string): string[] {
  const marks = word.match(MARK) ?? [];
  return marks.join('') === word && !NOT_A_FRAME.test(word) ? marks : [word];
}

/** The next balls of `game`. They may not run on into another frame, which is another's turn. */
export function parseBalls(game: Game, words: readonly string[]): Move[] {
  const frame = scorecard(game).next?.frame;
  let after = game;
  return words.flatMap(marksIn).map((mark) => {
    if (scorecard(after).next?.frame !== frame)
      throw new Mistake(`Frame ${frame}: it is complete, but more balls follow.`);
    const move = parseMove(after, mark);
    after = play(after, move);
    return move;
  });
}
