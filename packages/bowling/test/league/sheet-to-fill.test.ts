import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import * as library from '../../src/league/index.ts';

const { positionRound, readLeague, schedule, sheetToFill, weeklyReport, weeklySheet } = library;

/** Names that a spreadsheet would change, and others that are near them. */
const CHANGED = [
  '=1+1',
  '-Pins',
  '@Home',
  '+4',
  '007',
  '7-10',
  '1/2',
  '1e5',
  'May 5',
  '5 May',
  '$5',
];
const KEPT = ['Owls', '12', '300 Club', 'Team 3', "'Tis Us", 'Mary Janes', 'Été, "Hiver"'];
const BOWLERS = 'Ada Bo Cy Di Ed Flo Gil Hal Ivy Jo Kim Lu Max Ned'.split(' ');
const rowsOf = (...lines) => lines.map((line) => line.split(','));
const leagueOf = (...all) => readLeague(all.map((rows, at) => ({ file: `part${at}.csv`, rows })));

test('only names that a spreadsheet would change get an apostrophe', () => {
  const rows = sheetToFill(schedule([...CHANGED, ...KEPT], { weeks: 1 }), { lineup: 1 });
  expect(
    rows
      .slice(1)
      .map((row) => row[2])
      .sort(),
  ).toEqual([...CHANGED.map((name) => `'${name}`), ...KEPT].sort());
});

test('a schedule that is filled in so far gives its matches, and those of the next week', () => {
  const names = fc.shuffledSubarray([...CHANGED, ...KEPT], { minLength: 2, maxLength: 7 });
  fc.assert(
    fc.property(
      names,
      fc.integer({ min: 1, max: 4 }),
      fc.integer({ min: 1, max: 30 }),
      (teams, bowled, left) => {
        const slots = schedule(teams, { weeks: bowled + left });
        const rows = sheetToFill(slots, { lineup: 2 }).map((row, at) => {
          if (at === 0 || row[0] > bowled) return row;
          const { team } = slots[(at - 1) >> 1];
          const games = [0, 1, 2].map((game) => 110 + ((at * 37 + game * 23) % 90));
          return [...row.slice(0, 3), BOWLERS[2 * teams.indexOf(team) + (at % 2)], null, ...games];
        });
        const matchesIn = (week) => {
          const night = slots.filter((slot) => slot.week === week).map(({ team }) => team);
          return night.flatMap((team, at) => (at % 2 === 0 ? [[team, night[at + 1] ?? null]] : []));
        };
        const sheet = weeklySheet(leagueOf(rows));
        const { week, sides, next } = weeklyReport(sheet);
        const pair = ({ team, opponent }) => [team, opponent];
        expect([sheet.problems, sheet.notices, week]).toEqual([[], [], String(bowled)]);
        expect(sides.filter((_, at) => at % 2 === 0).map(pair)).toEqual(matchesIn(bowled));
        expect(next.matches.map(pair)).toEqual(matchesIn(bowled + 1));
      },
    ),
    { numRuns: 60 },
  );
});

test("a position round has the sheet's own columns, and is read beside it", () => {
  const first = rowsOf(
    'Name,Date,Paid,Team,Opponent,G1,G2,Hdcp',
    'Ada,2026-12-29,,Owls,Cats,150,160,10',
    'Cy,2026-12-29,,Cats,Owls,190,180,20',
    'Ed,2026-12-29,,Pals,,120,110,30',
  );
  const like = leagueOf(first);
  const rows = sheetToFill(positionRound(weeklySheet(like)), { like, lineup: 1 });
  expect(rows.map((row) => row.join())).toEqual([
    first[0].join(),
    'Cy,2027-01-05,,Cats,Pals,,,20',
    'Ed,2027-01-05,,Pals,Cats,,,30',
    'Ada,2027-01-05,,Owls,Bye,,,10',
  ]);
  const filled = rows.map((row, at) =>
    row.map((cell, column) => (column > 4 ? (cell ?? 200 - at) : cell)),
  );
  const { problems, weeks } = weeklySheet(leagueOf(first, filled));
  expect([problems, weeks[1].sides.map(({ points }) => points)]).toEqual([[], [0, 3, 3]]);
});

test.each([
  ['9', '10'],
  ['Week 9', 'Week 10'],
  ['Sep 22', ''],
])('the position round after %j is %j', (week, next) => {
  const rows = rowsOf(
    'Week,Lane,Team,Name,G1,G2',
    `${week},1,Owls,Ada,150,160`,
    `${week},2,Cats,Cy,190,180`,
  );
  expect(positionRound(weeklySheet(leagueOf(rows)))[0].week).toBe(next);
});

test('a scheduled team that names nobody forfeits, and is there for the rules to name', () => {
  const rows = rowsOf(
    'Week,Lane,Team,Name,G1,G2',
    '1,1,Owls,Ada,150,160',
    '1,2,Cats,,,',
    '2,1,Cats,,,',
    '2,2,Owls,,,',
  );
  const { teams, bowlers, problems, doubts } = weeklySheet(leagueOf(rows), { fromWeek: 2 });
  expect(teams.map(({ name, won, lost }) => `${name} ${won}-${lost}`)).toEqual([
    'Owls 3-0',
    'Cats 0-3',
  ]);
  expect([bowlers.length, problems, doubts.map(({ code }) => code)]).toEqual([
    1,
    [],
    ['not-yet-bowled'],
  ]);
});

test('a schedule with no score says so', () => {
  const { problems } = leagueOf(sheetToFill(schedule(['Owls', 'Cats', 'Pals'])));
  expect(problems.map(({ message }) => message)).toEqual([expect.stringContaining('no score')]);
});
