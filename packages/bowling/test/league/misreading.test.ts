// A column that is missed or taken wrongly must not pass in silence, nor flood.
import { readLeague } from '@lab/bowling/league';
import { expect, test } from 'vitest';
import { upTo } from '../sheets/generate/seasons.ts';

const read = (rows, options = {}) => readLeague([{ file: 'a.csv', rows }], options);
const codesOf = ({ problems }) => problems.map(({ code }) => code);

test.each([
  ['event_date', '2026-01-05', '2026-01-12'],
  ['Date played', '1/5', '1/19'],
  ['Tournament date', 'Jan 5', 'Jan 12'],
  ['Series date', '5.1.2026', '19.1.2026'],
  ['Event week', '1', '2'],
])('%s gives the weeks', (heading, first, second) => {
  const rows = [
    ['Bowler', heading, 'Game 1', 'Game 2'],
    ['Ada', second, 150, 161],
    ['Bo', first, 121, 133],
  ];
  expect(read(rows).weeks).toEqual([first, second]);
});

test.each([
  ['Date of birth', '1980-01-05', '1975-03-12'],
  ['Date joined', '2020-01-05', '2021-03-12'],
  ['Date paid', '2026-01-05', '2026-01-12'],
  ['Date of high game', '2026-01-05', '2026-01-12'],
  ['Night total', 311, 254],
])('%s gives no weeks', (heading, first, second) => {
  const rows = [
    ['Bowler', 'Game 1', 'Game 2', heading],
    ['Ada', 150, 161, first],
    ['Bo', 121, 133, second],
  ];
  expect(read(rows).weeks).toEqual(['a']);
});

test('a column of true and false has no names', () => {
  const { series } = read([
    ['player_id', 'score', 'is_disqualified'],
    [71, 150, 'False'],
    [72, 161, 'False'],
  ]);
  expect(series.map(({ bowler }) => bowler)).toEqual(['71', '72']);
});

const nameless = (count) => [
  ['Week', 'Game 1', 'Game 2'],
  ...upTo(count).map((week) => [week, 140 + week, 180 - week]),
];
const crowded = (count) => [
  ['Week', 'Match', 'Bowler', 'Score'],
  ...upTo(count).flatMap((week) =>
    ['Ada', 'Bo', 'Cy', 'Di'].map((name, at) => [week, 1, name, 130 + 7 * at + week]),
  ),
];

test.each([
  ['invalid-row', 'has no bowler', nameless],
  ['too-many-teams', '4 teams share', crowded],
])('20 faults of %s are each told, and 21 are one refusal', (code, cause, sheet) => {
  expect(codesOf(read(sheet(20)))).toEqual(Array(20).fill(code));
  expect(read(sheet(21))).toMatchObject({
    series: [],
    problems: [{ code: 'unknown-layout', message: expect.stringContaining(cause) }],
  });
});

test('the column that the refusal was about can be turned off', () => {
  const league = read(crowded(21), { columns: { match: null } });
  expect([league.series.length, codesOf(league)]).toEqual([84, []]);
});

test('many faults among far more sound rows leave the standings', () => {
  const league = read([...crowded(21), ...upTo(200).map((week) => [week, 2, 'Ed', 99 + week])]);
  expect([league.series.length, league.problems.length]).toEqual([284, 21]);
});
