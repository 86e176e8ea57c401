/** @module @lab/bowling/league */
export { season } from '../league/season.ts';
export type { FullRules, High, Highs, MatchProblem, Member, Rules } from '../league/types.ts';
export type { Score, Season, Series, Side, Standing, Week } from '../league/types.ts';
export { readLeague } from './read-league.ts';
export type { League, LeagueColumn, LeagueOptions, LeagueProblem, WeeklySheet } from './types.ts';
export { rulesInWords, weeklySheet } from './weekly-sheet.ts';
