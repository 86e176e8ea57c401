import {
  isOver,
  randomStart,
  replay,
  type Game,
  type Move,
  type Movement,
  type Side,
} from '@lab/entrap';
import type { Level } from '@lab/entrap/engine';
import { Mistake, seededRandom } from '@lab/support';
import { isSeed } from '../options/chance.ts';
import { oneOf, type Saved, type SaveFormat } from '../saves/format.ts';
import { LEVELS } from './levels.ts';

export interface Settings {
  readonly level: Level;
  readonly first: Side;
  readonly randomStart: boolean;
  readonly movement: Movement;
  readonly seed: number;
  /** A file that plays in place of the level. Its name is kept only to remind the user. */
  readonly opponent: string | null;
  /** Where the pieces stand at first, in a contest's replay. */
  readonly start?: Readonly<Record<Side, Pick<Move, 'row' | 'col'>>>;
}

export type EntrapSave = Saved<Settings, Move>;

/** The start, and the position after each move. */
export function positionsOf({ settings, players, moves }: EntrapSave): Game[] {
  if (players && players.length !== 2) throw new Mistake('Entrap has two players.');
  const { player, computer } =
    settings.start ?? (settings.randomStart ? randomStart(seededRandom(settings.seed)) : {});
  const computerFirst = settings.first === 'computer';
  const start = { movement: settings.movement, computerFirst, player, computer };
  const positions = replay({ game: 'entrap', start, moves });
  if (players && moves.some(({ cheat }) => cheat))
    throw new Mistake('Between two people there are no cheats.');
  return positions;
}

export function gameOf(saved: EntrapSave): Game {
  return positionsOf(saved)[saved.moves.length];
}

/** The rules check the cells themselves, but would put a missing piece on its usual one. */
function isStart(value: unknown): boolean {
  return typeof value === 'object' && value !== null && 'player' in value && 'computer' in value;
}

export const FORMAT: SaveFormat<Settings, Move> = {
  game: 'entrap',
  settings: {
    level: oneOf(...LEVELS),
    first: oneOf('player', 'computer'),
    randomStart: oneOf(true, false),
    movement: oneOf('king', 'orthogonal'),
    seed: isSeed,
    opponent: (value) => value === null || typeof value === 'string',
    start: (value) => value === undefined || isStart(value),
  },
  replay: positionsOf,
  isOver: (saved) => isOver(gameOf(saved)),
  overridable: ['opponent'],
};
