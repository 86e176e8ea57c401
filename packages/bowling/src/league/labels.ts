import type { LeagueColumn } from '../sheets/types.ts';

/** A week as a sentence names it: `week 3` for `3`, and a date as it is. */
export function weekName(week: string): string {
  return /^\d+$/.test(week) ? `week ${week}` : week;
}

/** Whether `columns` takes `null` for this one. Ignoring `blind` would count blind scores as games. */
export function canIgnoreColumn(column: LeagueColumn): boolean {
  return column !== 'blind';
}
