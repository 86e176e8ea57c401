import { expect, test } from 'vitest';
import { readLeague } from '../../src/league/read-league.ts';

function leagueWith(ada, bo) {
  const weeks = [
    ['1', '1'],
    ['2', '2'],
    ['3', '3'],
    [ada, bo],
  ];
  const rows = weeks.flatMap(([first, second], at) => [
    [first, '1', 'Owls', 'Ada', String(150 + at)],
    [second, '2', 'Cats', 'Bo', String(140 + at)],
  ]);
  return readLeague([
    { file: 'season.csv', rows: [['Week', 'Lane', 'Team', 'Bowler', 'Score'], ...rows] },
  ]);
}

test.each(['n/a', 'x4', 'TBD'])('%j in one week cell is refused, with its line', (word) => {
  const { series, problems } = leagueWith('4', word);
  expect(series).toEqual([]);
  expect(problems).toMatchObject([
    { code: 'ambiguous-weeks', message: expect.stringContaining('line 9') },
  ]);
});

test('a week that both teams call Final is a week', () => {
  expect(leagueWith('Final', 'Final')).toMatchObject({
    weeks: ['1', '2', '3', 'Final'],
    problems: [],
  });
});
