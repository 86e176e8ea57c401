import {
  formatMove,
  isOver,
  newGame,
  parseMove,
  play,
  randomStart,
  toMove,
  winner,
  type Game,
  type Move,
  type Movement,
  type Side,
} from '@lab/entrap';
import { chooseMove, type Level } from '@lab/entrap/engine';
import { chooseSeed, seededRandom } from '../options/chance.ts';
import { Dialogue } from '../input/dialogue.ts';
import { Mistake } from '../terminal/failure.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { count, quote } from '../terminal/text.ts';
import { drawSteps, stepsLegend, type Look } from './board-view.ts';
import { hint } from './hint.ts';

export interface PlayFlags {
  readonly level: Level;
  readonly first?: Side;
  readonly randomStart?: boolean;
  readonly movement: Movement;
  readonly seed?: number;
  readonly ascii?: boolean;
  readonly echo?: boolean;
}

const QUIT = /^(q|quit)$/i;

function parseFirst(yorn: string): Side | 'quit' {
  if (/^(y|yes)$/i.test(yorn)) return 'computer';
  if (/^(n|no)$/i.test(yorn)) return 'player';
  if (QUIT.test(yorn)) return 'quit';
  throw new Mistake(`${quote(yorn)} is not an answer. Type Y, N, or q to quit.`);
}

function result(game: Game): string {
  const turns = count(game.turnCtr, 'turn');
  return winner(game) === 'player'
    ? `The computer is entrapped. You win after ${turns}.`
    : `You are entrapped. The computer wins after ${turns}.`;
}

/** One game between the human and the computer. */
class Match {
  private readonly dialogue: Dialogue;
  private readonly look: Look;
  private readonly reply: (game: Game) => Promise<Move>;
  /** The position before each of the human's moves. */
  private readonly history: Game[] = [];

  constructor(dialogue: Dialogue, look: Look, reply: (game: Game) => Promise<Move>) {
    this.dialogue = dialogue;
    this.look = look;
    this.reply = reply;
  }

  /** The finished game, or `'quit'`. */
  async playFrom(start: Game): Promise<Game | 'quit'> {
    let game: Game | 'quit' = start;
    while (game !== 'quit' && !isOver(game)) {
      game = await (toMove(game) === 'player' ? this.humanTurn(game) : this.computerTurn(game));
    }
    return game;
  }

  private async computerTurn(game: Game): Promise<Game> {
    const move = await this.reply(game);
    this.dialogue.say(`The computer moves to ${formatMove(move)}.`);
    return play(game, move);
  }

  private async humanTurn(game: Game): Promise<Game | 'quit'> {
    this.dialogue.say('', drawSteps(game, this.look), '');
    const parse = (answer: string): Game | 'quit' | 'hint' => {
      if (answer === '?') return 'hint';
      if (QUIT.test(answer)) return 'quit';
      return /^(u|undo)$/i.test(answer) ? this.undo() : this.move(game, parseMove(answer));
    };
    for (;;) {
      const next = await this.dialogue.ask({ prompt: 'Your move (row then column): ', parse });
      if (next !== 'hint') return next;
      this.dialogue.say(hint(game));
    }
  }

  private move(game: Game, move: Move): Game {
    const next = play(game, move);
    this.history.push(game);
    if (move.cheat) this.dialogue.say(`You cheat, and jump to ${move.row}${move.col}.`);
    return next;
  }

  private undo(): Game {
    const previous = this.history.pop();
    if (!previous) throw new Mistake('There is no move to undo.');
    this.dialogue.say('Your last move is taken back.');
    return previous;
  }
}

export async function playEntrap(terminal: Terminal, flags: PlayFlags): Promise<void> {
  const seed = chooseSeed(flags.seed, terminal);
  const dialogue = new Dialogue(terminal, flags.echo ?? !terminal.interactive);
  const look = { ascii: flags.ascii ?? false, paint: terminal.paint };
  const prompt = 'Should the computer go first? (Y/N): ';
  const first = flags.first ?? (await dialogue.ask({ prompt, parse: parseFirst }));
  if (first === 'quit') return;

  const start = newGame({
    movement: flags.movement,
    computerFirst: first === 'computer',
    ...(flags.randomStart && randomStart(seededRandom(seed))),
  });
  dialogue.say(
    'Entrap: leave the computer with no step to take.',
    stepsLegend(look),
    'Type a row and column (34), 34* to cheat, ? for a hint, u to undo or q to quit.',
  );
  if (flags.level === 'expert' && first === 'player' && !flags.randomStart) {
    dialogue.say(
      'From this start the expert cannot lose unless you cheat: it mirrors your moves.',
      'For a fair game, add --random-start.',
    );
  }
  // Each turn has its own stream of chance, so after an undo the same move gets the same reply.
  const reply = (game: Game): Promise<Move> =>
    Promise.resolve(chooseMove(game, flags.level, seededRandom(seed, game.turnCtr + 1)));
  const end = await new Match(dialogue, look, reply).playFrom(start);
  if (end === 'quit') {
    dialogue.say('You quit.');
    return;
  }
  dialogue.say('', drawSteps(end, look), '');
  if (end.cheatCtr > 0) dialogue.say(`You cheated ${count(end.cheatCtr, 'time')}.`);
  dialogue.say(terminal.paint('bold', result(end)));
}
