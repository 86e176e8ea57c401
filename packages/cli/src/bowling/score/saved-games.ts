import { scorecard, type Scoring } from '@lab/bowling';
import type { Reading } from '@lab/bowling/sheets';
import { Unreadable } from '@lab/tabular';
import { looksLikeSave, parseSave } from '../../saves/reading.ts';
import { isRefusal } from '../../terminal/failure.ts';
import { quote } from '../../terminal/text.ts';
import { bowlersAfter, FORMAT, type Sheet } from '../saving.ts';
import type { Bowler } from '../transcript.ts';

/** To go before a save's games, which are all on one line but make no series. */
export const NO_SERIES: Reading = {
  kind: 'table',
  line: 1,
  layout: 'notation',
  names: [],
  games: [],
  seriesLength: 1,
};

function readingOf({ name, game }: Bowler): Reading {
  const { total, next } = scorecard(game);
  if (!next) return { kind: 'game', line: 1, name, total, game };
  const message = `The game of ${quote(name)} is left open in frame ${next.frame}, and is not scored.`;
  return { kind: 'problem', line: null, code: 'unfinished', message };
}

function sheetIn(bytes: Buffer): Sheet {
  try {
    return parseSave(bytes, FORMAT);
  } catch (error) {
    throw isRefusal(error) ? new Unreadable(error.message) : error;
  }
}

/**
 * The games in a save, scored as they were bowled, or `undefined` if the bytes are something else.
 * @param asked - The system that `--scoring` names, if it was typed.
 * @throws `Unreadable`
 */
export function savedGames(bytes: Buffer, asked: Scoring | undefined): Reading[] | undefined {
  if (!looksLikeSave(bytes)) return undefined;
  const sheet = sheetIn(bytes);
  const { scoring } = sheet.settings;
  if (asked !== undefined && asked !== scoring)
    throw new Unreadable(`It was bowled with ${scoring} scoring. Leave out --scoring.`);
  const readings = bowlersAfter(sheet).map(readingOf);
  if (readings.length === 0) throw new Unreadable('It is a save with no bowlers.');
  return readings;
}
