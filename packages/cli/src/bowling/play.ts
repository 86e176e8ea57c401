import { isOver, movesOf, newGame, parseMove, play, scorecard } from '@lab/bowling';
import type { Game, Scoring } from '@lab/bowling';
import { results, rollPrompt, type Bowler } from '@lab/classroom/handout';
import { Failure, quote, Status } from '@lab/support';
import { Dialogue, InputEnded } from '../input/dialogue.ts';
import { keyOf } from '../input/keys.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { drawCard } from './card.ts';
import { nameQuestion } from './name-prompt.ts';

const KEYS = 'At a roll, ? shows the card, u undoes, q quits.';

export interface PlayFlags {
  readonly scoring?: Scoring;
  readonly echo?: boolean;
  readonly ascii?: boolean;
}

/** What flags add to the handout's program, which a bare `lab bowling` need not load. */
export interface Extras {
  readonly resumed?: readonly Bowler[];
  readonly onChange?: ((bowlers: readonly Bowler[]) => void) | undefined;
  /** Shows more of the finished games, even if the dialogue stopped short. */
  readonly afterResults?: (bowlers: readonly Bowler[]) => Promise<void>;
}

/** The dialogue with the scorekeeper. Only the last of `bowlers` can have an open game. */
class Scorekeeper {
  readonly bowlers: Bowler[];
  private readonly dialogue: Dialogue;
  private readonly start: Game;
  private readonly ascii: boolean;
  private readonly onChange: Extras['onChange'];

  constructor(
    dialogue: Dialogue,
    { scoring, ascii = false }: PlayFlags,
    { resumed = [], onChange }: Extras,
  ) {
    this.bowlers = [...resumed];
    this.dialogue = dialogue;
    this.start = newGame({ scoring });
    this.ascii = ascii;
    this.onChange = onChange;
  }

  async askUntilDone(): Promise<void> {
    const askName = nameQuestion(this.dialogue.terminal, this.start.scoring);
    this.onChange?.(this.bowlers);
    if (this.dialogue.terminal.screen) this.dialogue.say(KEYS);
    for (;;) {
      await this.askRolls();
      const name = await this.dialogue.ask(askName);
      if (name === 'done') break;
      if (name === 'undo') this.undo();
      else this.update(this.bowlers.length, { name, game: this.start });
    }
    const rest = this.dialogue.dropLine();
    if (rest) this.dialogue.terminal.warn(`Ignored ${quote(rest)} after "done".`);
  }

  private async askRolls(): Promise<void> {
    for (;;) {
      const bowler = this.bowlers.at(-1);
      const next = bowler && scorecard(bowler.game).next;
      if (!next) return;
      const answer = await this.dialogue.ask({
        prompt: rollPrompt(next),
        parse: (text) => keyOf(text) ?? parseMove(bowler.game, text),
        words: () => 1,
      });
      if (answer === 'quit') throw new Failure('', Status.done);
      if (answer === 'hint')
        this.dialogue.show(drawCard(bowler.game, this.ascii, this.dialogue.terminal.columns));
      else if (answer === 'undo') this.undo();
      else this.update(this.bowlers.length - 1, { ...bowler, game: play(bowler.game, answer) });
    }
  }

  private undo(): void {
    const bowler = this.bowlers.at(-1);
    if (bowler && bowler.game.rolls.length > 0) {
      const game = movesOf(bowler.game).slice(0, -1).reduce(play, this.start);
      this.update(this.bowlers.length - 1, { ...bowler, game });
    } else {
      this.dialogue.refuse('There is no roll to undo.');
    }
  }

  private update(index: number, bowler: Bowler): void {
    this.bowlers[index] = bowler;
    this.onChange?.(this.bowlers);
  }
}

/** Why the dialogue stopped short, if it did: input may end at the name prompt. */
function explain(stop: Failure, last: Bowler | undefined): Failure | undefined {
  const next = last && scorecard(last.game).next;
  if (!next) return stop instanceof InputEnded ? undefined : stop;
  const open = `${last.name}'s game is left open in frame ${next.frame}, and is not scored.`;
  return new Failure(`${stop.message} ${open}`.trim(), stop.status);
}

export async function playBowling(
  terminal: Terminal,
  flags: PlayFlags,
  extras: Extras = {},
): Promise<void> {
  const dialogue = new Dialogue(terminal, flags.echo ?? false);
  const scorekeeper = new Scorekeeper(dialogue, flags, extras);
  let failure: Failure | undefined;
  try {
    await scorekeeper.askUntilDone();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    failure = explain(error, scorekeeper.bowlers.at(-1));
  }
  const finished = scorekeeper.bowlers.filter(({ game }) => isOver(game));
  if (finished.length > 0 || !failure) terminal.print(results(finished));
  await extras.afterResults?.(finished);
  if (failure?.status === Status.done) terminal.warn(failure.message);
  else if (failure) throw failure;
}
