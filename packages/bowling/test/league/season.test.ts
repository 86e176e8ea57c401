import { rulesInWords, season } from '@lab/bowling/league';
import { describe, expect, test } from 'vitest';
import { codeOf } from '../../../../checks/refusal.ts';
import { one } from './series.ts';

const pointsOf = (series, rules) =>
  season(series, rules).weeks.flatMap(({ sides }) => sides.map(({ points }) => points));
const HANDICAP = { handicap: { percent: 90, basis: 220 } };

describe('a week worked out on paper', () => {
  // Handicaps: Ada 90% of 40 is 36; Bo 90% of 70 is 63; Cy is over the basis; Di averages 125 tonight, so 85.
  // Owls: 190+140+99 = 429; 170+(150-10)+99 = 409; 200+145+99 = 444. In all 1282.
  // Cats: 224+120+85 = 429; 210+130+85 = 425; (230-10)+125+85 = 430. In all 1284.
  const result = season(
    [
      one('1 Owls Cats Ada', [190, 170, 200], { entering: 180.9 }),
      one('1 Owls Cats Bo', [140, null, { blind: 145 }], { entering: 150 }),
      one('1 Cats Owls Cy', [224, 210, null], { entering: 230 }),
      one('1 Cats Owls Di', [120, 130, 125]),
    ],
    { ...HANDICAP, lineup: 2 },
  );

  test('the match', () =>
    expect(result.weeks[0].sides).toEqual([
      {
        team: 'Owls',
        opponent: 'Cats',
        points: 1.5,
        games: [429, 409, 444],
        bowlers: [
          { name: 'Ada', average: 180, handicap: 36 },
          { name: 'Bo', average: 150, handicap: 63 },
        ],
      },
      {
        team: 'Cats',
        opponent: 'Owls',
        points: 2.5,
        games: [429, 425, 430],
        bowlers: [
          { name: 'Cy', average: 230, handicap: 0 },
          { name: 'Di', average: 125, handicap: 85 },
        ],
      },
    ]));

  test('the standings', () =>
    expect(result.teams).toEqual([
      { rank: 1, name: 'Cats', won: 2.5, lost: 1.5, pinfall: 1029, total: 1284 },
      { rank: 2, name: 'Owls', won: 1.5, lost: 2.5, pinfall: 985, total: 1282 },
    ]));

  test('the bowlers', () =>
    expect(result.bowlers.map((bowler) => Object.values(bowler).join(' '))).toEqual([
      'Ada Owls 3 560 186 36 200 560',
      'Bo Owls 1 140 140 63 140 140',
      'Cy Cats 2 434 217 0 224 434',
      'Di Cats 3 375 125 85 130 375',
    ]));

  test('the high scores', () => {
    const shown = (highs) =>
      Object.values(highs).map((list) => list.map(({ name, pins }) => `${name} ${pins}`).join());
    expect(shown(result.highs.teams)).toEqual([
      'Cats 345,Owls 345',
      'Cats 1029,Owls 985',
      'Owls 444,Cats 430',
      'Cats 1284,Owls 1282',
    ]);
    expect(shown(result.highs.bowlers)).toEqual([
      'Cy 224,Ada 200,Bo 140',
      'Ada 560,Cy 434,Di 375',
      'Ada 236,Cy 224,Di 215',
      'Ada 668,Di 630,Cy 434',
    ]);
  });

  test('the rules', () => {
    expect(rulesInWords(result)).toBe(
      '90% of 220; points: game 1, series 1; lineup 2, absent -10, vacant 120',
    );
    expect(rulesInWords(season([], { maxHandicap: 50, gamePoints: 0, seriesPoints: 0 }))).toBe(
      'Scratch, max 50; no points; lineup 1, absent -10, vacant 120',
    );
  });
});

test("a high score is each name's best, and the earlier of two equals comes first", () => {
  const weeks = [
    [150, 140, 130, 100],
    [120, 150, 100, 140],
  ].flatMap((games, week) =>
    ['Di', 'Cy', 'Bo', 'Ada'].map((name, at) => one(`${week + 1} ${name} - ${name}`, [games[at]])),
  );
  expect(season(weeks).highs.bowlers.game).toEqual([
    { name: 'Di', week: '1', pins: 150 },
    { name: 'Cy', week: '2', pins: 150 },
    { name: 'Ada', week: '2', pins: 140 },
  ]);
});

test('an entering average holds until it is established, from the week that gives it', () => {
  const weeks = [undefined, 200, 90, 90].map((entering, at) =>
    one(`${at} Owls - Ada`, [100 + 10 * at, 101], { entering }),
  );
  const averages = (establish) =>
    season(weeks, { establish }).weeks.map(({ sides }) => sides[0].bowlers[0].average);
  expect([averages(6), averages(0)]).toEqual([
    [100, 200, 200, 105],
    [100, 100, 103, 105],
  ]);
});

test("the sheet's handicaps count when the rules have none, up to the most", () => {
  const weeks = [
    one('1 Owls - Ada', [100], { handicap: 30 }),
    one('2 Cats - Ada', [100, 100], { handicap: 60 }),
  ];
  const result = season(weeks, { maxHandicap: 50 });
  expect([result.teams.map(({ total }) => total), result.bowlers]).toEqual([
    [300, 130],
    [expect.objectContaining({ team: 'Cats', games: 3, handicap: 50 })],
  ]);
  expect(rulesInWords(result)).toMatch(/^Sheet's handicaps, max 50;/);
});

test('a team with nobody to play must equal its shadow', () => {
  const alone = (opponent) => one(`1 Owls ${opponent} Ada`, [140, 139], { entering: 150 });
  expect(pointsOf([alone('-')])).toEqual([1]);
  const forfeit = season([alone('Cats'), one('1 Cats Owls Bo', [{ blind: 200 }, null])]);
  expect(forfeit.teams.at(-1)).toEqual({
    rank: 2,
    name: 'Cats',
    won: 0,
    lost: 3,
    pinfall: 0,
    total: 0,
  });
  expect([forfeit.teams[0].won, forfeit.bowlers.length, forfeit.highs.teams.game.length]).toEqual([
    1, 1, 1,
  ]);
});

test('a match that nobody played gives nothing, and equal teams share a rank', () => {
  const { teams, weeks, bowlers } = season([
    one('1 Owls Cats Ada', [null]),
    one('1 Cats Owls Bo', []),
    one('1 Emus - Cy', [99]),
  ]);
  expect([teams.map(({ rank, name, lost }) => `${rank} ${name} ${lost}`), weeks]).toEqual([
    ['1 Emus 0', '2 Cats 0', '2 Owls 0'],
    [{ week: '1', sides: [expect.objectContaining({ team: 'Emus' })] }],
  ]);
  expect(bowlers[0]).toMatchObject({ games: 0, average: null, high: null, highSeries: null });
});

test('a team may meet several opponents in a week, and tenths of points add up', () => {
  const night = ['Cats', 'Dogs', 'Elks'].flatMap((team) => [
    one(`1 Owls ${team} Ada`, [200]),
    one(`1 ${team} Owls ${team}`, [100]),
  ]);
  expect(season(night, { gamePoints: 0.1, seriesPoints: 0 }).teams[0]).toMatchObject({
    won: 0.3,
    lost: 0,
  });
});

test('of two lineups as common, the larger is the default', () =>
  expect(
    season([one('1 Owls - Ada', [100, 100, null]), one('1 Owls - Bo', [100, null, null])]).rules
      .lineup,
  ).toBe(2));

test('a name that bowls for two teams in a week is two people', () => {
  const { bowlers, notices } = season([
    one('1 Owls - Tom', [100]),
    one('2 Owls - Tom', [120]),
    one('2 Cats - Tom', [200]),
    one('3 Cats - Tom', [180]),
    one('3 Owls - Tom', [110]),
  ]);
  expect(bowlers.map(({ team, average }) => `${team} ${average}`)).toEqual([
    'Owls 110',
    'Cats 190',
  ]);
  expect(notices).toEqual([
    '"Tom" bowled for "Cats" and "Owls" in week "2", and is taken to be a different person in each.',
  ]);
});

test('one who misses their own match may stand in at another, and Vacant is nobody', () => {
  const night = [
    one('1 Owls - Tom', [null], { entering: 150 }),
    one('1 Cats - Tom', [200], { entering: 160 }),
  ];
  const vacant = ['Owls', 'Cats'].map((team) => one(`1 ${team} - Vacant`, [{ blind: 120 }]));
  const { bowlers, notices, weeks } = season([...night, ...vacant]);
  expect([bowlers.length, notices, weeks[0].sides[0].bowlers[0].average]).toEqual([1, [], 160]);
});

test.each([
  [
    'too-many-scores',
    '"Owls" has 2 scores in game 2, but the lineup is 1.',
    [one('1 Owls - Ada', [100, 100]), one('1 Owls - Bo', [null, 90])],
  ],
  [
    'unmatched-opponent',
    '"Owls" names "Cats" as its opponent, who name nobody.',
    [one('1 Owls Cats Ada', [100]), one('1 Cats - Bo', [90])],
  ],
  [
    'unmatched-opponent',
    '"Owls" names "Cats" as its opponent, who have no rows.',
    [one('1 Owls Cats Ada', [100])],
  ],
  ['unmatched-opponent', '"Owls" names itself as its opponent.', [one('1 Owls Owls Ada', [100])]],
])('%s: %s', (code, cause, series) => {
  const { problems, weeks } = season(series, { lineup: 1 });
  expect(problems).toEqual([
    {
      week: '1',
      team: 'Owls',
      opponent: series[0].opponent,
      code,
      message: `In week "1", ${cause}`,
    },
  ]);
  expect(weeks[0].sides.filter(({ provisional }) => provisional).map(({ team }) => team)).toEqual([
    'Owls',
  ]);
});

test.each([
  ['rules', null],
  ['colour', { colour: 1 }],
  ['percent', { handicap: { percent: 900, basis: 220 } }],
  ...[
    'maxHandicap',
    'gamePoints',
    'seriesPoints',
    'bowlerPoints',
    'establish',
    'absentee',
    'vacancy',
    'lineup',
  ].flatMap((rule) => [-1, 1001, '1', NaN].map((value) => [rule, { [rule]: value }])),
])('bad %s is refused (%#)', (word, rules) => {
  expect(codeOf(() => season([], rules))).toBe('invalid-options');
  expect(() => season([], rules)).toThrow(word);
});

test.each([
  ['series', 'abc'],
  ['series', null],
  ['A series', [7]],
  ...Object.entries({
    week: 1,
    team: null,
    bowler: undefined,
    opponent: undefined,
    games: 150,
    entering: 301,
    handicap: 1.5,
  }).map(([key, value]) => [key, [one('1 Owls - Ada', [100], { [key]: value })]]),
  ...[301, '150', undefined, { blind: -1 }].map((game) => [
    'A game',
    [one('1 Owls - Ada', [game])],
  ]),
])('a bad %s is refused (%#)', (word, series) => {
  expect(codeOf(() => season(series))).toBe('invalid-options');
  expect(() => season(series)).toThrow(word);
});
