/** @module @lab/bowling/odds */
export { countGames } from './count.ts';
export { chanceOfAtLeast, forecast, likelyScores, type Forecast } from './forecast.ts';
export { formatChance } from './format.ts';
export { needed, needOnLane, type Need } from './needed.ts';
export { skillOf } from './skill-of.ts';
export type { Skill } from './skill.ts';
export { chancesOfWinning, type Contender, type WinningChances } from './winning.ts';
