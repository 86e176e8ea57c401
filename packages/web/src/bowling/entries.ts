// A lane is what was entered, in order, so that undo is dropping the last entry.
import { beforeFrame, isOver, newGame, play, replaceFrame, scorecard, whoIsUp } from '@lab/bowling';
import type { Game, Move } from '@lab/bowling';

/** A frame that is entered again. */
export interface Correction {
  readonly bowler: number;
  readonly frame: number;
  readonly balls: readonly Move[];
}

/** Who bowls from now on. `was` is the place that each had before, or `null` for a newcomer. */
export type Lineup = readonly { readonly name: string; readonly was: number | null }[];

export type Entry =
  { readonly ball: Move } | { readonly skip: true } | { readonly lineup: Lineup } | Correction;

export interface Bowler {
  readonly name: string;
  readonly game: Game;
  /** How many turns of the others must pass, after a skip. */
  readonly wait: number;
}

export interface Lane {
  readonly bowlers: readonly Bowler[];
  /** Those who were removed: a game that they had finished still counts. */
  readonly gone: readonly Bowler[];
}

const newcomer = (name: string): Bowler => ({ name, game: newGame(), wait: 0 });
const isInFrame = (game: Game): boolean => (scorecard(game).next?.roll ?? 1) > 1;

/** Whoever came late or was skipped catches up, but never in the middle of another's frame. */
export function bowlerUp(bowlers: readonly Bowler[]): number | undefined {
  const playing = bowlers.filter(({ game }) => !isOver(game));
  const ready = playing.filter(({ wait }) => wait === 0);
  const inFrame = ready.filter(({ game }) => isInFrame(game));
  const first = [inFrame, ready, playing].find((some) => some.length > 0) ?? [];
  const up = whoIsUp(first.map(({ game }) => game));
  return up === undefined ? undefined : bowlers.indexOf(first[up]);
}

function afterTurn(bowlers: readonly Bowler[]): Bowler[] {
  return bowlers.map((bowler) => ({ ...bowler, wait: Math.max(0, bowler.wait - 1) }));
}

function afterPlay(
  bowlers: readonly Bowler[],
  entry: Exclude<Entry, { lineup: Lineup }>,
): readonly Bowler[] {
  const at = 'bowler' in entry ? entry.bowler : (bowlerUp(bowlers) ?? 0);
  const bowler = bowlers[at];
  if ('skip' in entry) {
    const wait = bowlers.filter(({ game }) => !isOver(game)).length - 1;
    return afterTurn(bowlers).with(at, { ...bowler, wait });
  }
  if ('ball' in entry) {
    const game = play(bowler.game, entry.ball);
    return (isInFrame(game) ? bowlers : afterTurn(bowlers)).with(at, { ...bowler, game, wait: 0 });
  }
  return bowlers.with(at, { ...bowler, game: replaceFrame(bowler.game, entry.frame, entry.balls) });
}

function enter({ bowlers, gone }: Lane, entry: Entry): Lane {
  if (!('lineup' in entry)) return { bowlers: afterPlay(bowlers, entry), gone };
  const { lineup } = entry;
  return {
    bowlers: lineup.map(({ name, was }) =>
      was === null ? newcomer(name) : { name, game: bowlers[was].game, wait: bowlers[was].wait },
    ),
    gone: [...gone, ...bowlers.filter((_, at) => !lineup.some(({ was }) => was === at))],
  };
}

export function laneOf(names: readonly string[], entries: readonly Entry[]): Lane {
  return entries.reduce(enter, { bowlers: names.map(newcomer), gone: [] });
}

/** The game up to the frame that is being corrected, and then the new balls. */
export function draftOf(bowlers: readonly Bowler[], { bowler, frame, balls }: Correction): Game {
  return balls.reduce(play, beforeFrame(bowlers[bowler].game, frame));
}

/** A frame that is still being bowled is corrected only as far as it had got. */
export function needsMore(bowlers: readonly Bowler[], correction: Correction): boolean {
  const { bowler, frame, balls } = correction;
  const open = scorecard(bowlers[bowler].game).next;
  if (open?.frame === frame && balls.length === open.roll - 1) return false;
  return scorecard(draftOf(bowlers, correction)).next?.frame === frame;
}
