import type { Game, Move, Movement, Side } from '@lab/entrap';
import { chooseMove, type Level } from '@lab/entrap/engine';
import { Dialogue } from '../input/dialogue.ts';
import { sit, type SaveFlags } from '../input/saves.ts';
import { chooseSeed, seededRandom } from '../options/chance.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { Duel, parseYesOrNo } from './duel.ts';
import { introduction } from './narration.ts';
import { FORMAT, type EntrapSave } from './saving.ts';

export interface PlayFlags extends SaveFlags {
  readonly level: Level;
  readonly first?: Side;
  readonly players?: readonly string[];
  readonly randomStart?: boolean;
  readonly movement: Movement;
  readonly seed?: number;
  readonly ascii?: boolean;
  readonly echo?: boolean;
}

async function askFirst(dialogue: Dialogue): Promise<Side | 'quit'> {
  const yorn = await dialogue.ask({
    prompt: 'Should the computer go first? (Y/N): ',
    parse: parseYesOrNo,
  });
  return yorn === 'quit' ? yorn : yorn ? 'computer' : 'player';
}

/** A new game, or `undefined` if the user quits before it. */
async function setUp(dialogue: Dialogue, flags: PlayFlags): Promise<EntrapSave | undefined> {
  const { level, movement, randomStart = false, players = null } = flags;
  const seed =
    players && !randomStart ? (flags.seed ?? 0) : chooseSeed(flags.seed, dialogue.terminal);
  const first = players ? 'player' : (flags.first ?? (await askFirst(dialogue)));
  if (first === 'quit') return undefined;
  return {
    settings: { level, first, randomStart, movement, seed, opponent: null },
    players,
    moves: [],
  };
}

export function playEntrap(terminal: Terminal, flags: PlayFlags): Promise<void> {
  return sit(terminal, flags, FORMAT, async (resumed, keep) => {
    const dialogue = new Dialogue(terminal, flags.echo ?? !terminal.interactive);
    const look = { ascii: flags.ascii ?? false, paint: terminal.paint };
    const saved = resumed ?? (await setUp(dialogue, flags));
    if (!saved) return;
    const { level, first, randomStart, seed } = saved.settings;
    // Each turn has its own stream of chance, so after an undo the same move gets the same reply.
    const reply = (game: Game): Promise<Move> =>
      Promise.resolve(chooseMove(game, level, seededRandom(seed, game.turnCtr + 1)));
    keep(saved);
    dialogue.say(...introduction(saved.players, look));
    if (level === 'expert' && first === 'player' && !randomStart) {
      dialogue.say(
        'From this start the expert cannot lose unless you cheat: it mirrors your moves.',
        'For a fair game, add --random-start.',
      );
    }
    await new Duel(saved, { dialogue, look, reply, keep }).play();
  });
}
