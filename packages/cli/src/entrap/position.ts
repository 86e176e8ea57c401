// The position in a file: a drawn board, or where a save or a record has got to.
import { newGame, parseBoard, toMove, type Game, type Movement, type Side } from '@lab/entrap';
import { textOf } from '@lab/tabular/decode';
import { contradicts } from '../saves/resume-flags.ts';
import { looksLikeHistory, parseHistory } from '../saves/reading.ts';
import { HISTORY } from './history.ts';

/** What a drawing does not tell, and a save does. */
interface Terms {
  readonly toMove: Side;
  readonly movement: Movement;
}

export interface PositionFlags extends Terms {
  /** The flags that were typed, without the defaults. */
  readonly given: Partial<Terms>;
}

export function positionIn(bytes: Buffer, flags: PositionFlags): Game {
  if (!looksLikeHistory(bytes)) {
    const board = parseBoard(textOf(bytes, 'A board is ten rows of . # H and C.').text);
    const computerFirst = flags.toMove === 'computer';
    return newGame({ ...board, movement: flags.movement, computerFirst });
  }
  const { positions, moves } = parseHistory(bytes, HISTORY);
  const game = positions[moves.length];
  const { given } = flags;
  if (given.movement && given.movement !== game.movement) contradicts('movement');
  if (given.toMove && given.toMove !== toMove(game)) contradicts('to-move');
  return game;
}
