// Games that a sheet lists again, with handicap or as its highs, count once, and a mere title costs no game.
import { readLeague } from '@lab/bowling/league';
import { readSheets } from '@lab/bowling/sheets';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { between, exactly } from './generate/games.ts';
import { pick } from './generate/people.ts';
import { NAMES, tab } from './generate/seasons.ts';
import { distinct } from './generate/sheets.ts';
import { law, outcomeOf } from './law.ts';

const HEADER = ['Bowler', 'Game 1', 'Game 2', 'Game 3'];
const titles = pick([
  'With handicap',
  'HANDICAP',
  'Handicap scores',
  'w/ Hdcp',
  'After Handicap',
  'Adjusted scores',
  'Mit Vorgabe',
  'Week 1 including handicap',
]);
const nights = distinct(12, between(130, 259)).map((all) =>
  NAMES.map((name, at) => [name, ...all.slice(3 * at, 3 * at + 3)]),
);
const gamesIn = (rows) =>
  rows.flatMap(([name, ...games]) => games.map((pins) => `${name} ${pins}`)).sort();
const read = (tabs) => outcomeOf(readSheets(tabs).flatMap((all) => [...all]));

const PLACES = [
  (title, own, other) => [tab('All', [HEADER, ...own, [], [title], ...other])],
  (title, own, other) => [tab('All', [HEADER, ...own, [], [title], HEADER, ...other])],
  (title, own, other) => [tab('All', [[title], HEADER, ...other, ['Scratch'], HEADER, ...own])],
  (title, own, other) => [tab('Scores', [HEADER, ...own]), tab(title, [HEADER, ...other])],
  (title, own, other) => [tab(title, [HEADER, ...other]), tab('Scores', [HEADER, ...own])],
];

law(
  'games that are listed again, with handicap or as its highs, count once, and their rows are named',
  fc.tuple(nights, exactly(4, pick([0, 0, 7, 30, 41])), titles, pick(PLACES)),
  ([rows, drawn, title, place]) => {
    const handicaps = drawn.with(2, 25);
    const again = rows.map(([name, ...games], at) => [
      name,
      ...games.map((pins) => pins + handicaps[at]),
    ]);
    const { games, problems, skipped } = read(place(title, rows, again.toReversed()));
    expect([games, problems]).toEqual([gamesIn(rows), []]);
    const told = skipped.filter(({ reason }) => reason === 'handicap').map(({ name }) => name);
    expect(told.filter(Boolean)).toEqual(NAMES.toReversed());
  },
  1 / 4,
);

law(
  'other games under such a title all count, though one row matches by chance',
  fc.tuple(nights, titles, pick(PLACES)),
  ([rows, title, place]) => {
    const others = rows.map(([name, a, b, c], at) =>
      at === 0 ? [name, a + 9, b + 9, c + 9] : [name, a + 1, b + 5, c + 12],
    );
    expect(read(place(title, rows, others)).games).toEqual(gamesIn([...rows, ...others]));
  },
  1 / 4,
);

law(
  'a list of highs adds no game, and its rows are named',
  fc.tuple(
    nights,
    pick(['High games', 'HIGH GAME SCRATCH', "Men's high game", 'Top 4 scores', 'Season highs']),
    pick([[], [['Name', 'Score']], [HEADER]]),
    fc.boolean(),
  ),
  ([rows, title, header, isTab]) => {
    const highs = rows.map(([name, ...games]) => [name, Math.max(...games)]);
    const tabs = isTab
      ? [tab(title, [['Name', 'Score'], ...highs]), tab('Scores', [HEADER, ...rows])]
      : [tab('All', [HEADER, ...rows, [], [title], ...header, ...highs])];
    const { games, problems, skipped } = read(tabs);
    expect([games, problems]).toEqual([gamesIn(rows), []]);
    const told = skipped.filter(({ reason }) => reason === 'summary').map(({ name }) => name);
    expect(told.filter(Boolean)).toEqual(NAMES);
  },
  1 / 4,
);

law(
  'new games all count under a note or a title that only has a word of highs',
  fc.tuple(
    distinct(8, between(100, 259)),
    pick([
      'High game: Bo',
      'New high score!',
      'High game,Bo',
      'Bowling score record',
      'Top 4 Championship',
      'Week 2 (best of 3)',
      'Game 2 at Lincoln High',
      'The Best',
      'Bowler of the week,Ada,well done',
    ]),
  ),
  ([scores, title]) => {
    const rows = scores.map((pins, at) => [NAMES[at % 4], pins]);
    const sheet = [['Bowler', 'Score'], ...rows.toSpliced(4, 0, title.split(','))];
    expect(read([tab('All', sheet)]).games).toEqual(gamesIn(rows));
  },
  1 / 2,
);

test('the next week counts again, and a game that handicap takes past 300 is no fault', () => {
  const [first, next] = [
    ['Ada', 150, 161, 279],
    ['Ada', 160, 171, 289],
  ];
  const rows = [HEADER, first, ['With handicap'], ['Ada', 180, 191, 309], ['Week 2'], next];
  expect(read([tab('All', rows)])).toMatchObject({ games: gamesIn([first, next]), problems: [] });
});

test("a league's own tab may be called Handicap, beside a ranking of its games", () => {
  const rows = [
    ['Ada', 150, 161, 172],
    ['Bo', 121, 133, 147],
  ];
  const own = [
    ['Team', 'Lane', ...HEADER],
    ['Owls', 1, ...rows[0]],
    ['Cats', 2, ...rows[1]],
  ];
  const { series } = readLeague([tab('Handicap', own), tab('Best', [HEADER, ...rows])]);
  expect(series.map(({ team, bowler }) => `${team} ${bowler}`)).toEqual(['Owls Ada', 'Cats Bo']);
});

const [ADA, ADA_AGAIN] = ['Ada,150,161,172', 'Ada,180,191,202'];
const [BO, BO_AGAIN] = ['Bo,121,133,147', 'Bo,171,183,197'];
test.each([
  [
    `${HEADER} ~ Owls ~ ${ADA} ~ With handicap ~ ${ADA_AGAIN} ~ Cats ~ ${BO} ~ With handicap ~ ${BO_AGAIN}`,
    6,
  ],
  [`${HEADER} ~ ${ADA} ~ ${BO} ~ With handicap ~ Owls ~ ${ADA_AGAIN} ~ Cats ~ ${BO_AGAIN}`, 6],
  [`With handicap ~ ${HEADER} ~ ${ADA_AGAIN} ~ Without handicap ~ ${ADA}`, 3],
  [`${HEADER} ~ ${ADA} ~ Bo,121 ~ With handicap ~ ${ADA_AGAIN} ~ Bo,171`, 4],
  [`${HEADER} ~ ${ADA} ~ With handicap,,checked ~ ${ADA_AGAIN}`, 3],
  // Single games bear a title out only if each pairs off with its bowler's one other game.
  ['Bowler,Score ~ Ada,150 ~ Bo,121 ~ With handicap ~ Ada,180 ~ Bo,171', 2],
  ['Bowler,Score ~ Ada,150 ~ Bo,121 ~ With handicap ~ Ada,180 ~ Bo,111', 4],
  ['Bowler,Score ~ Ada,150 ~ Ada,190 ~ Bo,121 ~ With handicap ~ Ada,180 ~ Bo,171', 5],
  ['Bowler,Score ~ Ada,150 ~ With handicap ~ Ada,180 ~ Ada,171', 3],
  ['Bowler,Score ~ Ada,150 ~ With handicap ~ Ada,180', 2],
  ['Game 1 (handicap) ~ Bowler,Score ~ Ada,150 ~ Bo,160 ~ Game 2 (scratch) ~ Ada,135 ~ Bo,141', 4],
  // An empty footer is no title, another week is no repeat, and one gap may be the same by chance.
  [`${HEADER} ~ ${ADA} ~ Handicap,,, ~  ~ ${HEADER} ~ ${ADA_AGAIN}`, 6],
  [`Week,${HEADER} ~ 1,${ADA} ~ ,With handicap ~ 2,${ADA_AGAIN}`, 6],
  ['Bowler,Game 1,Game 2 ~ Ada,150,160 ~ With handicap ~ Ada,165,175', 4],
  // Lists of highs: side by side, in parts, ranked, and with the table going on below.
  [`${HEADER} ~ ${ADA} ~ ${BO} ~ High Game,,High Series ~ Ada,172,Ada,483 ~ Bo,147,Bo,401`, 6],
  [`${HEADER} ~ ${ADA} ~ ${BO} ~ Season highs ~ Men ~ Bo,147,401 ~  ~ Women ~ Ada,172,483`, 6],
  [`${HEADER} ~ ${ADA} ~ ${BO} ~ High game ~ Scratch ~ Ada,172 ~ Handicap ~ Bo,197`, 6],
  [`${HEADER} ~ ${ADA} ~ ${BO} ~ High games ~ 1,Ada,172 ~ 2,Bo,147`, 6],
  [`${HEADER} ~ ${ADA} ~ High game ~ Ada,172 ~ High series ~ Ada,483 ~ Week 2 ~ Ada,140`, 4],
  ['Bowler,Score ~ Ada,150 ~ Bo,121 ~ High game ~ Ada,150 ~  ~ Ada,133 ~ Bo,144', 4],
  // A season's highs may be from other weeks than the sheet's. A new week's games are no highs.
  [`${HEADER} ~ ${ADA} ~ ${BO} ~ Season highs ~ Ada,231 ~ Bo,199`, 6],
  [`${HEADER} ~ ${ADA} ~ ${BO} ~  ~ Men's high game ~ Bo,199`, 6],
  ['Week,Bowler,Score ~ 1,Ada,150 ~ 1,Bo,121 ~ High game ~ 2,Ada,170 ~ 2,Bo,144', 4],
  // The only list, other people's games, whole series and a team's name are no highs.
  ['High scores ~ Bowler,Score ~ Ada,150 ~ Bo,121', 2],
  ['High scores ~ Bowler,Score ~ Ada,150 ~ Bo,121 ~ Juniors ~ Cy,101 ~ Di,99', 4],
  [`${HEADER} ~ ${ADA} ~ ${BO} ~ Best games ~ Ada,201,177,190 ~ Bo,180`, 10],
  ['Bowler,Score ~ Owls ~ Ada,150 ~ Bo,121 ~ High Rollers ~ Ada,133 ~ Bo,144', 4],
  // A list of something else, under headings that the reader has never heard of.
  [`${HEADER} ~ ${ADA} ~ ${BO} ~ Name,Shirt size,Locker ~ Ada,M,112 ~ Bo,L,87`, 6],
])('%s has %i games', (sheet, count) => {
  const rows = sheet.split(' ~ ').map((row) => row.split(','));
  const { games, problems } = read([tab('All', rows)]);
  expect([games.length, problems]).toEqual([count, []]);
});
