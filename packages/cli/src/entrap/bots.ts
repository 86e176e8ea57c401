// Levels, modules and programs as Entrap players.
import {
  check,
  EntrapError,
  formatBoard,
  parseMove,
  toMove,
  type Game,
  type Move,
  type Movement,
} from '@lab/entrap';
import { chooseMove } from '@lab/entrap/engine';
import { Bot, Misconduct } from '../programs/bot.ts';
import { hosted, requireFile, type Entrant } from '../programs/entries.ts';
import { quote } from '../terminal/text.ts';
import { levelNamed, LEVELS } from './levels.ts';

export interface BotFlags {
  readonly movement: Movement;
  readonly timeout: number;
}

export interface Player {
  /** @throws `Misconduct` */
  readonly move: (game: Game, random: () => number) => Promise<Move>;
  readonly stop: () => void;
}

export function requireEntry(name: string): void {
  if (!levelNamed(name)) requireFile(name, `a level (${LEVELS.join(', ')})`);
}

/** The 100 cells, with the side to move as `H`. */
function lineFor(game: Game): string {
  const seen =
    toMove(game) === 'player' ? game : { ...game, player: game.computer, computer: game.player };
  return formatBoard(seen).replaceAll('\n', '');
}

function stepIn(answer: string, game: Game): Move | string {
  try {
    const move = parseMove(answer);
    return move.cheat ? 'Nobody may cheat.' : (check(game, move)?.message ?? move);
  } catch (error) {
    if (error instanceof EntrapError) return 'A move is a row and a column, like 34.';
    throw error;
  }
}

/** @throws `Misconduct` */
export async function startPlayer(
  { name, entry }: Entrant,
  { movement, timeout }: BotFlags,
): Promise<Player> {
  if (entry instanceof Misconduct) throw entry;
  if (!entry) {
    const level = levelNamed(name) ?? 'random';
    const move = async (game: Game, random: () => number): Promise<Move> => {
      // Between searches, Ctrl-C must get its turn to stop any other player's process.
      await new Promise((resolve) => setImmediate(resolve));
      return chooseMove(game, level, random);
    };
    return { move, stop: () => undefined };
  }
  const bot = await Bot.start(
    hosted(entry, ['entrap-module.js']),
    { LAB_MOVEMENT: movement },
    timeout,
  );
  const move = (game: Game): Promise<Move> => {
    const line = lineFor(game);
    const position = `On the board ${line}`;
    return bot.ask(line, position, (answer) => {
      const step = stepIn(answer, game);
      if (typeof step === 'string')
        throw new Misconduct(`${position}, it answered ${quote(answer)}. ${step}`);
      return step;
    });
  };
  return {
    move,
    stop: (): void => {
      bot.stop();
    },
  };
}
