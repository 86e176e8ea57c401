// Levels, modules and programs as Entrap players.
import {
  act,
  EntrapError,
  formatBoard,
  parseMove,
  toMove,
  type Game,
  type Move,
  type Movement,
} from '@lab/entrap';
import { chooseMove, type Level } from '@lab/entrap/engine';
import { quote } from '@lab/support';
import { Bot } from '../bot.ts';
import { Misconduct } from '../misconduct.ts';
import { hosted, type Entrant } from '../bot-program.ts';

export interface BotFlags {
  readonly movement: Movement;
  readonly timeout: number;
}

export interface Player {
  /** @throws `Misconduct` */
  readonly move: (game: Game, random: () => number) => Promise<Move>;
  readonly stop: () => Promise<void>;
}

/** The 100 cells, with the side to move as `H`. */
function lineFor(game: Game): string {
  const seen =
    toMove(game) === 'player' ? game : { ...game, player: game.computer, computer: game.player };
  return formatBoard(seen).replaceAll('\n', '');
}

function stepIn(answer: string, game: Game): Move | string {
  let choice: Move | undefined;
  try {
    choice = parseMove(answer);
    return act(game, choice).move;
  } catch (error) {
    if (!(error instanceof EntrapError)) throw error;
    return choice ? error.message : 'A move is a row and a column, like 34.';
  }
}

/** @throws `Misconduct` */
export async function startPlayer(
  { name, entry }: Entrant,
  { movement, timeout }: BotFlags,
): Promise<Player> {
  if (entry instanceof Misconduct) throw entry;
  if (!entry) {
    const level = name.toLowerCase() as Level;
    const move = async (game: Game, random: () => number): Promise<Move> => {
      // Between searches, Ctrl-C must get its turn to stop any other player's process.
      await new Promise((resolve) => setImmediate(resolve));
      return chooseMove(game, level, random);
    };
    return { move, stop: () => Promise.resolve() };
  }
  const bot = await Bot.start(
    hosted(entry, ['entrap-module.mjs']),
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
    stop: () => bot.stop(),
  };
}
