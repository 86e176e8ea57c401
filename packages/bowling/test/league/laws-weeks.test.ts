// The order of rows, tabs and files is nothing: weeks go by their labels, or are refused.
import { readLeague, weeklySheet } from '@lab/bowling/league';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { law } from '../sheets/law.ts';
import { plainStandings } from './plain.ts';

const RULES = { handicap: { percent: 90, basis: 220 }, lineup: 2 };
const HEADER = ['Team', 'Opponent', 'Bowler', 'Game 1', 'Game 2'];
const BOWLERS = ['Owls Cats Ada', 'Owls Cats Bo', 'Cats Owls Cy', 'Cats Owls Di'];
const DAY = 86_400_000;

const two = (number) => String(number).padStart(2, '0');
function partsOf(time, n) {
  const date = new Date(time);
  const [y, m, d] = [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()];
  const [weekday, , month] = date.toUTCString().split(' ');
  return { n, y, m, d, weekday, month, serial: time / DAY + 25_569 };
}
const NAMES = [
  ({ n }) => `week${n}`,
  ({ n }) => `Week ${n}`,
  ({ n }) => [`wk${n}`, `Week ${two(n)}`, `${n}`][n % 3],
  ({ n, m, d }) => `Week ${n} (${m}-${d})`,
  ({ n }) => `2026-27 league week ${n}`,
  ({ y, m, d }) => `${y}-${two(m)}-${two(d)}`,
  ({ y, m, d }) => `scores_${y}${two(m)}${two(d)}`,
  ({ m, d }) => `${m}-${d}`,
  ({ m, d }) => `${d}.${m}.`,
  ({ month, d }) => `${month} ${d}`,
  ({ month, d }) => `${d}-${month}`,
  ({ weekday, month, d, y }) => `${weekday} ${month} ${d}, ${y}`,
];
const CELLS = [
  ...NAMES,
  ({ m, d }) => `${m}/${d}`,
  ({ m, d }) => `${two(d)}/${two(m)}`,
  ({ m, d }) => `Week of ${m}/${d}`,
  ({ y, m, d }) => `${d}/${m}/${y % 100}`,
  ({ y, m, d }, row) => `${m}/${d}/${y} 7:${two(row)} PM`,
  ({ y, m, d }, row) => `${y}-${two(m)}-${two(d)}T19:${two(row)}:00Z`,
  ({ y, m, d }, row) => (row % 2 ? `${d}.${m}.${y} 19:30` : `${y}-${two(m)}-${two(d)}`),
  ({ serial }) => `${serial}`,
  ({ serial }, row) => `${serial}.8${row}`,
];

/** Some weeks of a season that may start on any day, and so may cross New Year or a leap day. */
const leagues = fc.record({
  start: fc.nat(4 * 365).map((days) => Date.UTC(2025, 0, 1) + days * DAY),
  steps: fc.array(fc.constantFrom(1, 1, 2, 3), { minLength: 1, maxLength: 10 }),
  home: fc.constantFrom('column', 'column', 'tabs', 'files', 'workbooks'),
  style: fc.nat(1000),
  unbowled: fc.nat(2),
  pins: fc.infiniteStream(fc.noBias(fc.integer({ min: 90, max: 250 }))),
  keys: fc.infiniteStream(fc.noBias(fc.nat())),
});

function written({ start, steps, home, style, unbowled, pins, keys }) {
  const shuffled = (list) =>
    list
      .map((item) => [keys.next().value, item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  const numbers = [1, 2];
  for (const step of [...steps, ...Array(unbowled).fill(1)]) numbers.push(numbers.at(-1) + step);
  const series = numbers.flatMap((n, at) =>
    BOWLERS.map((who) => {
      const [team, opponent, bowler] = who.split(' ');
      const isBowled = at < numbers.length - unbowled;
      const games = [1, 2].map(() => (isBowled ? pins.next().value : null));
      return { week: String(n), team, opponent, bowler, games };
    }),
  );
  const styles = home === 'column' ? CELLS : NAMES;
  const label = (n, row = 0) =>
    styles[style % styles.length](partsOf(start + 7 * n * DAY, Number(n)), row);
  const cells = ({ team, opponent, bowler, games }) => [team, opponent, bowler, ...games];
  const rows = shuffled(series.map((one, at) => [label(one.week, at % 4), ...cells(one)]));
  if (home === 'column')
    return { series, sheets: [{ file: 'a.csv', rows: [['Week', ...HEADER], ...rows] }] };
  const sheets = shuffled(numbers).map((n) => ({
    ...{
      tabs: { file: 'after week 9.xlsx', sheet: label(n) },
      files: { file: `2026/${label(n)}.csv` },
      workbooks: { file: `${label(n)}.xlsx`, sheet: 'Sheet1' },
    }[home],
    rows: [HEADER, ...shuffled(series.filter(({ week }) => week === String(n))).map(cells)],
  }));
  return { series, sheets };
}

law(
  'shuffled rows, tabs and files give the standings of the weeks that were bowled',
  leagues,
  (league) => {
    const { series, sheets } = written(league);
    const { teams, weeks, problems } = weeklySheet(readLeague(sheets), RULES);
    const table = teams.map(({ name, won, lost, pinfall, total }) => [
      name,
      { won, lost, pinfall, total },
    ]);
    expect([Object.fromEntries(table), weeks.length, problems]).toEqual([
      plainStandings(series, RULES),
      league.steps.length + 2,
      [],
    ]);
  },
);

const read = (weeks) =>
  readLeague([
    {
      file: 'a.csv',
      rows: [['Week', 'Bowler', 'Score'], ...weeks.map((week, at) => [week, 'Ada', 150 + at])],
    },
  ]);

const upTo = (max) => fc.integer({ min: 1, max });

law(
  'dates that read either way are ordered only if both ways agree, or one is weekly',
  fc.uniqueArray(fc.tuple(upTo(12), upTo(12)), { minLength: 2, maxLength: 5, selector: String }),
  (pairs) => {
    const ways = [0, 1].map((month) => {
      const days = (pair) => Date.UTC(2026, pair[month] - 1, pair[1 - month]) / DAY;
      const sorted = pairs.toSorted((a, b) => days(a) - days(b));
      const gaps = sorted.slice(1).map((pair, at) => days(pair) - days(sorted[at]));
      const isWeekly = gaps.every((gap) => gap % 7 === 0) && Math.min(...gaps) <= 14;
      return { weeks: sorted.map((pair) => `${pair.join('/')}/2026`), isWeekly };
    });
    const left = ways.some((way) => way.isWeekly) ? ways.filter((way) => way.isWeekly) : ways;
    const { weeks, problems } = read(pairs.map((pair) => `${pair.join('/')}/2026`));
    if (String(left[0].weeks) === String(left.at(-1).weeks))
      return expect([weeks, problems]).toEqual([left[0].weeks, []]);
    expect([weeks, problems.map(({ code }) => code)]).toEqual([[], ['ambiguous-weeks']]);
    for (const way of ways) expect(problems[0].message).toContain(`"${way.weeks.join('", "')}"`);
  },
);

const anyLabels = fc.uniqueArray(
  fc
    .tuple(
      fc.nat(365),
      upTo(12),
      fc.constantFrom(
        ...CELLS,
        ({ n }) => `Fall ${n}`,
        ({ n }) => `${n}b`,
      ),
    )
    .map(([days, n, style]) => style(partsOf(Date.UTC(2026, 6, 1) + days * DAY, n), 0)),
  { minLength: 2, maxLength: 5 },
);

law(
  'any mix of labels gives one order or one refusal, however it is given',
  anyLabels,
  (labels) => {
    const [one, other] = [labels, labels.toReversed()].map((given) => {
      const { weeks, problems } = read(given);
      return { weeks, refusals: problems.filter(({ code }) => code === 'ambiguous-weeks') };
    });
    expect(other).toEqual(one);
    expect(one.refusals.length).toBe(one.weeks.length === 0 ? 1 : 0);
  },
);

test.each([
  'Jan 5|Jul 6',
  'Fall 1|Fall 2|Spring 1|Spring 2',
  'Week 1|Week 2|9/17',
  'Jan 1|Feb 1|Mar 1|Apr 1|May 1|Jun 1|Jul 1|Aug 1|Sep 1|Oct 1|Nov 1|Dec 1',
])('%s is refused, with the way out', (weeks) =>
  expect(read(weeks.split('|'))).toMatchObject({
    series: [],
    problems: [{ code: 'ambiguous-weeks', message: expect.stringMatching(/; or .*2026-01-31/) }],
  }),
);

test.each([
  'Opener|1|2|Position round|3|Final',
  '2026-W52|2027-W01',
  '17. Dez|7. Jan|4. März',
  '12/30/2026|1/6',
  '12月30日|1月6日',
  'Round 2|Round 10',
  '3|3b|4',
])('%s is the order, whichever end is on top', (order) => {
  const weeks = order.split('|');
  expect([read(weeks).weeks, read(weeks.toReversed()).weeks]).toEqual([weeks, weeks]);
});
