// The position in a file: a drawn board, or where a save has got to.
import { newGame, parseBoard, toMove, type Game, type Movement, type Side } from '@lab/entrap';
import { textOf } from '../input/files.ts';
import { contradicts } from '../saves/agreement.ts';
import { looksLikeSave, parseSave } from '../saves/reading.ts';
import { FORMAT, gameOf } from './saving.ts';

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
  if (!looksLikeSave(bytes)) {
    const board = parseBoard(textOf(bytes, 'A board is ten rows of . # H and C.'));
    const computerFirst = flags.toMove === 'computer';
    return newGame({ ...board, movement: flags.movement, computerFirst });
  }
  const game = gameOf(parseSave(bytes, FORMAT));
  const { given } = flags;
  if (given.movement && given.movement !== game.movement) contradicts('movement');
  if (given.toMove && given.toMove !== toMove(game)) contradicts('to-move');
  return game;
}
