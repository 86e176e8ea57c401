import { show } from '@lab/validate';
import { BowlingError } from './errors.ts';
import { PINS, walk, type Lane } from './lane.ts';
import { checkMove, gameOver, refuse, type Count } from './move.ts';
import type { Game, Move } from './types.ts';

const COUNTS = '-123456789';
const CIRCLED = '⓪①②③④⑤⑥⑦⑧⑨';

function spellings(): Map<string, Count> {
  const moves = new Map<string, Count>([
    ['F', 'foul'],
    ['10', PINS],
  ]);
  // Word processors turn a hyphen into a dash or a minus sign.
  for (const miss of 'G-–—−') moves.set(miss, 0);
  for (let pins = 0; pins < PINS; pins++) {
    moves.set(String(pins), pins);
    for (const mark of [`S${pins}`, `S${COUNTS[pins]}`, `(${pins})`, CIRCLED[pins]]) {
      moves.set(mark, { pins, split: true });
    }
  }
  return moves;
}

/** The marks that mean the same whatever is standing, in upper case. */
const MOVES = /* @__PURE__ */ spellings();

export function misread(lane: Lane, cause: string): never {
  throw new BowlingError(refuse(lane, 'invalid-notation', cause));
}

/** The move that an upper-case mark stands for. It may still be too many pins. */
export function readMark(lane: Lane, mark: string): Count {
  if (mark === 'X') {
    return lane.fresh ? PINS : misread(lane, 'X needs a fresh rack; write / for a spare');
  }
  if (mark === '/') {
    return lane.fresh
      ? misread(lane, '/ needs a ball before it; write X for a strike')
      : lane.standing;
  }
  const move = MOVES.get(mark);
  if (move !== undefined) return move;
  return /^[1-9]\d+$/.test(mark) ? Number(mark) : notABall(lane, mark);
}

export function notABall(lane: Lane, mark: string): never {
  const wanted = `0 to ${lane.standing}, ${lane.fresh ? 'X, -, F or a split like S8' : '/, - or F'}`;
  return misread(lane, `${show(mark)} is not a ball; write ${wanted}`);
}

export function writeMark({ rolls, fouls, splits }: Game, lane: Lane, index: number): string {
  const pins = rolls[index];
  if (pins === lane.standing) return lane.fresh ? 'X' : '/';
  if (pins === 0 && fouls.includes(index)) return 'F';
  return splits.length > 0 && splits.includes(index) ? `S${COUNTS[pins]}` : COUNTS[pins];
}

/**
 * Reads one typed ball (`7`, `10`, `X`, `/`, `-`, `F` or `S8`) as a move that `game` accepts.
 * @throws `invalid-notation` for other text, `X` on a used rack or `/` on a fresh one; otherwise
 * what `check` reports.
 */
export function parseMove(
  game: Game,
  text: string,
): Exclude<Move, { readonly standing: readonly number[] }> {
  const lane = walk(game);
  if (!lane) throw new BowlingError(gameOver(game.scoring));
  if (typeof text !== 'string') misread(lane, `a mark is text, not ${show(text)}`);
  const move = readMark(lane, text.trim().toUpperCase());
  const refusal = checkMove(game, lane, move);
  if (refusal) throw new BowlingError(refusal);
  return typeof move === 'object' ? { ...move } : move;
}
