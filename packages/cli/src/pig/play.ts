import { isOver, newGame, play, rollDice, takeTurn, type Game, type Strategy } from '@lab/pig';
import { chooseSeed, seededRandom } from '../options/chance.ts';
import { Dialogue } from '../input/dialogue.ts';
import { Failure, Mistake } from '../terminal/failure.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { quote } from '../terminal/text.ts';
import {
  COMPUTER,
  describeAdvice,
  HUMAN,
  narrate,
  result,
  standing,
  turnHeading,
} from './narration.ts';
import { blaming, lazySolution, loadStrategy, type RuleFlags } from './strategies.ts';

export interface PlayFlags extends RuleFlags {
  readonly first: 'player' | 'computer';
  readonly opponent: string;
  readonly seed?: number;
  readonly dice?: readonly number[];
  readonly echo?: boolean;
}

type Choice = 'roll' | 'hold' | 'quit';

function parseChoice(answer: string): Choice | 'hint' {
  if (answer === '?') return 'hint';
  if (/^(y|yes|r|roll)$/i.test(answer)) return 'roll';
  if (/^(n|no|h|hold)$/i.test(answer)) return 'hold';
  if (/^(q|quit)$/i.test(answer)) return 'quit';
  throw new Mistake(
    `${quote(answer)} is not an answer. Type y to roll, n to hold, ? for a hint or q to quit.`,
  );
}

/** A stand-in for chance that makes the given dice fall. */
function scriptedRandom(dice: readonly number[]): () => number {
  let used = 0;
  return () => {
    if (used === dice.length) throw new Failure(`The dice ran out: only ${used} were given.`);
    return (dice[used++] - 0.5) / 6;
  };
}

/** One decision, vetted by the library: a trial turn with dice that show 1s ends on its first move. */
function consult(strategy: Strategy, game: Game): Choice {
  return takeTurn(game, strategy, () => 0).moves[0] === 'hold' ? 'hold' : 'roll';
}

export async function playPig(terminal: Terminal, flags: PlayFlags): Promise<void> {
  const { goal, variant, first, dice } = flags;
  const solution = lazySolution(terminal, flags);
  const opponent = await loadStrategy(flags.opponent, solution);
  const random = dice ? scriptedRandom(dice) : seededRandom(chooseSeed(flags.seed, terminal));
  const dialogue = new Dialogue(terminal, flags.echo ?? !terminal.interactive);

  const choose = async (game: Game): Promise<Choice> => {
    if (game.turnTotal === 0) return 'roll';
    if (game.current === COMPUTER) {
      return blaming(
        () => flags.opponent,
        () => terminal.work('Thinking', () => consult(opponent, game)),
      );
    }
    for (;;) {
      const choice = await dialogue.ask({ prompt: 'Roll again? (y/n): ', parse: parseChoice });
      if (choice !== 'hint') return choice;
      dialogue.say(describeAdvice((await solution()).advise(game)));
    }
  };

  let game = newGame({ goal, variant, current: first === 'player' ? HUMAN : COMPUTER });
  dialogue.say(`Pig: first to ${goal} wins.`);
  while (!isOver(game)) {
    if (game.turnTotal === 0) dialogue.say('', terminal.paint('bold', turnHeading(game)));
    const choice = await choose(game);
    if (choice === 'quit') break;
    const move = choice === 'hold' ? choice : rollDice(game, random);
    const next = play(game, move);
    dialogue.say(narrate(game, move, next));
    game = next;
  }
  dialogue.say(
    '',
    isOver(game) ? terminal.paint('bold', result(game)) : `You quit. ${standing(game)}`,
  );
}
