import type { Game } from '@lab/bowling';
import { skillOf, type Skill } from '@lab/bowling/odds';

export { chancesOfWinning } from '@lab/bowling/odds';

/** @param records - Each bowler's past games. */
export function skillsOf(records: readonly (readonly Game[])[]): Skill[] {
  return records.map((games) => skillOf(games));
}
