export { startPlayer } from './bots.ts';
export { Contest, type Played, type ContestSettings } from './contest.ts';
