// What is scored as it is written, but with a notice. Rows are parted by " ~ ".
import { readLeague, weeklySheet } from '@lab/bowling/league';
import { expect, test } from 'vitest';

const rowsOf = (sheet) => sheet.split(' ~ ').map((row) => row.split(','));
const read = (rows, last = 'Note') =>
  readLeague([{ file: 'a', rows: rowsOf(`Week,Lane,Team,Bowler,Score,${last} ~ ${rows}`) }]);
const WEEK = '1,1,Owls,Ada,150 ~ 1,2,Cats,Bo,110';

test.each([
  ['1,1,Owls,Ada,150 ~ 1,12,Cats,Bo,110', /lanes with "Owls", "Cats", so each had a bye/],
  ['1,1,Owls,Ada,150 ~ 1,two,Cats,Bo,110', /lanes with "Owls", "Cats", so each had a bye/],
  [`${WEEK} ~ 11,1,Owls,Cy,140`, /Only one team bowled in week "11"/],
])('%s', (rows, notice) => expect(read(rows).notices).toEqual([expect.stringMatching(notice)]));

test.each([
  `${WEEK} ~ 1,3,Emus,Cy,140`,
  `${WEEK} ~ 1,,Emus,Cy,140 ~ 1,bye,Yaks,Di,130`,
  `${WEEK} ~ 1,2,Emus,Cy,140`,
  '1,1,Owls,Ada,150 ~ 2,1,Owls,Ada,110',
])('a bye, a problem or a lone team is no doubt: %s', (rows) =>
  expect(read(rows).notices).toEqual([]),
);

test("a handicap that goes blank is told of, where the sheet's are used", () => {
  const league = read(
    '1,1,Owls,Ada,150,10 ~ 1,2,Cats,Bo,110, ~ 2,1,Owls,Ada,140, ~ 2,2,Cats,Bo,120,',
    'Hdcp',
  );
  expect(weeklySheet(league).notices).toEqual([
    expect.stringMatching(/^"Ada" .* none in week "2"/),
  ]);
  expect(weeklySheet(league, { handicap: { percent: 90, basis: 220 } }).notices).toEqual([]);
});

test('B marks a row as blind', () => {
  const { series } = read('1,1,Owls,Ada,150,B ~ 1,2,Cats,Bo,110,', 'Blind');
  expect(series.map(({ games }) => games)).toEqual([[{ blind: 150 }], [110]]);
});
