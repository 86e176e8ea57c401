import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BALLS, MARKS, read, ROLLS, SLOTS } from '../examples.ts';

describe('a faulty row is reported, and the rest are scored', () => {
  const good = {
    balls: [`name,${BALLS}`, `Al,${SLOTS[0]}`],
    frames: ['name,1,2,3,4,5,6,7,8,9,10', `Al,${MARKS[0].replaceAll(' ', ',')}`],
    column: ['name,marks', `Al,${MARKS[0]}`],
    lines: ['League night', `Al: ${MARKS[0]}`],
    flat: ['League night', `Al,${ROLLS[0]}`],
    totals: ['name,score', 'Al,180'],
  };

  test.each([
    ['balls', `Bo,${SLOTS[0].replace('10,,', '10,3,')}`, 'too-many-pins'],
    ['balls', `Bo,${SLOTS[0].slice(0, -1)}`, 'unfinished'],
    ['balls', `Bo,${SLOTS[0].replace('7,2', ',2')}`, 'unfinished'],
    ['balls', `Bo,${SLOTS[1].replace('2,8,10,', '2,8,1O,')}`, 'invalid-notation'],
    ['balls', `Bo,${'1,'.repeat(20)}1`, 'game-over'],
    ['balls', `Bo,1,${SLOTS[0]}`, 'invalid-row'],
    ['frames', 'Bo,X,X,,X,X,X,X,X,X,72', 'unfinished'],
    ['frames', 'Bo,X,X,7,X,X,X,X,X,X,72', 'invalid-notation'],
    ['frames', 'Bo,X,X,X X,X,X,X,X,X,X,X', 'invalid-notation'],
    ['column', 'Bo,X 7/ 99', 'too-many-pins'],
    ['column', 'Player 2,rained off', 'invalid-notation'],
    ['lines', 'Bo: X 7/', 'unfinished'],
    ['lines', 'Bo: XXXXXXQXXXXX', 'invalid-notation'],
    ['flat', `Bo,${ROLLS[1].replace('0,9', '09')}`, 'invalid-notation'],
    ['flat', `Bo,${ROLLS[1].replace('0,9', '0,,9')}`, 'invalid-notation'],
    ['flat', `Bo,${ROLLS[1]},3`, 'game-over'],
    ['flat', 'Bo,7', 'unfinished'],
    ['totals', 'Bo,301', 'invalid-total'],
    ['totals', 'Bo,14.5', 'invalid-total'],
    ['totals', 'Bo,1 80', 'invalid-total'],
    ['totals', 'Bo,1,80', 'invalid-row'],
  ])('%s: %s', (layout, row, code) => {
    const [first, game] = good[layout];
    expect(read([first, game, '', row, game])).toEqual({
      games: ['Al 180', 'Al 180'],
      problems: [`4 ${code}`],
    });
  });
});

test('a bad total loses that cell alone, and a wrong one loses nothing', () => {
  expect(read(['Bowler,Game1,Game2', 'Al,1OO,99'])).toEqual({
    games: ['Al 99'],
    problems: ['2 invalid-total'],
  });
  expect(read([`name,total,score,${BALLS}`, `Al,180,181,${SLOTS[0]}`])).toEqual({
    games: ['Al 180'],
    problems: ['2 total-mismatch'],
  });
});

test('a typo in a row of balls never passes unnoticed as another total', () => {
  const row = `Al,180,${SLOTS[0]}`;
  const typo = fc.tuple(
    fc.integer({ min: 7, max: row.length }),
    fc.nat(1),
    fc.constantFrom('', ...',0159X/ o'),
  );
  fc.assert(
    fc.property(typo, ([at, cut, added]) => {
      const { games, problems } = read([
        `name,score,${BALLS}`,
        row.slice(0, at) + added + row.slice(at + cut),
      ]);
      expect(problems.length > 0 || games.join() === 'Al 180').toBe(true);
    }),
  );
});

test("a spreadsheet's error is a problem, and its decimal points are none", () => {
  expect(read(['Name,Score', 'Al,#DIV/0!', 'Bo,99.0'])).toEqual({
    games: ['Bo 99'],
    problems: ['2 invalid-total'],
  });
  const sheet = ['Name,1,2,3,4,5,6,7,8,9,10', `Al,${MARKS[0].replaceAll(' ', ',')}`];
  expect(read(sheet.map((row) => row.replace(/(?<=,)\d+(?=,|$)/g, '$&.0')))).toEqual({
    games: ['Al 180'],
    problems: [],
  });
});
