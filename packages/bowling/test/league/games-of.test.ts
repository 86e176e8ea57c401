import { expect, test } from 'vitest';
import { gamesOf, readLeague, weeklySheet } from '@lab/bowling/league';

const rows = `Week,Lane,Team,Name,Game 1,Game 2
1,1,Owls,Al,100,101
1,1,Owls,Jon,110,absent
1,2,Cats,Al,200,201
1,2,Cats,Bo,120,121
2,1,Owls,Al,102,103
2,1,Owls,Bo,122,123
2,2,Cats,Al,postponed,postponed
2,2,Cats,Cy,,
3,1,Owls,John,111,112
3,2,Cats,Al,202,203`
  .split('\n')
  .map((line) => line.split(','));
const league = readLeague([{ file: 'a.csv', rows }]);
const rules = { aliases: { Jon: 'John' }, fromWeek: 2 };

test.each([
  ['Al', 'Cats', [200, 201, 202, 203]],
  ['Bo', 'Cats', [120, 121, 122, 123]],
  ['John', 'Owls', [110, 111, 112]],
])('%s of the %s has their own games, under any spelling and team', (name, team, games) => {
  expect(gamesOf(league, weeklySheet(league, rules), { name, team })).toEqual(games);
});

test.each(['1', '2', '3'])("after week %s, the games add up to each bowler's pinfall", (week) => {
  const sheet = weeklySheet(league, rules, week);
  const sums = sheet.bowlers.map((one) => gamesOf(league, sheet, one).reduce((a, b) => a + b, 0));
  expect(sums).toEqual(sheet.bowlers.map(({ pinfall }) => pinfall));
});
