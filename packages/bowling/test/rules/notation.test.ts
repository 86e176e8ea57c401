import * as bowling from '@lab/bowling';
import { games } from '@lab/bowling/arbitraries';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { codeOf, errorOf } from '../../../../checks/refusal.ts';
import { TENTHS } from '../plain.ts';

const { formatGame, isOver, newGame, parseGame, score, scorecard } = bowling;
const NINE = '-- '.repeat(9);

test.each([
  'X X X 72 S8/ F9 X 7/ 9- XX8',
  'x x x 72 (8)/ f9 x 7/ 9g xx8',
  'X,X,X,72,⑧2,F9,X,73,90,XX8',
  'X|X|X|72|S8/|F9|X|7/|9-|X||X8',
  'X\tX\tX\t72\ts8/\tF9\tX\t7/\t9–\tX\tX\t8\n',
  'XXX72S8/F9X7/9-XX8',
  'XXX72(8)/F9X7/9-X||X8',
  '10 10 10 7 2 S8 2 F 9 10 7 3 9 0 10 10 8',
  'X, X, X, 7, 2, (8), /, F, 9, X, 7, /, 9, -, X, X, 8',
])("%j is the federation's sample", (text) => {
  const game = parseGame(text);
  expect(formatGame(game)).toBe('X X X 72 S8/ F9 X 7/ 9- XX8');
  expect(score(game)).toBe(180);
});

test.each([
  ['', []],
  ['-/ 34', [13, 20]],
  ['5/ X 6-', [20, 36, 42]],
  ['55 X 6', [20]],
])('%j has running totals %j', (text, totals) => {
  const { frames } = scorecard(parseGame(text));
  expect(frames.flatMap((frame) => frame.runningTotal ?? [])).toEqual(totals);
});

test.each([
  ['7/-', true],
  ['9-||', true],
  ['X5', false],
  ['7/', false],
])('a tenth of %s is finished: %s', (tenth, over) => {
  expect(isOver(parseGame(NINE + tenth))).toBe(over);
});

test.each([
  [`${NINE}X56`, 'too-many-pins', 10],
  [`${NINE}X6X`, 'invalid-notation', 10],
  [`${NINE}34X`, 'game-over', 10],
  [`${NINE}XX/`, 'invalid-notation', 10],
  [`${NINE}-X5`, 'invalid-notation', 10],
  [`${NINE}X10`, 'invalid-notation', 10],
  ['X 10 7/', 'invalid-notation', 2],
  ['X8107', 'invalid-notation', 2],
  ['X S10', 'invalid-notation', 2],
  ['X 3 45', 'invalid-notation', 2],
  ['X 345 6', 'invalid-notation', 2],
  [`${'X '.repeat(8)}X72`, 'invalid-notation', 9],
  [`${'X|'.repeat(9)}|81`, 'invalid-notation', 10],
  ['X S9/', 'invalid-move', 2],
  ['X X 7?', 'invalid-notation', 3],
  [300, 'invalid-notation', 1],
])('%j is refused as %s in frame %i', (text, code, frame) => {
  const error = errorOf(() => parseGame(text));
  expect(error.code).toBe(code);
  expect(error.message).toMatch(new RegExp(`^Frame ${frame}\\b`));
});

test('the digits 10 get a suggestion', () => {
  expect(errorOf(() => parseGame('7/ 10')).message).toMatch(/X.*1-/);
});

test('current-frame games have no fill balls', () => {
  const options = { scoring: 'current-frame' };
  expect(score(parseGame('X'.repeat(10), options))).toBe(300);
  expect(codeOf(() => parseGame('X'.repeat(11), options))).toBe('game-over');
});

test('exactly the 241 legal tenth frames can be written', () => {
  const marks = ['', ...'X/-123456789'];
  const texts = marks.flatMap((a) =>
    marks.flatMap((b) => marks.flatMap((c) => marks.map((d) => a + b + c + d))),
  );
  const tenths = [...new Set(texts)]
    .filter((text) => !errorOf(() => score(parseGame(NINE + text))))
    .map((text) => String(parseGame(NINE + text).rolls.slice(18)));
  expect(new Set(tenths)).toEqual(new Set(TENTHS.map(String)));
});

test('notation round-trips, with or without its spaces', () => {
  const law = fc.property(fc.oneof(games(), games({ scoring: 'current-frame' })), (game) => {
    const text = formatGame(game);
    for (const spelling of [text, text.replaceAll(' ', ''), text.toLowerCase()]) {
      expect(parseGame(spelling, { scoring: game.scoring })).toEqual(game);
    }
  });
  fc.assert(law, { numRuns: 1000 });
});

test('any text is a legal game, or is refused with a code and a frame', () => {
  const unit = fc.constantFrom(...'XXX//--0115789FGS()⑧    ,||');
  const law = fc.property(fc.oneof(fc.string({ unit }), fc.string({ unit: 'binary' })), (text) => {
    const error = errorOf(() => parseGame(text));
    if (error)
      expect(error).toMatchObject({
        name: 'BowlingError',
        message: expect.stringMatching(/^Frame \d/),
      });
    else expect(newGame(parseGame(text))).toEqual(parseGame(text));
  });
  fc.assert(law, { numRuns: 3000 });
});

test.each([
  [`${'0 '.repeat(18)}10 11`, 'Frame 10: "11" is not a ball'],
  ['10 7 3 9 O0 4 4', 'Frame 3: "O0" is not a ball'],
  ['12, 0, 3, 4', 'Frame 1: "12" is not a ball'],
  ['7 7 0 0 11', 'Frame 1: 7 pins is too many'],
  ['X 7/ 9 X 81', 'Frame 3: a second ball is missing'],
])('the fault in %s is blamed where it is', (text, message) => {
  expect(() => parseGame(text)).toThrow(message);
});
