import * as cells from '../../src/sheets/cells.ts';
import { MARKS } from './examples.ts';
import { questions, table } from './answers.ts';

const SOLID = MARKS[0].replaceAll(' ', '');

questions({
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
});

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
