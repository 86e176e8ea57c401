import { isOver, newGame, play, rollDice, type Game, type Variant } from '@lab/pig';
import { chooseSeed, seededRandom } from '../terminal/chance.ts';
import { Dialogue } from '../terminal/dialogue.ts';
import { Failure, Mistake } from '../terminal/failure.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { quote } from '../terminal/text.ts';
import { COMPUTER, HUMAN, narrate, result, standing, turnHeading } from './narration.ts';
import { loadStrategy } from './strategies.ts';

export interface PlayFlags {
  readonly goal: number;
  readonly variant: Variant;
  readonly first: 'player' | 'computer';
  readonly opponent: string;
  readonly seed?: number;
  readonly dice?: readonly number[];
  readonly echo?: boolean;
}

type Choice = 'roll' | 'hold' | 'quit';

function parseChoice(answer: string): Choice {
  if (/^(y|yes|r|roll)$/i.test(answer)) return 'roll';
  if (/^(n|no|h|hold)$/i.test(answer)) return 'hold';
  if (/^(q|quit)$/i.test(answer)) return 'quit';
  throw new Mistake(`${quote(answer)} is not an answer. Type y to roll, n to hold or q to quit.`);
}

/** A stand-in for chance that makes the given dice fall. */
function scriptedRandom(dice: readonly number[]): () => number {
  let used = 0;
  return () => {
    if (used === dice.length) throw new Failure(`The dice ran out: --dice gave only ${used}.`);
    return (dice[used++] - 0.5) / 6;
  };
}

export async function playPig(terminal: Terminal, flags: PlayFlags): Promise<void> {
  const { goal, variant, first, dice } = flags;
  const opponent = loadStrategy(flags.opponent);
  const random = dice ? scriptedRandom(dice) : seededRandom(chooseSeed(flags.seed, terminal));
  const dialogue = new Dialogue(terminal, flags.echo ?? !terminal.interactive);

  const choose = async (game: Game): Promise<Choice> => {
    if (game.turnTotal === 0) return 'roll';
    if (game.current === COMPUTER) return opponent(game);
    return dialogue.ask({ prompt: 'Roll again? (y/n): ', parse: parseChoice });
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
