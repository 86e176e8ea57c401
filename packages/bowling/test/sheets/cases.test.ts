// Rows that are easy to misread without a fault showing.
import { readSheet } from '@lab/bowling/sheets';
import { expect, test } from 'vitest';
import { read, readRows } from './examples.ts';

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const named = (name, totals) => totals.map((total) => `${name} ${total}`);

test('several families of games on a row all count', () => {
  const sheet = [
    'Name,Team G1,Team G2,Doubles G1,Doubles G2,Singles G1,Singles G2',
    'Ada,181,168,187,150,162,199',
    'Bo,136,144,155,171,128,140',
  ];
  expect(read(sheet)).toEqual({
    games: [
      ...named('Ada', [181, 168, 187, 150, 162, 199]),
      ...named('Bo', [136, 144, 155, 171, 128, 140]),
    ],
    problems: [],
  });
});

test.each([11, 12, 21, 36, 108])('games under the bare numbers 1 to %i all count', (count) => {
  const [ada, bo] = [37, 53].map((step) => upTo(count).map((game) => 110 + ((game * step) % 127)));
  expect(
    readRows([
      ['Name', ...upTo(count)],
      ['Ada', ...ada],
      ['Bo', ...bo],
    ]),
  ).toEqual({ games: [...named('Ada', ada), ...named('Bo', bo)], problems: [] });
});

test('each numbered player has the pins of their number', () => {
  expect(read(['Player 1,Pins 1,Player 2,Pins 2', 'Ada,181,Bo,136', 'Cy,201,Di,150'])).toEqual({
    games: ['Ada 181', 'Bo 136', 'Cy 201', 'Di 150'],
    problems: [],
  });
});

const ERRORS = ['#REF!', '#N/A', '#DIV/0!', '#VALUE!', '#NAME?', '#UNCALCULATED!'];

test.each(ERRORS)('%s for a name is a problem, and not the bowler above', (error) => {
  expect(read(['Bowler,G1,G2', 'Ada,181,168', `${error},136,144`, 'Cy,201,177'])).toEqual({
    games: ['Ada 181', 'Ada 168', 'Cy 201', 'Cy 177'],
    problems: [expect.stringMatching(/^3 /)],
  });
});

test.each(ERRORS)('%s for a game is a problem, and no absence', (error) => {
  expect(read(['Bowler,G1,G2', `Ada,181,${error}`, 'Bo,136,144'])).toEqual({
    games: ['Ada 181', 'Bo 136', 'Bo 144'],
    problems: ['2 invalid-total'],
  });
  expect(read(['Bowler,Score', 'Ada,181', `Bo,${error}`, 'Cy,201'])).toEqual({
    games: ['Ada 181', 'Cy 201'],
    problems: ['3 invalid-total'],
  });
});

test('a ball to each row is checked against its running totals', () => {
  const sheet = (last) => [
    ['Player', 'Frame', 'Ball', 'Pins', 'Running total'],
    ...upTo(10).flatMap((frame) => [
      ['Ada', frame, 1, 7, ''],
      ['Ada', frame, 2, 2, frame === 10 ? last : 9 * frame],
    ]),
  ];
  expect(readRows(sheet(90))).toEqual({ games: ['Ada 90'], problems: [] });
  expect(readRows(sheet(95))).toEqual({
    games: ['Ada 90'],
    problems: [expect.stringMatching(/ total-mismatch$/)],
  });
});

test('fill balls written as frames 11 and 12 belong to the one game', () => {
  const sheet = [
    'Player,Frame,Roll 1,Roll 2',
    ...upTo(12).map((frame) => `Ada,${frame},10,`),
    ...upTo(10).map((frame) => `Bo,${frame},9,1`),
    'Bo,11,9,',
    ...upTo(10).map((frame) => `Cy,${frame},10,`),
    'Cy,11,7,2',
  ];
  expect(read(sheet)).toEqual({ games: ['Ada 300', 'Bo 190', 'Cy 286'], problems: [] });
});

test('one row and then ten million empty ones give that row', () => {
  function* rows() {
    yield* [
      ['Name', 'Score'],
      ['Ada', 181],
    ];
    for (let count = 0; count < 1e7; count++) yield [];
  }
  expect(readRows(rows())).toEqual({ games: ['Ada 181'], problems: [] });
});

test("a refusal names the library's options, and no flags", () => {
  const readings = readSheet([
    ['Foo', 'Bar', 'Baz'],
    ['Ada', 180, 45],
    ['Bo', 122, 170],
  ]);
  const { message } = [...readings].find(({ kind }) => kind === 'problem');
  expect(message).toContain('`gameColumns`');
  expect(message).not.toContain('--');
});
