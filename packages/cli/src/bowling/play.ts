import { isOver, newGame, parseMove, play, scorecard, type Game, type Scoring } from '@lab/bowling';
import { Dialogue, InputEnded } from '../input/dialogue.ts';
import { Failure } from '../terminal/failure.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { quote } from '../terminal/text.ts';
import { nameQuestion } from './name-prompt.ts';
import { results, rollPrompt, type Bowler } from './transcript.ts';

export interface PlayFlags {
  readonly scoring?: Scoring;
  readonly echo?: boolean;
}

function withoutLastRoll(game: Game): Game {
  const last = game.rolls.length - 1;
  return newGame({
    scoring: game.scoring,
    rolls: game.rolls.slice(0, last),
    fouls: game.fouls.filter((index) => index < last),
    splits: game.splits.filter((index) => index < last),
  });
}

/** The dialogue with the scorekeeper. Only the last of `bowlers` can have an open game. */
class Scorekeeper {
  readonly bowlers: Bowler[] = [];
  private readonly dialogue: Dialogue;
  private readonly start: Game;

  constructor(dialogue: Dialogue, start: Game) {
    this.dialogue = dialogue;
    this.start = start;
  }

  async askUntilDone(): Promise<void> {
    const askName = nameQuestion(this.dialogue.terminal);
    for (;;) {
      await this.askRolls();
      const name = await this.dialogue.ask(askName);
      if (name === 'done') break;
      if (name === 'undo') this.undo();
      else this.bowlers.push({ name, game: this.start });
    }
    const rest = this.dialogue.dropLine();
    if (rest) this.dialogue.terminal.warn(`Ignored ${quote(rest)} after "done".`);
  }

  private async askRolls(): Promise<void> {
    for (;;) {
      const game = this.bowlers.at(-1)?.game;
      const next = game && scorecard(game).next;
      if (!next) return;
      const move = await this.dialogue.ask({
        prompt: rollPrompt(next),
        parse: (answer) => (answer.toLowerCase() === 'undo' ? 'undo' : parseMove(game, answer)),
        words: () => 1,
      });
      if (move === 'undo') this.undo();
      else this.update(play(game, move));
    }
  }

  private undo(): void {
    const game = this.bowlers.at(-1)?.game;
    if (game && game.rolls.length > 0) {
      this.update(withoutLastRoll(game));
    } else {
      this.dialogue.terminal.warn('There is no roll to undo.');
      this.dialogue.dropLine();
    }
  }

  private update(game: Game): void {
    const last = this.bowlers.length - 1;
    this.bowlers[last] = { ...this.bowlers[last], game };
  }
}

/** Why the dialogue stopped short, if it did: input may end at the name prompt. */
function explain(stop: Failure, last: Bowler | undefined): Failure | undefined {
  const next = last && scorecard(last.game).next;
  if (!next) return stop instanceof InputEnded ? undefined : stop;
  const open = `${last.name}'s game is left open in frame ${next.frame}, and is not scored.`;
  return new Failure(`${stop.message} ${open}`.trim(), stop.status);
}

/** @param afterResults - Shows more of the finished games, even if the dialogue stopped short. */
export async function playBowling(
  terminal: Terminal,
  flags: PlayFlags,
  afterResults?: (bowlers: readonly Bowler[]) => Promise<void>,
): Promise<void> {
  const dialogue = new Dialogue(terminal, flags.echo ?? false);
  const scorekeeper = new Scorekeeper(dialogue, newGame({ scoring: flags.scoring }));
  let failure: Failure | undefined;
  try {
    await scorekeeper.askUntilDone();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    failure = explain(error, scorekeeper.bowlers.at(-1));
  }
  const finished = scorekeeper.bowlers.filter(({ game }) => isOver(game));
  if (finished.length > 0 || !failure) terminal.print(results(finished));
  await afterResults?.(finished);
  if (failure) throw failure;
}
