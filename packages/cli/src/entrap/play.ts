import type { Game, Move, Movement, Side } from '@lab/entrap';
import type { Level } from '@lab/entrap/engine';
import { Misconduct, opponentAt, type Entrant } from '@lab/classroom/contests';
import { startPlayer } from '@lab/classroom/contests/entrap';
import { seededRandom } from '@lab/support';
import { Dialogue } from '../input/dialogue.ts';
import { chooseSeed } from '../options/chance.ts';
import { requireSameOpponent, type SaveFlags } from '../saves/resume-flags.ts';
import { playWithSaves } from '../saves/play-with-saves.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { requireEntry } from './entries.ts';
import { Duel, parseYesOrNo } from './duel.ts';
import { BOT_SECONDS, levelNamed } from './levels.ts';
import { introduction } from './narration.ts';
import { FORMAT, type EntrapSave } from './saving.ts';

export interface PlayFlags extends SaveFlags {
  readonly level: Level;
  readonly opponent?: string;
  readonly runner?: readonly string[];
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
  const { movement, randomStart = false, players = null } = flags;
  const named = levelNamed(flags.opponent ?? flags.level);
  const [level, opponent] = named ? [named, null] : [flags.level, flags.opponent ?? null];
  const seed =
    players && !randomStart ? (flags.seed ?? 0) : chooseSeed(flags.seed, dialogue.terminal);
  const first = players ? 'player' : (flags.first ?? (await askFirst(dialogue)));
  if (first === 'quit') return undefined;
  return {
    settings: { level, first, randomStart, movement, seed, opponent },
    players,
    moves: [],
  };
}

/** The level or the file that plays the computer's side. A file runs only if the flags name it. */
function opponentOf(
  { settings: { level, opponent }, players }: EntrapSave,
  flags: PlayFlags,
): string {
  requireSameOpponent(opponent ?? (players ? null : level), opponent !== null, flags.opponent);
  return flags.opponent ?? level;
}

async function entrantOf(name: string, { runner }: PlayFlags): Promise<Entrant> {
  if (levelNamed(name)) return { name };
  return { name, entry: await opponentAt(name, runner) };
}

export function playEntrap(terminal: Terminal, flags: PlayFlags): Promise<void> {
  if (flags.opponent !== undefined) requireEntry(flags.opponent);
  return playWithSaves(terminal, flags, FORMAT, async (resumed, keep) => {
    const dialogue = new Dialogue(terminal, flags.echo ?? !terminal.interactive);
    const look = { ascii: flags.ascii ?? false, paint: terminal.paint };
    const saved = resumed ?? (await setUp(dialogue, flags));
    if (!saved) return;
    const { level, first, randomStart, movement, seed } = saved.settings;
    const name = opponentOf(saved, flags);
    const blame = Misconduct.blaming(name);
    const entrant = await entrantOf(name, flags).catch(blame);
    const computer = await startPlayer(entrant, { movement, timeout: BOT_SECONDS }).catch(blame);
    // Each turn has its own stream of chance, so after an undo the same move gets the same reply.
    const reply = (game: Game): Promise<Move> =>
      computer.move(game, seededRandom(seed, game.turnCtr + 1)).catch(blame);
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
