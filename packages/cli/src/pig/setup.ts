// From the flags, or from a save, to who plays and how the dice fall.
import { Failure, seededRandom, Status } from '@lab/support';
import { chooseSeed } from '../options/chance.ts';
import { contradicts, requireSameOpponent, type SaveFlags } from '../saves/resume-flags.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { USUAL_COMPUTER } from './limits.ts';
import type { PigSave } from './saving.ts';
import { isBuiltIn, requireStrategy, type RuleFlags } from './strategies.ts';

export interface PlayFlags extends RuleFlags, SaveFlags {
  readonly first: 'player' | 'computer';
  readonly opponent: string;
  readonly runner?: readonly string[];
  readonly players?: readonly string[];
  readonly seed?: number;
  readonly dice?: readonly number[];
  readonly echo?: boolean;
}

function diceRolled({ moves }: PigSave): number[] {
  return moves.flatMap((move) => (move === 'hold' ? [] : move));
}

/** Only in the flag is `computer` one. A save that has the name was played by a person. */
function seatOf(name: string): string {
  return name.toLowerCase() === 'computer' ? USUAL_COMPUTER : name;
}

function hasSameSeats(named: readonly string[], seats: PigSave['players']): boolean {
  return (
    seats?.length === named.length &&
    named.every((name, seat) => [name, seatOf(name)].includes(seats[seat]))
  );
}

/** A file must be named again, and the dice may be given again with more after them. */
function withOverrides(saved: PigSave, flags: PlayFlags): PigSave {
  const { settings, players } = saved;
  if (flags.players && !hasSameSeats(flags.players, players)) contradicts('players');
  // A save names only the rule of holding, so the flag has nothing to differ from in the others.
  if (flags.winBy === 'holding' && settings.winBy !== 'holding') contradicts('win-by');
  const isFile = players === null && !isBuiltIn(settings.opponent);
  const named = 'opponent' in flags.given ? flags.opponent : undefined;
  requireSameOpponent(players ? null : settings.opponent, isFile, named);
  const dice = 'dice' in flags.given ? flags.dice : undefined;
  const rolled = diceRolled(saved);
  if (dice && rolled.some((die, index) => die !== dice[index]))
    throw new Failure(
      `--dice must start with the ${rolled.length} dice that the save has rolled already.`,
      Status.usage,
    );
  return {
    ...saved,
    settings: {
      ...settings,
      opponent: isFile ? flags.opponent : settings.opponent,
      dice: dice ?? settings.dice,
    },
  };
}

export function setUp(terminal: Terminal, flags: PlayFlags, resumed: PigSave | undefined): PigSave {
  if (resumed) return withOverrides(resumed, flags);
  const { goal, variant, winBy, first, opponent, dice = null } = flags;
  const players = flags.players?.map(seatOf) ?? null;
  requireStrategy(opponent);
  const seed = dice ? (flags.seed ?? 0) : chooseSeed(flags.seed, terminal);
  const rules = { goal, variant, ...(winBy === 'holding' && { winBy }) };
  return { settings: { ...rules, first, opponent, seed, dice }, players, moves: [] };
}

/** A stand-in for chance that makes the given dice fall. */
function scriptedRandom(dice: readonly number[]): () => number {
  let used = 0;
  return () => {
    if (used === dice.length) throw new Failure(`The dice ran out: only ${used} were given.`);
    return (dice[used++] - 0.5) / 6;
  };
}

/** The game's chance, from where its moves have left it. */
export function chanceFor(saved: PigSave): () => number {
  const { dice, seed } = saved.settings;
  const random = dice ? scriptedRandom(dice) : seededRandom(seed);
  diceRolled(saved).forEach(() => random());
  return random;
}
