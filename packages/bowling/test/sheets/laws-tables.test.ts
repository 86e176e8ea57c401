// The laws of what counts: tables, notes, teams' rows and seasons.
import { readLeague } from '@lab/bowling/league';
import { readSheet, readSheets, summarizeReadings } from '@lab/bowling/sheets';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { between, exactly } from './generate/games.ts';
import { pick } from './generate/people.ts';
import { HEADER, leagueOf, NAMES, seasons, sum, tab, upTo } from './generate/seasons.ts';
import { law, outcomeOf } from './law.ts';

const gamesIn = (rows) =>
  rows.flatMap((row) => row.slice(4, 7).map((pins) => `${row[3]} ${pins}`)).sort();

function expectOnly(rows, sheets, options = {}) {
  const { games, problems } = outcomeOf(readSheets(sheets, options).flatMap((all) => [...all]));
  expect({ games, problems }).toEqual({ games: gamesIn(rows), problems: [] });
}

const PERIODS = [(n) => `Week ${n}`, (n) => `Wk${n}`, (n) => `9/${n}`, (n) => `Woche ${n}`, String];
const dues = fc
  .record({
    weeks: pick([2, 3, 3, 10, 12, 15, 21]),
    period: pick(PERIODS),
    fee: pick([2, 5, 10, 15, 22, 40, 75, 120, 'X']),
    paid: exactly(84, pick([1, 1, 1, 1, 2, 0])),
    name: pick(['Name', 'Bowler']),
    total: pick([[], ['Total'], ['Paid']]),
  })
  // Ticks under bare numbers are strikes in frames, to anyone.
  .filter(({ fee, period }) => fee !== 'X' || period !== String)
  .map(({ weeks, period, fee, paid, name, total }) => [
    [name, ...upTo(weeks).map(period), ...total],
    ...NAMES.map((who, row) => {
      const times = paid.slice(21 * row, 21 * row + weeks).with(0, 1);
      const cells = times.map((n) => (n === 0 ? '' : fee === 'X' ? fee : n * fee));
      return [who, ...cells, ...total.map(() => sum(times) * (fee === 'X' ? 15 : fee))];
    }),
  ]);
const schedules = fc
  .tuple(
    pick(['Week', 'Team']),
    pick([4, 24, 60]),
    pick([false, true]),
    exactly(18, between(0, 99)),
  )
  .map(([first, most, isPaired, draws]) => [
    [first, 'Game 1', 'Game 2', 'Game 3'],
    ...upTo(6).map((row) => [
      first === 'Week' ? row : `Owls ${row}`,
      ...draws.slice(3 * row - 3, 3 * row).map((draw) => {
        const lane = (draw % most) + 1;
        return isPaired ? `${lane}-${lane + 1}` : lane;
      }),
    ]),
  ]);
const teamTotals = exactly(2, exactly(3, between(230, 900))).map((all) => [
  ['Team', 'Game 1', 'Game 2', 'Game 3'],
  ...all.map((games, at) => [['Owls', 'Cats'][at], ...games]),
]);

describe('a table counts on evidence', () => {
  for (const [kind, tables] of Object.entries({ dues, schedules, teamTotals })) {
    const cases = fc.tuple(seasons, tables, fc.boolean());
    law(
      `a tab of ${kind} changes nothing, and is named`,
      cases,
      ([rows, other, isFirst]) => {
        const scores = tab('Scores', [HEADER, ...rows]);
        const tabs = isFirst ? [tab('Other', other), scores] : [scores, tab('Other', other)];
        expectOnly(rows, tabs);
        const league = readLeague(tabs);
        expect([league.series, league.problems]).toEqual([readLeague([scores]).series, []]);
        const { leftOut, emptyTabs } = summarizeReadings(league.accounts);
        expect([...leftOut, ...emptyTabs].join()).toContain('Other');
      },
      1 / 2,
    );
    law(
      `nor do ${kind} above or below the scores`,
      cases,
      ([rows, other, isFirst]) => {
        const scores = [HEADER, ...rows];
        expectOnly(rows, [
          tab('All', isFirst ? [...other, [], ...scores] : [...scores, [], ...other]),
        ]);
      },
      1 / 2,
    );
  }

  const lists = pick([
    [['Name', 'Phone', 'Amount'], (n) => [`555-01${n % 100}`, n]],
    [['Bowler', 'Shirt size', 'Balance'], (n) => ['XL', n]],
    [['Name', 'Dues', 'Paid'], (n) => [120, n]],
    [['Player', 'Owes'], (n) => [n]],
  ]);
  law(
    'nor does any other list of the bowlers, straight under their scores',
    fc.tuple(seasons, lists, exactly(4, between(71, 250)), pick([[], [[]]])),
    ([rows, [header, cellsOf], amounts, gap]) => {
      const scores = [HEADER, ...rows].map((row) => row.slice(3));
      const list = NAMES.map((name, at) => [name, ...cellsOf(amounts[at])]);
      expectOnly(rows, [tab('All', [...scores, ...gap, header, ...list])]);
    },
    1 / 4,
  );

  law(
    'nor does a hidden tab',
    fc.tuple(seasons, seasons),
    ([rows, old]) => {
      const tabs = [tab('Old', [HEADER, ...old], { hidden: true }), tab('New', [HEADER, ...rows])];
      expectOnly(rows, tabs);
      expect(summarizeReadings(readLeague(tabs).accounts).leftOut.join()).toContain('"Old"');
    },
    1 / 8,
  );

  law(
    'low games count under the headings of a table that counts',
    seasons,
    (rows) => {
      const low = [[4, 1, 'Owls', 'Kit', 12, 25, 9]];
      expectOnly([...rows, ...low], [tab('Kids', [HEADER, ...low]), tab('All', [HEADER, ...rows])]);
    },
    1 / 8,
  );

  const notes = pick([
    (n) => [['Next week we are on lanes 11', n]],
    (n) => [['Notes:'], ['Banquet on May 5', 2000 + n]],
    (n) => [['Prize fund', 10 * n]],
    (n) => [
      ['High game: Cy', 190 + n],
      ['50/50 raffle', 85],
    ],
    (n) => [['Lanes', n, n + 1]],
    (n) => [['Dues owed'], ['Ada', 5 * n], ['Tom Bye', 45]],
    (n) => [
      ['Name', 'Paid'],
      ['Ada', 5 * n],
      ['Tom Bye', 45],
    ],
    (n) => [['Pins over/under average'], ['Ada', 36, n, 52], ['Tom Bye', -4, '+7', -n]],
    (n) => [['Abweichung'], ['Ada', 6, -n, 12], ['Tom Bye', 4, 40, n]],
  ]);
  law(
    'notes under a table are no games',
    fc.tuple(seasons, notes, between(1, 29)),
    ([rows, note, n]) => {
      const narrow = [HEADER, ...rows].map((row) => row.slice(3));
      expectOnly(rows, [tab('All', [...narrow, [], ...note(n)])]);
    },
    1 / 2,
  );
});

describe('a row is a bowler’s only if it says so', () => {
  law(
    'a name carries down only within its team',
    fc.tuple(seasons, between(1, 11)),
    ([rows, at]) => {
      const owner = at % 2 === 1 ? rows[at - 1][3] : null;
      const sheet = [HEADER, ...rows.with(at, rows[at].with(3, ''))];
      expectOnly(rows.with(at, rows[at].with(3, owner)), [tab('All', sheet)]);
    },
    1 / 4,
  );

  const labels = pick([
    'vs Cats',
    'Vs. Team 2',
    'VS Cats',
    'Opponent',
    'Opp. total',
    'Team 2',
    'Gegner',
  ]);
  law(
    'an opponent’s totals are no bowler',
    fc.tuple(seasons, labels, exactly(3, between(200, 400))),
    ([rows, label, pins]) => {
      const [one, two] = rows.map((row) => row.slice(3));
      const total = ['Total', ...upTo(3).map((game) => one[game] + two[game])];
      expectOnly(rows.slice(0, 2), [
        tab('All', [HEADER.slice(3), one, two, total, [label, ...pins]]),
      ]);
    },
    1 / 4,
  );

  const places = fc.uniqueArray(between(0, 11), { minLength: 2, maxLength: 4 });
  law(
    'a placeholder’s scores are blind, whichever tabs they are in',
    fc.tuple(seasons, places, pick(['GHOST', 'Pacer', 'Strafe'])),
    ([rows, gaps, name]) => {
      const all = rows.map((row, at) =>
        gaps.includes(at) ? [...row.slice(0, 3), name, 140, 140, 140] : row,
      );
      const tabs = upTo(3).map((week) =>
        tab(`Week ${week}`, [HEADER, ...all.filter((row) => row[0] === week)]),
      );
      expectOnly(
        all.filter((row) => row[3] !== name),
        tabs,
      );
      const { series, problems } = readLeague(tabs);
      const blind = series.flatMap(({ games }) => games).filter((game) => game.blind === 140);
      expect([blind.length, problems]).toEqual([3 * gaps.length, []]);
    },
    1 / 4,
  );

  law(
    'a bowler who once has three equal games is a bowler',
    seasons,
    (rows) => {
      const all = rows.map((row, at) =>
        at % 4 === 0 && at < 8 ? [...row.slice(0, 4), 150, 150, 150] : row,
      );
      expectOnly(all, [tab('All', [HEADER, ...all])]);
    },
    1 / 8,
  );

  test.each(['-', '', '0', 'abs'])('a column that has %j for 250 rows still counts', (gap) => {
    const rows = upTo(251).map((n) => [`${1700 + n}-01-05`, 100 + (n % 97), n > 250 ? 178 : gap]);
    expect(outcomeOf(readSheet([['Date', 'Ada', 'Cy'], ...rows])).games).toContain('Cy 178');
  });
});

describe('seasons and divisions are not merged', () => {
  const headings = pick(['Season', 'Division', 'League Name', 'Saison', 'Year', 'DIV']);
  law(
    'a league refuses them, and `where` keeps one',
    fc.tuple(seasons, seasons, headings, fc.boolean()),
    ([old, rows, heading, isOnce]) => {
      const marked = (all, value) => all.map((row, at) => [...row, isOnce && at > 0 ? '' : value]);
      const sheet = [[...HEADER, heading], ...marked(old, 2025), ...marked(rows, '2026.0')];
      const { series, problems } = leagueOf(sheet);
      expect([series, problems.map(({ code }) => code)]).toEqual([[], ['several-seasons']]);
      expect(problems[0].message).toMatch(/2025.*2026/);
      const where = { [heading.toLowerCase()]: 2026 };
      expect(leagueOf(sheet, { where }).series).toEqual(leagueOf([HEADER, ...rows]).series);
      expectOnly(rows, [tab('All', sheet)], { where });
    },
    1 / 4,
  );

  law(
    'one season may cross New Year',
    seasons,
    (rows) => {
      const sheet = [[...HEADER, 'Year'], ...rows.map((row) => [...row, row[0] > 2 ? 2026 : 2025])];
      expect(leagueOf(sheet).series).toHaveLength(12);
    },
    1 / 20,
  );

  test.each([
    [{ Season: 2030 }, 'No row has "2030" under "Season". The rows have "2026".'],
    [
      { Year: 2026 },
      'There is no column "Year" for `where`. The columns are "Season", "Name", "Score".',
    ],
  ])('%j is refused by name', (where, message) => {
    const rows = [
      ['Season', 'Name', 'Score'],
      [2026, 'Ada', 150],
    ];
    expect([...readSheet(rows, { where })].at(-1)).toMatchObject({ kind: 'problem', message });
  });
});

test.each([
  [
    'Name,G1,G2 ~ Ada,131,118 ~ Bo,106,124 ~ Total,237,242 ~ Cats,261,249',
    'Ada 118,Ada 131,Bo 106,Bo 124',
  ],
  ['Name,Score ~ Ada,181 ~ Name,Sep,Oct,Total ~ Ada,60,48,108 ~ Bo,48,72,120', 'Ada 181'],
  ['Bowler,Score ~ Ada,181 ~ Bowler,Money Pot ~ Bo,136', 'Ada 181,Bo 136'],
  ['Bowler,Score ~ Ada,181 ~ Player,Week 2 ~ Bo,136', 'Ada 181,Bo 136'],
  // These could be games, or heights and lockers: nothing shows which.
  ['Name,G1,G2 ~ Ada,181,168 ~ Name,Early,Late ~ Bo,136,144', 'Ada 168,Ada 181'],
  ['Name,G1,G2 ~ Ada,181,168 ~ Name,Paid ~ Ada,120 ~ Bo,85 ~ Total,,205', 'Ada 168,Ada 181'],
  ['Ada,7 PM,181,168 ~ Bo,9pm,136,144', 'Ada 168,Ada 181,Bo 136,Bo 144'],
  ['1. 349 Ada 181 168 ~ 2. 280 Bo 136 144', 'Ada 168,Ada 181,Bo 136,Bo 144'],
  ['Team,,Bowler,, ~ No,Name,No,Name,Score ~ 1,Owls,11,Ada,181', 'Ada 181'],
  ['Bowler,Frames ~ Ada,X-7/-90-X-08-8/-06-X-X-X81', 'Ada 167'],
  [`Bowler,${upTo(10)} ~ Ada,${upTo(10).map((frame) => `9- [${9 * frame}]`)}`, 'Ada 90'],
])('%s', (sheet, games) => {
  const outcome = outcomeOf(readSheet(sheet.split(' ~ ').map((row) => row.split(','))));
  expect([outcome.games.join(), outcome.problems]).toEqual([games, []]);
});

test('a league whose rows mostly fail gets one refusal', () => {
  const rows = upTo(80).map((n) => [1, 1, 'Owls', 'Ada', 100 + n, 150, 160]);
  const { series, problems } = leagueOf([HEADER, ...rows]);
  expect([series, problems.map(({ code }) => code)]).toEqual([[], ['unknown-layout']]);
});
