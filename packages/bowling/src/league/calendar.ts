// The orders that some dates allow, when the year or the place of the month is not written.
import { groupedBy } from '../sheets/maps.ts';
import { timeOf } from './days.ts';
import type { Day, WeekLabel } from './week-label.ts';

/** Weeks in order, each with all the ways in which it is written. */
export type Order = readonly (readonly string[])[];

interface Dated {
  readonly name: string;
  /** In days. */
  readonly time: number;
}

/** A season with no years starts after its longest break, if that is this long, and this much the longest. */
const SHORTEST_BREAK = 28;
const CLEARLY_LONGER = 1.5;
/** A year that is not written is a leap year or it is not. */
const YEARS = [2001, 2004];

const byTime = (a: Dated, b: Dated): number => a.time - b.time;
const gapsIn = (dates: readonly Dated[]): number[] =>
  dates.slice(1).map(({ time }, at) => time - dates[at].time);

/** The one or two likeliest places to cut a circle of dates. */
function seasonsIn(dates: readonly Dated[], year: number): Dated[][] {
  const length = timeOf(year + 1, 1, 1) - timeOf(year, 1, 1);
  const gaps = [dates[0].time + length - dates[dates.length - 1].time, ...gapsIn(dates)];
  const starts = [...gaps.keys()].sort((a, b) => gaps[b] - gaps[a]).slice(0, 2);
  const [longest, next = 0] = starts.map((start) => gaps[start]);
  const isClear = longest >= SHORTEST_BREAK && longest >= CLEARLY_LONGER * next;
  return starts
    .slice(0, isClear ? 1 : 2)
    .map((start) => [
      ...dates.slice(start),
      ...dates.slice(0, start).map(({ name, time }) => ({ name, time: time + length })),
    ]);
}

function calendarsOf(days: readonly (Day & { name: string })[]): Dated[][] {
  const dated = (yearOf: (day: Day) => number): Dated[] =>
    days
      .map((one) => ({ name: one.name, time: timeOf(yearOf(one), one.month, one.day) }))
      .sort(byTime);
  const firstYear = days.reduce((first, { year = first }) => Math.min(first, year), 9999);
  const written = dated(({ year }) => year ?? firstYear);
  if (days.every(({ year }) => year !== undefined)) return [written];
  const hasLeapDay = days.some(({ month, day }) => month === 2 && day === 29);
  const seasons = YEARS.slice(hasLeapDay ? 1 : 0).flatMap((year) =>
    seasonsIn(
      dated(() => year),
      year,
    ),
  );
  // The years that are written may tell another story than the longest break.
  const yearOf = new Map(days.map(({ name, year }) => [name, year]));
  const isBackwards = (season: readonly Dated[]): boolean => {
    const known = season.flatMap(({ name }) => yearOf.get(name) ?? []);
    return known.some((year, at) => year < known[at - 1]);
  };
  return seasons.some(isBackwards) ? [written, ...seasons] : seasons;
}

/** Leagues bowl on one day of the week, and a wrong reading of their dates hardly ever does. */
function isWeekly(dates: readonly Dated[]): boolean {
  const gaps = gapsIn(dates);
  return gaps.every((gap) => gap % 7 === 0) && gaps.some((gap) => gap === 7 || gap === 14);
}

/** Every order that the labels' dates allow. The same one may come several times. */
export function ordersByDate(labels: readonly WeekLabel[]): Order[] {
  const shown = new Set(labels.flatMap(({ first }) => first ?? []));
  const ways = shown.size === 1 ? [shown.has('day') ? 0 : -1] : [0, -1];
  const calendars = ways.flatMap((way) =>
    calendarsOf(labels.map(({ name, days }) => ({ name, ...(days.at(way) ?? days[0]) }))),
  );
  const weekly = calendars.filter(isWeekly);
  return (weekly.length > 0 ? weekly : calendars).map((dates) =>
    groupedBy(dates, ({ time }) => time).map((same) => same.map(({ name }) => name)),
  );
}
