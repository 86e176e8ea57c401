// A contest's games as saves, with the bots as their two players.
import { basename, join } from 'node:path';
import type { Move } from '@lab/entrap';
import type { Played, ContestSettings } from '@lab/classroom/contests/entrap';
import { writeResult } from '../input/writing.ts';
import { formatSave } from '../saves/format.ts';
import { FORMAT, type Settings } from './saving.ts';

/** Two such names fit in a file name's 255 bytes, even at four bytes to a letter. */
const MOST_LETTERS = 26;

/** A name as part of a file's, which no system or shell takes for anything else. */
function labelOf(name: string): string {
  const words = basename(name).match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['bot'];
  return Array.from(words.join('_')).slice(0, MOST_LETTERS).join('');
}

function cellOf({ row, col }: Move): Move {
  return { row, col };
}

/** Gives a function that writes a game into `folder`, as `Ada-Bo-01.json`. */
export function replayWriter(
  folder: string,
  { movement, seed, games }: ContestSettings,
): (played: Played) => void {
  // Labels may repeat, and some disks do not tell Ada from ada.
  const copies = new Map<string, number>();
  return ({ pair, number, players, start: { player, computer }, moves }) => {
    const stem = [...pair.map(labelOf), String(number).padStart(String(games).length, '0')].join(
      '-',
    );
    const copy = (copies.get(stem.toLowerCase()) ?? 0) + 1;
    copies.set(stem.toLowerCase(), copy);
    const settings: Settings = {
      level: 'random',
      first: 'player',
      randomStart: false,
      movement,
      seed,
      opponent: null,
      start: { player: cellOf(player), computer: cellOf(computer) },
    };
    writeResult(
      join(folder, `${stem}${copy > 1 ? `-${copy}` : ''}.json`),
      formatSave({ settings, players, moves }, FORMAT),
    );
  };
}
