import { replay, type Game, type Move } from '@lab/entrap';
import type { HistoryFormat } from '../saves/reading.ts';
import type { Players } from './narration.ts';
import { FORMAT, positionsOf, type Settings } from './saving.ts';

interface History {
  /** The start, and the position after each move. */
  readonly positions: readonly Game[];
  readonly moves: readonly Move[];
  readonly players: Players;
}

export const HISTORY: HistoryFormat<Settings, Move, History> = {
  save: FORMAT,
  fromSave: (saved) => ({
    positions: positionsOf(saved),
    moves: saved.moves,
    players: saved.players,
  }),
  fromRecord: (record) => ({ positions: replay(record), moves: record.moves, players: ['H', 'C'] }),
};
