import { replay, scorecard, type Game, type Move, type Scoring } from '@lab/bowling';
import type { Reading } from '@lab/bowling/sheets';
import { isRefusal, quote } from '@lab/support';
import { Unreadable } from '@lab/tabular';
import { looksLikeHistory, parseHistory, type HistoryFormat } from '../../saves/reading.ts';
import { bowlersAfter, FORMAT, type Settings } from '../saving.ts';

/** To go before a save's games, which are all on one line but make no series. */
export const NO_SERIES: Reading = {
  kind: 'table',
  line: 1,
  layout: 'notation',
  names: [],
  games: [],
  seriesLength: 1,
};

/** A record names nobody. */
interface Bowled {
  readonly name: string | null;
  readonly game: Game;
}

const HISTORY: HistoryFormat<Settings, Move, Bowled[]> = {
  save: FORMAT,
  fromSave: bowlersAfter,
  fromRecord: (record) => [{ name: null, game: replay(record)[record.moves.length] }],
};

function readingOf({ name, game }: Bowled): Reading {
  const { total, next } = scorecard(game);
  if (!next) return { kind: 'game', line: 1, name, total, game };
  const whose = name === null ? '' : ` of ${quote(name)}`;
  const message = `The game${whose} is left open in frame ${next.frame}, and is not scored.`;
  return { kind: 'problem', line: null, code: 'unfinished', message };
}

function gamesIn(bytes: Buffer): Bowled[] {
  try {
    return parseHistory(bytes, HISTORY);
  } catch (error) {
    throw isRefusal(error) ? new Unreadable(error.message) : error;
  }
}

/**
 * The games in a save or a record, scored as they were bowled, or `undefined` if the bytes are something else.
 * @param asked - The system that `--scoring` names, if it was typed.
 * @throws `Unreadable`
 */
export function savedGames(bytes: Buffer, asked: Scoring | undefined): Reading[] | undefined {
  if (!looksLikeHistory(bytes)) return undefined;
  const games = gamesIn(bytes);
  if (games.length === 0) throw new Unreadable('It is a save with no bowlers.');
  const { scoring } = games[0].game;
  if (asked !== undefined && asked !== scoring)
    throw new Unreadable(`It was bowled with ${scoring} scoring. Leave out --scoring.`);
  return games.map(readingOf);
}
