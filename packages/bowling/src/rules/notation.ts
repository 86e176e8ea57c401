import { show } from '@lab/validate';
import { fail } from './errors.ts';
import { firstLane, FRAMES, walk, type Lane } from './lane.ts';
import { misread, notABall, readMark, writeMark } from './marks.ts';
import { readScoring } from './options.ts';
import { Recorder } from './recorder.ts';
import type { Game, ScoringOptions } from './types.ts';

/** Finds a token of more than one ball, which shows that the text is written frame by frame. */
const LONG_TOKEN = /(?:^|[\s,|])(?!(?:10|S.|\(.\))(?:[\s,|]|$))[^\s,|]{2}/;

function isSeparator(character: string): boolean {
  // Nearly every character is a plain mark, and need not meet the slower pattern.
  if (character > ',' && character < '|') return false;
  return character === ' ' || /[\s,|]/.test(character);
}

function markAt(text: string, at: number): string {
  const first = text[at];
  if (first === '(') return text.slice(at, at + 3);
  if (first === '1' && text[at + 1] === '0') return '10';
  return first === 'S' && !text.startsWith('10', at + 1) ? text.slice(at, at + 2) : first;
}

/**
 * Checks that the separators before a ball agree with the frames. Otherwise a lost or doubled mark
 * would shift every later ball into another frame, and might still give a legal game.
 */
function checkGap(lane: Lane, hasGap: boolean, framesHaveGaps: boolean): void {
  if (hasGap && lane.roll > 1 && lane.frame < FRAMES) {
    misread(lane, 'a second ball is missing; write - for a miss');
  }
  if (!hasGap && lane.roll === 1 && framesHaveGaps) {
    fail('invalid-notation', `Frame ${lane.frame - 1}: it is complete, but more marks follow.`);
  }
}

function readMarks(marks: string, byFrame: boolean, recorder: Recorder): Game {
  let framesHaveGaps = false;
  let end = 0;
  for (let at = 0; at < marks.length; at++) {
    if (isSeparator(marks[at])) continue;
    const lane = recorder.lane();
    const mark = markAt(marks, at);
    if (byFrame) {
      if (mark === '10')
        misread(lane, '10 is ambiguous; write X for a strike, or 1- for 1 and a miss');
      if (lane.frame === 2 && lane.roll === 1) framesHaveGaps = at > end;
      checkGap(lane, at > end, framesHaveGaps);
    }
    const isFill = lane.frame === FRAMES && lane.roll > 1;
    if (at > end + 1 && !isFill && marks.slice(end, at).includes('||')) {
      misread(lane, '|| belongs only before the fill balls of frame 10');
    }
    recorder.add(readMark(lane, mark));
    end = at + mark.length;
    at = end - 1;
  }
  return recorder.game;
}

/** In a list of single balls, a longer token is the typo, and not a sign of frames. */
function rejectLongToken(marks: string, recorder: Recorder): void {
  const tokens = marks.match(/[^\s,|]+/g) ?? [];
  const isLong = (token: string): boolean => LONG_TOKEN.test(token);
  // A strike is a frame and a ball alike, so it speaks for neither.
  const singles = tokens.filter((token) => token !== 'X' && !isLong(token));
  if (singles.length <= tokens.filter(isLong).length) return;
  for (const token of tokens) {
    const lane = recorder.lane();
    recorder.add(isLong(token) ? notABall(lane, token) : readMark(lane, token));
  }
}

/**
 * Reads score-sheet notation, of a whole game or the start of one: `X 7/ 9- F/ S81`. The README
 * lists the other spellings.
 * @throws `invalid-notation`, `too-many-pins`, `invalid-move` or `game-over`, naming the frame.
 */
export function parseGame(text: string, options?: ScoringOptions): Game {
  const scoring = readScoring(options);
  if (typeof text !== 'string') misread(firstLane(scoring), `notation is text, not ${show(text)}`);
  const marks = text.toUpperCase();
  const byFrame = LONG_TOKEN.test(marks);
  try {
    return readMarks(marks, byFrame, new Recorder(scoring));
  } catch (error) {
    if (byFrame) rejectLongToken(marks, new Recorder(scoring));
    throw error;
  }
}

/** Writes a game as `X 7/ 9- F/ S81`, one token for each frame begun. */
export function formatGame(game: Game): string {
  const frames: string[] = [];
  walk(game, (lane, _, index) => {
    if (lane.roll === 1) frames.push('');
    frames[lane.frame - 1] += writeMark(game, lane, index);
  });
  return frames.join(' ');
}
