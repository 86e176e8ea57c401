// Puts the weeks in order by what their labels say. The order in which they came is no evidence.
import { show } from '@lab/validate';
import { groupedBy } from '../sheets/maps.ts';
import { ordersByDate, type Order } from './calendar.ts';
import type { LeagueNotice } from './types.ts';
import { weekLabel, type WeekLabel } from './week-label.ts';

const MOST_SHOWN = 6;

type Compare = (a: WeekLabel, b: WeekLabel) => number;

const isDated = ({ days }: WeekLabel): boolean => days.length > 0;
const isMarked = (label: WeekLabel): boolean => isDated(label) || label.numbers.length > 0;
const isYear = (number: number): boolean => number > 1900 && number < 2100;
const byText = (a: string, b: string): number => Number(a > b) - Number(a < b);
const namesOf = (labels: readonly WeekLabel[]): string[] => labels.map(({ name }) => name);

function byLists(a: readonly number[], b: readonly number[]): number {
  const at = a.findIndex((number, place) => number !== b.at(place));
  return at < 0 || at === b.length ? a.length - b.length : a[at] - b[at];
}

/** A typo in a week's cell makes a new week, which shows by its shape: `x3` among `1`, `2` and `4`. */
function oddOneIn(labels: readonly WeekLabel[]): string | undefined {
  const odd = labels.filter(({ week }) => week === undefined);
  return 2 * odd.length < labels.length ? odd.at(0)?.name : undefined;
}

function ordersByNumber(labels: readonly WeekLabel[]): Order[] {
  // `2026-W52` comes before `2027-W01`.
  const hasYears = labels.every(({ numbers }) => numbers.some(isYear));
  const keyOf = ({ week, numbers }: WeekLabel): number[] => [
    ...(hasYears ? numbers.filter(isYear) : []),
    ...(week === undefined ? numbers.filter((number) => !isYear(number)) : [week]),
  ];
  const byNumber: Compare = (a, b) => byLists(keyOf(a), keyOf(b));
  const byPart: Compare = (a, b) =>
    byText(a.before, b.before) || byLists(a.numbers.slice(0, -1), b.numbers.slice(0, -1));
  const orderOf = (compare: Compare): Order =>
    groupedBy(labels.toSorted(compare), ({ before, numbers, after }) =>
      JSON.stringify([before, numbers, after]),
    ).map(namesOf);
  // `Fall 1` and `Spring 1` count in two parts, and no number says which part came first.
  const hasParts = groupedBy(labels, (label) => keyOf(label).join()).some((same) =>
    same.some((label) => byPart(label, same[0]) !== 0),
  );
  if (!hasParts || oddOneIn(labels) !== undefined) return [orderOf(byNumber)];
  return [1, -1].map((way) => orderOf((a, b) => way * byPart(a, b) || byNumber(a, b)));
}

function ordersOf(labels: readonly WeekLabel[]): Order[] {
  const dated = labels.filter(isDated);
  const numbered = labels.filter((label) => !isDated(label));
  const isCounted = new Set(labels.flatMap(({ week }) => week ?? [])).size === labels.length;
  if (isCounted || dated.length === 0) return ordersByNumber(labels);
  if (numbered.length === 0) return ordersByDate(labels);
  if (labels.every(({ week }) => week !== undefined)) return ordersByNumber(labels);
  const [[dates], [numbers]] = [ordersByDate(dated), ordersByNumber(numbered)];
  return [dates.concat(numbers), numbers.concat(dates)];
}

/** Shows both orders from where they part. */
function refusalOf(one: Order, other: Order): string {
  const parting = one.findIndex((week, at) => week.join() !== other.at(at)?.join());
  const from = Math.max(Math.min(parting - 1, one.length - MOST_SHOWN), 0);
  const [first, second] = [one, other].map((order) =>
    [
      ...(from > 0 ? ['...'] : []),
      ...order.slice(from, from + MOST_SHOWN).map(([name]) => show(name)),
      ...(order.length > from + MOST_SHOWN ? ['...'] : []),
    ].join(', '),
  );
  return `The order of the weeks is in doubt. It could be ${first}; or ${second}. Write every week as a date like 2026-01-31, or number them all from 1.`;
}

/** A week such as `Final` stays beside its neighbour if the others came in order, and else goes last. */
function withUnmarked(order: Order, given: readonly WeekLabel[]): Order {
  const places = new Map(order.flatMap((names, at) => names.map((name) => [name, at] as const)));
  const isRising = (labels: readonly WeekLabel[]): boolean =>
    labels
      .flatMap(({ name }) => places.get(name) ?? [])
      .every((place, at, all) => at === 0 || place >= all[at - 1]);
  const inOrder = [given, given.toReversed()].find(isRising);
  if (!inOrder)
    return [...order, ...given.filter((one) => !isMarked(one)).map(({ name }) => [name])];
  return groupedBy(namesOf(inOrder), (name) => places.get(name) ?? name).map((names) =>
    names.sort(byText),
  );
}

/**
 * The weeks in order, or why they have none.
 * @param weeks - In the order in which they first appear.
 */
export function ordered(weeks: readonly string[]): {
  order: Order;
  /** The week that is written unlike the others. */
  odd?: string;
  doubt?: LeagueNotice;
  refusal?: string;
} {
  const given = weeks.map(weekLabel);
  const marked = given.filter(isMarked).sort((a, b) => byText(a.name, b.name));
  const [one, ...others] = ordersOf(marked);
  const other = others.find((order) => JSON.stringify(order) !== JSON.stringify(one));
  if (other) return { order: [], refusal: refusalOf(one, other) };
  const order = withUnmarked(one, given);
  const unmarked = marked.length > 0 ? given.find((label) => !isMarked(label)) : undefined;
  const odd = unmarked?.name ?? oddOneIn(marked);
  if (odd === undefined) return { order };
  const place = order.findIndex((names) => names.includes(odd));
  const where = place > 0 ? `after ${show(order[place - 1][0])}` : 'before the others';
  const message = `${show(odd)} is written unlike the other weeks, and was taken for a week of its own, ${where}.`;
  return { order, odd, doubt: { code: 'odd-week', message } };
}
