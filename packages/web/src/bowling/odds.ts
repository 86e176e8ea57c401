import { isOver, type Game } from '@lab/bowling';
import { needOnLane, type Need } from '@lab/bowling/odds';
import { nameKey } from '@lab/bowling/sheets';
import { useTask } from '../worker/task.ts';
import { bowlerUp, type Bowler } from './entries.ts';
import type { PastGame } from './kept.ts';

export interface Chances {
  readonly wins: readonly number[];
  /** Whether they are from before the last ball. */
  readonly isStale: boolean;
}

interface Odds {
  readonly chances: Chances | undefined;
  readonly need: Need | undefined;
}

function recordsOf(bowlers: readonly Bowler[], past: readonly PastGame[]): Game[][] {
  const records = new Map(bowlers.map(({ name }): [string, Game[]] => [nameKey(name), []]));
  for (const { name, game } of past) records.get(nameKey(name))?.push(game);
  return bowlers.map(({ name }) => records.get(nameKey(name)) ?? []);
}

/** Each bowler's chance of winning, from their own record, and what the one who is up needs. */
export function useOdds(bowlers: readonly Bowler[], past: readonly PastGame[]): Odds {
  const isContest = bowlers.length > 1 && !bowlers.every(({ game }) => isOver(game));
  const lineup = JSON.stringify(bowlers.map(({ name }) => name));
  // A record may be long, so it is read once, and not after each ball.
  const { value: skills } = useTask(
    isContest && (({ bowling }) => bowling.skillsOf(recordsOf(bowlers, past))),
    [lineup, past],
  );
  const contenders = skills && bowlers.map(({ game }, at) => ({ game, skill: skills[at] }));
  const { value, latest } = useTask(
    contenders !== undefined &&
      (({ bowling }) =>
        bowling.chancesOfWinning(contenders).then(({ wins }) => ({ lineup, wins }))),
    [skills, bowlers],
  );
  const need = contenders && needOnLane(contenders);
  return {
    chances: isContest && latest?.lineup === lineup ? { ...latest, isStale: !value } : undefined,
    // The library does not know who has been skipped.
    need: need?.bowler === bowlerUp(bowlers) ? need : undefined,
  };
}
