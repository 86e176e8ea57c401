// The gate for what a caller hands to `season`.
import { isIterable, isRecord, isWhole } from '@lab/validate';
import { readEach, readList, readRecord, readWhole, reject } from '../rules/errors.ts';
import { handicap, shareOfGap } from '../rules/standings.ts';
import { PERFECT } from '../rules/stats.ts';
import { readAliases } from './aliases.ts';
import type { Adjustment, FullRules, Rules, Series } from './types.ts';

const MOST_POINTS = 1000;
export const MOST_PLACES = 100;
const MOST_ESTABLISHING = 1000;
const KEYS =
  'handicap maxHandicap gamePoints seriesPoints bowlerPoints establish absentee vacancy lineup legal adjustments fromWeek aliases';

function readAmount(name: string, value: unknown, most: number): number {
  const isAmount = typeof value === 'number' && value >= 0 && value <= most;
  return isAmount ? value : reject(name, value, `a number from 0 to ${most}`);
}

function readWeek(name: string, value: unknown): string | number {
  const isWeek = typeof value === 'string' || isWhole(value, 0, Infinity);
  return isWeek ? value : reject(name, value, "a week's name or number");
}

function readAdjustment(value: unknown, at: number): Adjustment {
  const name = `adjustments[${at}]`;
  const { week, team, points, reason } = readRecord(name, value, [
    'week',
    'team',
    'points',
    'reason',
  ]);
  if (typeof points !== 'number' || !(Math.abs(points) <= MOST_POINTS))
    reject(`${name}.points`, points, `a number from -${MOST_POINTS} to ${MOST_POINTS}`);
  return {
    week: readWeek(`${name}.week`, week),
    team: readText(`${name}.team`, team),
    points,
    reason: readText(`${name}.reason`, reason),
  };
}

/** @param usualLineup - Gives the lineup, if the rules do not. */
export function readRules(rules: Rules, usualLineup: () => number): FullRules {
  readRecord('rules', rules, KEYS.split(' '));
  const { gamePoints = 1, seriesPoints = 1, bowlerPoints = 0, maxHandicap, lineup } = rules;
  const { establish = 9, absentee = 10, vacancy = 120 } = rules;
  if (rules.handicap !== undefined) handicap(0, rules.handicap);
  const { legal, adjustments, fromWeek, aliases } = rules;
  const places = lineup === undefined ? usualLineup() : readWhole('lineup', lineup, 1, MOST_PLACES);
  return {
    ...(rules.handicap && { handicap: { ...rules.handicap } }),
    ...(maxHandicap !== undefined && {
      maxHandicap: readWhole('maxHandicap', maxHandicap, 0, PERFECT),
    }),
    gamePoints: readAmount('gamePoints', gamePoints, MOST_POINTS),
    seriesPoints: readAmount('seriesPoints', seriesPoints, MOST_POINTS),
    bowlerPoints: readAmount('bowlerPoints', bowlerPoints, MOST_POINTS),
    establish: readWhole('establish', establish, 0, MOST_ESTABLISHING),
    absentee: readWhole('absentee', absentee, 0, PERFECT),
    vacancy: readWhole('vacancy', vacancy, 0, PERFECT),
    lineup: places,
    legal: legal === undefined ? Math.ceil(places / 2) : readWhole('legal', legal, 0, MOST_PLACES),
    ...(adjustments !== undefined && {
      adjustments: readEach('adjustments', adjustments, readAdjustment),
    }),
    ...(fromWeek !== undefined && { fromWeek: readWeek('fromWeek', fromWeek) }),
    ...(aliases !== undefined && { aliases: readAliases(aliases) }),
  };
}

function readText(name: string, value: unknown): string {
  return typeof value === 'string' ? value : reject(name, value, 'text');
}

/** Other keys are let through, since a series is often a row of the caller's own data. */
export function readSeries(all: Iterable<Series>): Series[] {
  if (!isIterable(all)) reject('series', all, 'a list of series');
  return Array.from(all, (series) => {
    if (!isRecord(series)) reject('A series', series, '{ week, team, opponent, bowler, games }');
    readText('week', series.week);
    readText('team', series.team);
    readText('bowler', series.bowler);
    if (series.opponent !== null) readText('opponent', series.opponent);
    for (const game of readList('games', series.games))
      if (game !== null) readWhole('A game', isRecord(game) ? game.blind : game, 0, PERFECT);
    if (series.entering !== undefined) readAmount('entering', series.entering, PERFECT);
    if (series.handicap !== undefined) readWhole('handicap', series.handicap, 0, PERFECT);
    if (series.oddPins !== undefined) readWhole('oddPins', series.oddPins, 0, PERFECT);
    if (series.postponed !== undefined && typeof series.postponed !== 'boolean')
      reject('postponed', series.postponed, 'true or false');
    return series;
  });
}

/** A bowler's handicap by the rules, or else the one that their sheet gives. */
export function handicapFor(rules: FullRules, average: number, given = 0): number {
  return Math.min(
    rules.handicap ? shareOfGap(average, rules.handicap.basis, rules.handicap.percent) : given,
    rules.maxHandicap ?? Infinity,
  );
}
