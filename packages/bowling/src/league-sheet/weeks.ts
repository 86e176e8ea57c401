// Puts a sheet's weeks in order: by number, by date, or else as they come.
import { show } from '@lab/validate';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

const dayOf = (year: number, month: number, day: number): number =>
  month >= 1 && month <= 12 && day <= 31
    ? 10_000 * (year < 100 ? year + 2000 : year) + 100 * month + day
    : NaN;
const numbersIn = (week: string): number[] => (week.match(/\d+/g) ?? []).map(Number);
const monthIn = (week: string): number =>
  MONTHS.findIndex((month) => new RegExp(`(^|\\P{L})${month}`, 'iu').test(week)) + 1;

/** The ways to read a week as a number that sorts it. Each gives `NaN` where it does not fit. */
const READINGS: Record<string, (week: string, numbers: number[]) => number> = {
  counted: (week, numbers) => (numbers.length === 1 && monthIn(week) === 0 ? numbers[0] : NaN),
  yearFirst: (_, [year, month, day]) => (year > 1900 ? dayOf(year, month, day) : NaN),
  monthNamed: (week, [day, year]) => dayOf(year, monthIn(week), day),
  dayFirst: (_, [day, month, year]) => dayOf(year, month, day),
  monthFirst: (week, [month, day, year]) => (week.includes('.') ? NaN : dayOf(year, month, day)),
};

/** A typo in a week's cell makes a new week, which shows by its shape: `x3` among `1`, `2` and `4`. */
function oddOneIn(weeks: readonly string[]): string | undefined {
  const isNumber = (week: string): boolean => /^\d+$/.test(week);
  return 2 * weeks.filter(isNumber).length > weeks.length
    ? weeks.find((week) => !isNumber(week))
    : undefined;
}

/** @param weeks - In the order in which they first appear. */
export function ordered(weeks: readonly string[]): { weeks: readonly string[]; notice?: string } {
  const orders = Object.values(READINGS).flatMap((read) => {
    const keys = new Map(weeks.map((week) => [week, read(week, numbersIn(week))]));
    const keyOf = (week: string): number => keys.get(week) ?? NaN;
    return [...keys.values()].some(Number.isNaN)
      ? []
      : [weeks.toSorted((a, b) => keyOf(a) - keyOf(b))];
  });
  const agrees =
    (order: readonly string[]) =>
    (other: readonly string[]): boolean =>
      other.every((week, at) => week === order[at]);
  const odd = oddOneIn(weeks);
  if (odd !== undefined)
    return {
      weeks: orders.at(0) ?? weeks,
      notice: `${show(odd)} is written unlike the other weeks, and was taken for a week of its own.`,
    };
  if (orders.length === 0 || orders.some(agrees(weeks))) return { weeks };
  if (orders.every(agrees(orders[0]))) return { weeks: orders[0] };
  const notice =
    'The dates could have the day or the month first, so the weeks are in the order of their rows. Write them as 2026-01-31, or number the weeks.';
  return { weeks, notice };
}
