import {
  act,
  formatMove,
  isOver,
  parseMove,
  play,
  toMove,
  type Game,
  type Move,
  type Side,
} from '@lab/entrap';
import { analyze } from '@lab/entrap/engine';
import { count, Mistake, quote } from '@lab/support';
import { InputEnded, type Dialogue } from '../input/dialogue.ts';
import { keyOf, type Key } from '../input/keys.ts';
import { drawSteps, type Look } from './board-view.ts';
import { entrapped, hint, movePrompt, nameOf, result } from './narration.ts';
import { positionsOf, type EntrapSave } from './saving.ts';

export function parseYesOrNo(answer: string): boolean | 'quit' {
  if (/^(y|yes)$/i.test(answer)) return true;
  if (/^(n|no)$/i.test(answer)) return false;
  if (keyOf(answer) === 'quit') return 'quit';
  throw new Mistake(`${quote(answer)} is not an answer. Type Y, N, or q to quit.`);
}

export interface DuelOptions {
  readonly dialogue: Dialogue;
  readonly look: Look;
  /** The computer's move, unless two people play. */
  readonly reply: (game: Game) => Promise<Move>;
  readonly keep: (saved: EntrapSave) => void;
}

/** One game, between two people or against the computer. */
export class Duel {
  private readonly options: DuelOptions;
  private saved: EntrapSave;
  private positions: Game[];

  constructor(saved: EntrapSave, options: DuelOptions) {
    this.options = options;
    this.saved = saved;
    this.positions = positionsOf(saved);
  }

  private get game(): Game {
    return this.positions[this.positions.length - 1];
  }

  async play(): Promise<void> {
    const { dialogue, look } = this.options;
    const wasOver = isOver(this.game);
    do {
      while (!isOver(this.game)) {
        if (!this.isPerson(toMove(this.game))) await this.computerTurn();
        else if ((await this.personTurn()) === 'quit') {
          dialogue.say('You quit.');
          return;
        }
      }
      dialogue.say('', drawSteps(this.game, look), '');
    } while (!wasOver && (await this.takesBackLoss()));
    const { cheatCtr } = this.game;
    if (cheatCtr > 0) dialogue.say(`You cheated ${count(cheatCtr, 'time')}.`);
    dialogue.say(look.paint('bold', result(this.game, this.saved.players)));
  }

  private isPerson(side: Side): boolean {
    return side === 'player' || this.saved.players !== null;
  }

  private setMoves(moves: readonly Move[]): void {
    this.saved = { ...this.saved, moves };
    this.positions = positionsOf(this.saved);
    this.options.keep(this.saved);
  }

  private async computerTurn(): Promise<void> {
    const move = await this.options.reply(this.game);
    this.setMoves([...this.saved.moves, move]);
    this.options.dialogue.say(`The computer moves to ${formatMove(move)}.`);
  }

  private parseAnswer(answer: string): Move | Key {
    const key = keyOf(answer);
    if (key === 'undo' && this.lastTurnOf() < 0) throw new Mistake('There is no move to undo.');
    if (key) return key;
    const move = parseMove(answer);
    // Only against the computer may one cheat, which `play` allows and `act` does not.
    if (this.saved.players) return act(this.game, move).move;
    play(this.game, move);
    return move;
  }

  private async personTurn(): Promise<'quit' | undefined> {
    const { dialogue, look } = this.options;
    const { players } = this.saved;
    dialogue.say('', drawSteps(this.game, look), '');
    for (;;) {
      const answer = await dialogue.ask({
        prompt: movePrompt(this.game, players),
        parse: (text) => this.parseAnswer(text),
      });
      if (answer === 'quit') return answer;
      if (answer === 'hint') {
        dialogue.say(
          hint(
            dialogue.terminal.work('Thinking', () => analyze(this.game)),
            players,
          ),
        );
        continue;
      }
      if (answer === 'undo') this.undo(this.lastTurnOf());
      else this.setMoves([...this.saved.moves, answer]);
      if (answer !== 'undo' && answer.cheat)
        dialogue.say(`You cheat, and jump to ${answer.row}${answer.col}.`);
      return undefined;
    }
  }

  /** The turn of the last move by `side`, or by any person. It is -1 if there is none. */
  private lastTurnOf(side?: Side): number {
    const movers = this.positions.slice(0, -1).map(toMove);
    return movers.findLastIndex((mover) => this.isPerson(mover) && mover === (side ?? mover));
  }

  private undo(turn: number): void {
    const { players, moves } = this.saved;
    const whose = players ? `${nameOf(toMove(this.positions[turn]), players)}'s` : 'Your';
    this.setMoves(moves.slice(0, turn));
    this.options.dialogue.say(`${whose} last move is taken back.`);
  }

  /** At a keyboard, whoever has just lost may try another move. */
  private async takesBackLoss(): Promise<boolean> {
    const { dialogue } = this.options;
    const turn = this.lastTurnOf(toMove(this.game));
    if (!dialogue.terminal.interactive || turn < 0) return false;
    const prompt = `${entrapped(this.game, this.saved.players)} Take back the last move? (y/n): `;
    const parse = (answer: string): boolean =>
      keyOf(answer) === 'undo' || parseYesOrNo(answer) === true;
    const takesBack = await dialogue.ask({ prompt, parse }).catch((error: unknown) => {
      if (error instanceof InputEnded) return false;
      throw error;
    });
    if (takesBack) this.undo(turn);
    return takesBack;
  }
}
