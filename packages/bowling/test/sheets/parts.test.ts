// The reader's smallest judgements, each at the edge of what it accepts.
import { describe, expect, test } from 'vitest';
import * as cells from '../../src/sheets/cells.ts';
import { labelOf } from '../../src/sheets/label.ts';
import { cellsOfLine, holdsGame, isCaption, lineOf, totalsOf } from '../../src/sheets/lines.ts';
import { couldBeName, isTitle, whyNoBowler } from '../../src/sheets/phrases.ts';
import { countsGames, rankAsTotal } from '../../src/sheets/recognise/headings.ts';
import { columnsOf, listOf } from '../../src/sheets/recognise/columns.ts';
import { covers, headingsOf, rolesIn } from '../../src/sheets/recognise/header.ts';
import { Rows } from '../../src/sheets/rows.ts';
import { MARKS } from './examples.ts';

const each = (text) => text.split('|');
const rowOf = (text) => new Rows([text.split(',')]).peek();
const line = (text) => lineOf(text.split(','));
const SOLID = MARKS[0].replaceAll(' ', '');

/** For each question, what it accepts and what it does not. */
const QUESTIONS = {
  isBlank: [cells.isBlank, '|NA|n/a|NaN|null|None', '-|0|#N/A|Nana|Anna|none left'],
  isError: [
    cells.isError,
    '#REF!|#N/A|#DIV/0!|#NAME?|#NV|#¡VALOR!|#n/d|####',
    '#1|#1 Fan!|REF!|a#REF!|#REF! x|#NVX',
  ],
  isDash: [cells.isDash, '-|--|---|–|—', '----|-5|5-|'],
  isBlindScore: [cells.isBlindScore, 'a140|B99|v120|140a|99B', 'a1|a1400|c140|140|1a|140ab|xa140'],
  isAbsence: [cells.isAbsence, '-|a|V|a140|abs|DNB|absent (sick)', 'ab|x|140|'],
  isBall: [cells.isBall, '0|9|10|x|/|-|F|G|⑧|S8|(8)|7.0|7,00', '11|XX|S|(10)|7.5|7.000|a7|'],
  isMarks: [
    cells.isMarks,
    `X|7/|9-|S81|(8)/|XX8|${SOLID}|${'-'.repeat(20)}|123`,
    `Q|7/Q|Q7/|1/2/26|2026-01-09|2025-26|----|${'-'.repeat(21)}|1234|${'X'.repeat(400)}`,
  ],
  looksLikeGame: [
    (text) => cells.looksLikeGame(text, 3),
    `X 7/ 9-|X 7/ 9- Q|${SOLID}|XXXXXXQXXXXX|XXXXXXQQQXXXXX|XXXXXX XXXXXX|X 7/ 123 123`,
    `X 7/|X 7/ 9- a b c|181 168 187|XXXXXXXXXX|XXXXXXQQQQXXXXX|12345678901.5|2026-01-09T12|555-123-45678901234567|1234567890123|${'X '.repeat(201)}`,
  ],
  isText: [
    cells.isText,
    'Ada|Bo 2|🎳|Ada 14:05|Game 1:45|a@b',
    `181|NA|a140|${MARKS[0]}|5 Jan 2026|05-Jan-26|Jan. 5, 2026|January 15 2026|2026-01-09T12:00Z|7:30|7:30 pm|14:05:10|2pm@example.org|https://example.org/a|www.example.org`,
  ],
  isTitle: [
    isTitle,
    'Week 3|My scores|Tuesday league|Team 4|Lane 12|Elm Lanes League|Elm League 2026|Elm season 1901',
    'Ada|Bowler|Player 2|Elm League|Tom Friday|Lane Day|Max Score|Lane12|Elm 2026|Elm season 1900|Elm season 2100|Al Low Lee|12',
  ],
  couldBeName: [
    couldBeName,
    'Ada|ada lee|Ada van Lee|Ana Maria da Silva|Player 2|Ada Lee2|Max|山田',
    'Ada bowled|Al Bo Cy Di Ed|Week 3|Total|Ada?|Ada 2|2 Ada|Bowler|***|',
  ],
  isCaption: [
    (text) => isCaption(line(text)),
    'Lane: 12|Lane: 59|Elm League 2026|2026|It all went so wrong in the end at 7',
    'Lane: 60|Lane: 12 14|Lois Lane 45|Lane Day 21|Ada 2026|1900|2100|It all went so wrong in the end at 70|it went so very wrong 7',
  ],
  holdsGame: [
    (text) => holdsGame(line(text)),
    `${MARKS[0]}|Ada: X 7/|Ada: 81 72 63`,
    'Week: X|Ada: 81 72|Ada: 181 72 63 54|Ada: Xi',
  ],
  isTextual: [
    (text) => rowOf(text).isTextual,
    'Name,Score|Name,1,2|2,Name,1|1,2,1,2|1,2,3,5,a|Name,X,7/|Name,1-1,1-2,2-1|Name,10/3,10/10,10/17',
    `Ada,1|Ada,2,3|Ada,0,1,2|1,2,4,a|1,2,3,6,a|Ada,181|Ada,a140|Ada,X,7/,9-|Ada,-8,9-,8-|Ada,${MARKS[0]}|Ada,99 168|Ada${',1,2'.repeat(10)}`,
  ],
};

describe.each(Object.entries(QUESTIONS))('%s', (_, [ask, yes, no]) => {
  test('accepts', () => expect(each(yes).filter((text) => !ask(text))).toEqual([]));
  test('refuses', () => expect(each(no).filter((text) => ask(text))).toEqual([]));
});

/** Each `question → answer`, in one test, so that a failure shows them side by side. */
function table(title, answer, pairs) {
  test(title, () =>
    expect(Object.fromEntries(Object.keys(pairs).map((text) => [text, answer(text)]))).toEqual(
      pairs,
    ),
  );
}

table('numberOf', cells.numberOf, {
  '0': 0,
  '181': 181,
  '１８１': 181,
  '1,404': 1404,
  "12'345": 12345,
  '1 404': 1404,
  '174,5': 174.5,
  '174.25': 174.25,
  '0.125': 0.125,
  '123.456': 123.456,
  '1.2345': 1.2345,
  '167.9999999999999': 168,
  '167.9999': 167.9999,
  '': NaN,
  '-5': NaN,
  '5.': NaN,
  '.5': NaN,
  '1.5x': NaN,
  '1:5': NaN,
  '1/5': NaN,
  [`1.${'0'.repeat(23)}`]: NaN,
});

table('numbersOf', cells.numbersOf, {
  '181': [181],
  '174,5': [174.5],
  '207,165': [207, 165],
  '207,465': [207.465],
  '181, 168': [181, 168],
  '[181; 168]': [181, 168],
  '(181+168)': [181, 168],
  '181-68-187': [181, 68, 187],
  '181/98/87': [181, 98, 87],
  '1/2/26': [],
  '2026-01-09': [],
  '181 x': [],
  '-5': [],
  Ada: [],
  ['100 '.repeat(100) + '100']: [],
});

table('whyNoBowler', whyNoBowler, {
  'Vacant 2': 'absent',
  'Blind score': 'absent',
  'Absent bowler': 'absent',
  'Cy (absent)': 'absent',
  'Cy (Tom Bye)': undefined,
  'Cy (sub)': undefined,
  '(absent) Cy': undefined,
  'Team average': 'average',
  'Season avg': 'average',
  'Total points': 'points',
  'Team pts': 'points',
  'Game points': 'points',
  'Games played': 'summary',
  'High series': 'summary',
  'Grand total': 'subtotal',
  'Week total': 'subtotal',
  'Running total': 'subtotal',
  'Total with handicap': 'subtotal',
  'Scratch score': 'subtotal',
  'Team pins': 'subtotal',
  Teamtotal: 'subtotal',
  'Team Hdcp': 'handicap',
  合計: 'subtotal',
  '合 計': 'subtotal',
  合計太郎: undefined,
  'Blind Team': undefined,
  'Total Strikes': undefined,
  'Max Total': undefined,
  Score: undefined,
});

table(
  'a label',
  (text) =>
    `${labelOf(text).template}; ${labelOf(text).counts}; ${[...labelOf(text).meanings]}; ${labelOf(text).strangers}`,
  {
    Frame1Ball2: 'frame # ball #; 1,2; frame,ball; 0',
    '2nd Game': '# game; 2; game; 0',
    'Game II': 'game #; 2; game; 0',
    'Game B': 'game #; 2; game; 0',
    'B Game': 'b game; ; game; 1',
    'Game E': 'game e; ; game; 1',
    第三局: '第 # 局; 3; game; 0',
    "Bowler's Name": 'bowler name; ; bowler,name; 0',
    'Game(s)': 'game; ; game; 0',
    ÉQUIPE: 'equipe; ; team; 0',
    gamescore: 'gamescore; ; game,score; 0',
    pinsum: 'pinsum; ; ; 1',
    [`Game ${'x'.repeat(200)}`]: 'prose; ; ; 1',
  },
);

table('a line', (text) => Object.values(line(text)).join(' / '), {
  '- Ada 181': 'Ada / 181',
  '12. Ada 181': 'Ada / 181',
  '3 Ada 181': 'Ada / 181',
  '## **Ada**': 'Ada / ',
  '* 181': ' / 181',
  '1) X 7/ 9-': ' / X 7/ 9-',
  '81 XX 7/ 9-': ' / 81 XX 7/ 9-',
  'Ada (Game 2): 181': 'Ada / 181',
  'Ada week 3 181': 'Ada / 181',
  'Tom Week 45 181': 'Tom Week / 45 181',
  'Week 45 181': ' / 181',
  'Player 2 181': 'Player 2 / 181',
  'Tom Player 2 181': 'Tom Player / 2 181',
  'Score: 181': ' / 181',
  'Bowler: Ada': 'Ada / ',
  'Bowler: 181': 'Bowler / 181',
  'Coach: Ada': 'Coach / Ada',
  'Ada = [181 168]': 'Ada / 181 168',
  'Ada X': 'Ada / X',
  'Ada F 181 168': 'Ada F / 181 168',
  'Ada: 181 Bo: 136': ' / ',
  ',,7,Ada,Lee,181,,168,,': 'Ada Lee / 181,,168',
  'Ada 150,160': 'Ada / 150,160',
  'Ada 15,160': 'Ada 15 / 160',
  'Lee,Ada:,181': 'Lee, Ada / 181',
  '1/2/26,Ada,7:30,181,paid,www.example.org': 'Ada / 181',
  'Ada,181,lane 12': 'Ada / 181,lane 12',
  'Ada,absent': 'Ada / absent',
  '181,paid': ' / 181',
});

table('the totals on a line', (text) => totalsOf(line(text)).join(), {
  'Ada 181-168/99': '181,168,99',
  'Ada 99-168': '99,168',
  'Ada: 181 + 168 = 349 pins': '181,168,349',
  'Ada: 181 1OO #REF!': '181,1OO,#REF!',
  'Ada: 181 - - NA': '181,-,-,NA',
  'Ada: 181 well': '181,well',
  'Ada: 181 well done': '',
  'Ada: - -': '',
});

table('a line of a game', (text) => cellsOfLine([text], { holds: 'game' }).join('|'), {
  [`Ada: ${MARKS[0]} -> 180`]: `Ada|${MARKS[0]}|180`,
  [`Ada: ${MARKS[0]} (180)`]: `Ada|${MARKS[0]}|180`,
  [`Ada: ${SOLID} 300`]: `Ada|${SOLID}|300`,
  'Ada: X 7/ 9- => 45': 'Ada|X 7/ 9-|45',
  'Ada: X X X X X X X X X 191': 'Ada|X X X X X X X X X 191',
  'Ada: 11': 'Ada||11',
  'Ada: 10': 'Ada|10',
  'Lane: 12': '',
  'Ada: well done': '',
  '181': '',
});

table(
  'a line of three totals',
  (text) => cellsOfLine([text], { holds: 'totals', count: 3 }).join('|'),
  {
    'Ada 181': 'Ada|||181',
    'Ada 181 168 187': 'Ada|181|168|187',
    'Ada 181 168 187 150': 'Ada|181 168|187|150',
    'Ada: X 7/ 9-': 'Ada|X 7/ 9-',
  },
);

table('the roles in a row', (text) => rolesIn(text.split(',')), {
  'Ada,Bo': 0,
  'Name,Foo': 1,
  'Name,Score,Total,Avg,Games,Frame': 6,
  'Player Score': 1,
  'M1,M2,Foo': 2,
  'Name,1,2': 2,
  'Points,1,2': 0,
  'Player 3,1,2': 1,
  '1,2,3,4,5,6,7,8,9': 2,
  '1,2,3,4,5,6,7,8': 0,
  '1,1,2,2,3,4,5,6,7,8,9': 0,
});

table(
  'a header over five columns of values',
  (text) => covers(text.split(','), [rowOf('Ada,90,91,92,93,94')]),
  {
    ',a1,a2,a3': true,
    'Name,a1,a2': false,
    'Name,abs,-,abs,a1,a2': false,
  },
);

table(
  'a header of two rows',
  (text) => headingsOf(...text.split(' under ').map((row) => row.split(','))).join(),
  {
    'Name,Pins,Pins under ,Game 1,Game 2': 'Name,Game 1 Pins,Game 2 Pins',
    ',1,2,1,2 under Name,1,,2,,Total': 'Name,1 1,1 2,2 1,2 2,Total',
    ',G1,G1 under Owls,Elm game,Opponent': ',G1,Opponent G1',
    'G1,G2 under Week 1,Week 2': 'G1,G2',
    'G1,G1 under Week 1': 'G1,G1',
  },
);

table("a heading's rank as a game's total", (text) => rankAsTotal(labelOf(text)), {
  Scratch: 0,
  Score: 1,
  'Total Score': 2,
  'Frame 10 Score': 2.5,
  Total: 3,
  Pins: 4,
  Game: 4,
  Points: 5,
  'Elm Score': 11,
  'Singles Score': 1,
  'Elm Points': Infinity,
  'Score 1': Infinity,
  'Frame 9 Score': Infinity,
  'Frame 10': Infinity,
  'Team Score': Infinity,
  Elm: Infinity,
});

table(
  'a column that counts games',
  (text) => countsGames(columnsOf([text.split(',')[0]], [text.split(',').slice(1)], 1)[0]),
  {
    'Game,1': true,
    'Spiel Nr,1': true,
    ',Game 1': true,
    'Game,181': false,
    'Game 1,1': false,
    'Elm Game,1': false,
    'Notes,Game 1': false,
    ',Game': false,
  },
);

test('a list of columns is cut short', () => {
  const columns = columnsOf(['A', '', 'x'.repeat(50)], [], 14);
  expect(listOf(columns.slice(0, 3), 'or')).toBe(`"A", column 2 or "${'x'.repeat(40)}"`);
  expect(listOf(columns)).toMatch(/, column 12 and 2 more$/);
});

test("a cell is trimmed text, without a spreadsheet's apostrophe", () =>
  expect(
    new Rows([[" '-5 ", "'t Hart", ' ', 7, null, {}], 'text'])
      .sample(() => false)
      .map((row) => row.cells),
  ).toEqual([['-5', "'t Hart", '', '7', '', ''], ['text']]));
