import { holdWins, takeTurn, type Game, type Strategy } from '@lab/pig';
import type { Solution } from '@lab/pig/solver';
import { Failure, Status } from '@lab/support';
import { BOT_SECONDS, MAX_MATCH_GOAL } from './limits.ts';
import type { PigSave } from './saving.ts';
import { builtInStrategy, isBuiltIn, requireStrategy } from './strategies.ts';

/** Decides for the player to move. */
export type Computer = (game: Game) => Promise<'roll' | 'hold'>;

/** A trial turn with dice that show 1s ends on its first move, and shows the strategy its own seat. */
function following(strategy: Strategy): Computer {
  return (game) =>
    Promise.resolve(takeTurn(game, strategy, () => 0).moves[0] === 'hold' ? 'hold' : 'roll');
}

async function fromFile(
  path: string,
  { settings }: PigSave,
  runner: readonly string[] | undefined,
): Promise<Computer> {
  requireStrategy(path);
  const { consultModule, gatherAnswers } = await import('@lab/classroom/contests/pig');
  const { Misconduct, opponentAt } = await import('@lab/classroom/contests');
  const blame = Misconduct.blaming(path);
  const entry = await opponentAt(path, runner).catch(blame);
  if (!entry.isModule && settings.goal > MAX_MATCH_GOAL)
    throw new Failure(`A program can play goals up to ${MAX_MATCH_GOAL}.`, Status.usage);
  const flags = { ...settings, timeout: BOT_SECONDS };
  const computer = entry.isModule
    ? await consultModule(entry, flags).catch(blame)
    : following(await gatherAnswers(entry, flags).catch(blame));
  // A bot is only ever asked about positions below the goal.
  return (game) => (holdWins(game) ? Promise.resolve('hold') : computer(game).catch(blame));
}

/** For each seat, the computer that has it, if one does. */
export async function computersOf(
  saved: PigSave,
  solution: () => Promise<Solution>,
  runner: readonly string[] | undefined,
): Promise<(Computer | undefined)[]> {
  const names = saved.players?.map((name) => (isBuiltIn(name) ? name : undefined)) ?? [
    undefined,
    saved.settings.opponent,
  ];
  if (names.length > 2 && names.some((name) => name?.toLowerCase() === 'optimal'))
    throw new Failure('optimal needs a game of exactly two players.', Status.usage);
  const computers: (Computer | undefined)[] = [];
  for (const name of names) {
    if (name === undefined) computers.push(name);
    else
      computers.push(
        isBuiltIn(name)
          ? following(await builtInStrategy(name, solution))
          : await fromFile(name, saved, runner),
      );
  }
  return computers;
}
