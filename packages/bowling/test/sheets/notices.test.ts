// Each notice's code, from a sheet that should raise it. Rows are parted by " ~ ".
import { readLeague, weeklySheet } from '@lab/bowling/league';
import { readSheet } from '@lab/bowling/sheets';
import { expect, test } from 'vitest';

const rowsOf = (sheet) => sheet.split(' ~ ').map((row) => row.split(','));
const TABLE = 'Bowler,G1,G2 ~ Ada,181,168 ~ Bo,136,98';

test.each([
  ['no-names', 'Foo,Bar,Score ~ Ada,Elm,181 ~ Bo,Oak,136'],
  ['other-names', 'Team,Score ~ Owls,181 ~ Cats,136'],
  ['columns-as-bowlers', 'Date,Ada,Bo ~ 2026-01-05,181,136 ~ 2026-01-12,168,98'],
  ['uncounted-columns', 'Bowler,G1,G2,Foo ~ Ada,181,168,150 ~ Bo,136,98,171'],
  ['unexplained-series', 'Bowler,G1,G2,Series ~ Ada,181,168,500 ~ Bo,136,98,410 ~ Cy,99,120,377'],
  ['possible-total', 'Bowler,Score ~ Ada,100 ~ Bo,120 ~ Cy,220'],
  ['copy-skipped', `${TABLE} ~ ${TABLE}`],
])('a table has the notice %s', (code, sheet) => {
  const { doubts, notice } = [...readSheet(rowsOf(sheet))].find((reading) => reading.notice);
  expect(doubts).toMatchObject([{ code, message: notice }]);
});

test.each([
  ['unpaired', TABLE],
  ['odd-week', 'Week,Lane,Bowler,Score ~ 1,1,Ada,150 ~ 2,1,Ada,151 ~ x2,1,Ada,152'],
  ['lonely-week', 'Week,Lane,Bowler,Score ~ 1,1,Ada,150 ~ 1,2,Bo,140 ~ 2,1,Ada,151'],
  ['double-bye', 'Lane,Bowler,Score ~ 1,Ada,150 ~ 3,Bo,140'],
  ['similar-teams', 'Lane,Team,Bowler,Score ~ 1,Owls,Ada,150 ~ 2,Olws,Bo,152'],
  ['own-averages', 'Lane,Bowler,G1,G2,Avg ~ 1,Ada,181,168,174.5'],
  ['missing-handicap', 'Week,Lane,Bowler,Hdcp,Score ~ 1,1,Ada,20,150 ~ 2,1,Ada,,151'],
  ['shared-name', 'Lane,Team,Bowler,Score ~ 1,Owls,Ada,150 ~ 2,Cats,Ada,152'],
])('a league has the notice %s', (code, sheet) => {
  const { doubts, notices } = weeklySheet(readLeague([{ file: 'a.csv', rows: rowsOf(sheet) }]));
  expect([doubts, notices.length]).toEqual([[{ code, message: notices[0] }], 1]);
});
