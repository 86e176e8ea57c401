import { act, choices, isOver, type Choice, type Game, type Move } from '@lab/pig';
import { Failure, Mistake, quote } from '@lab/support';
import { Dialogue } from '../input/dialogue.ts';
import { keyOf } from '../input/keys.ts';
import { playWithSaves, type Keep } from '../saves/play-with-saves.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { computersOf, type Computer } from './computers.ts';
import {
  describeAdvice,
  describeTotal,
  narrate,
  opening,
  result,
  standing,
  turnHeading,
} from './narration.ts';
import { FORMAT, gameOf, type PigSave, type Settings } from './saving.ts';
import { chanceFor, setUp, type PlayFlags } from './setup.ts';
import { lazySolution } from './strategies.ts';

/** Computers that never hold could play a high goal for ever. */
const MOST_MOVES = 100_000;

function parseChoice(answer: string, { scores }: Game): Choice | 'hint' | 'quit' {
  const key = keyOf(answer);
  if (key === 'undo') throw new Mistake('Pig has no undo, since you have seen the dice.');
  if (key === 'hint' && scores.length > 2)
    throw new Mistake('Hints need a game of exactly two players.');
  if (key) return key;
  if (/^(y|yes|r|roll)$/i.test(answer)) return 'roll';
  if (/^(n|no|h|hold)$/i.test(answer)) return 'hold';
  throw new Mistake(
    `${quote(answer)} is not an answer. Type y to roll, n to hold, ? for a hint or q to quit.`,
  );
}

async function playFrom(
  terminal: Terminal,
  flags: PlayFlags,
  saved: PigSave,
  keep: Keep<Settings, Move>,
): Promise<void> {
  const { settings, players } = saved;
  const solution = lazySolution(terminal, settings);
  const computers = await computersOf(saved, solution, flags.runner);
  const random = chanceFor(saved);
  const dialogue = new Dialogue(terminal, flags.echo ?? !terminal.interactive);

  const choose = async (game: Game, computer: Computer | undefined): Promise<Choice | 'quit'> => {
    const open = choices(game);
    if (open.length === 1) return open[0];
    if (computer) return computer(game);
    for (;;) {
      const choice = await dialogue.ask({
        prompt: 'Roll again? (y/n): ',
        parse: (answer) => parseChoice(answer, game),
      });
      if (choice !== 'hint') return choice;
      dialogue.say(describeAdvice((await solution()).advise(game)));
    }
  };

  const moves = [...saved.moves];
  let game = gameOf(saved);
  keep(saved);
  dialogue.say(opening(game));
  if (terminal.screen)
    dialogue.say(`y rolls, n holds, ${game.scores.length > 2 ? '' : '? gives a hint, '}q quits.`);
  if (game.turnTotal > 0)
    dialogue.say(
      '',
      terminal.paint('bold', turnHeading(game, players)),
      describeTotal(game.turnTotal, game),
    );
  while (!isOver(game)) {
    if (moves.length === MOST_MOVES)
      throw new Failure('Nobody has won after the limit of 100,000 moves.');
    if (game.turnTotal === 0) dialogue.say('', terminal.paint('bold', turnHeading(game, players)));
    const choice = await choose(game, computers[game.current]);
    if (choice === 'quit') break;
    const { game: next, move } = act(game, choice, random);
    moves.push(move);
    keep({ ...saved, moves });
    dialogue.say(narrate(game, move, next, players));
    game = next;
  }
  dialogue.say(
    '',
    isOver(game)
      ? terminal.paint('bold', result(game, players))
      : `You quit. ${standing(game, players)}`,
  );
}

export function playPig(terminal: Terminal, flags: PlayFlags): Promise<void> {
  return playWithSaves(terminal, flags, FORMAT, (resumed, keep) =>
    playFrom(terminal, flags, setUp(terminal, flags, resumed), keep),
  );
}
