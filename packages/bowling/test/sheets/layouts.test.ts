import { describe, expect, test } from 'vitest';
import { ballHeadings, BALLS, read, ROLLS, SLOTS } from './examples.ts';
import { CLEAN, frames, SHEETS, TEN } from './layouts.ts';

const padded = (lines) => lines.map((line) => line + ','.repeat(70 - line.split(',').length));
const renamed = (text) => text.replaceAll('Šárka', 'Zoë').replace(/\bBo\b/g, 'Cy');

const CHANGES = {
  'as it is': (lines) => lines,
  'spaces after commas': (lines) => lines.map((line) => line.replaceAll(',', ', ')),
  'empty rows': (lines) => lines.flatMap((line) => ['', line, ',,']),
  'a title': (lines) => ['Friday league, week 12', 'Date: 12/25/26', ...lines],
  'a padded title that could be a header': (lines) => padded(['Score', ...lines]),
  'decomposed accents': (lines) => lines.map((line) => line.normalize('NFD')),
};

describe.each(Object.entries(SHEETS))('%s', (_, lines) => {
  test.each(Object.entries(CHANGES))('%s', (_, change) => {
    expect(read(change(lines))).toEqual(CLEAN);
  });

  test('in capitals', () => {
    const { games } = read(lines.map((line) => line.toUpperCase()));
    expect(games).toEqual(CLEAN.games.map((game) => game.toUpperCase()));
  });

  test('again for other bowlers, header and all', () => {
    expect(read([...lines, ...lines.map(renamed)])).toEqual({
      games: [...CLEAN.games, ...CLEAN.games.map(renamed)],
      problems: [],
    });
  });

  test('twice over, it is a copy if a header makes it a second table', () => {
    const hasHeader = lines.length > CLEAN.games.length;
    expect(read([...lines, ...lines])).toEqual({
      games: hasHeader ? CLEAN.games : [...CLEAN.games, ...CLEAN.games],
      problems: [],
    });
  });
});

test('a subtitle or a footer does not replace the header, but another header does', () => {
  const sheet = [
    `Name,${TEN}`,
    'Game 1',
    `Al,${frames(0)}`,
    'Total,180',
    `Bo,${frames(1)}`,
    'Score,Name',
    '99,Cy',
  ];
  expect(read(sheet)).toEqual({ games: ['Al 180', 'Bo 122', 'Cy 99'], problems: [] });
});

test('a game is nameless when bowlers share it', () => {
  const header = `${BALLS},${ballHeadings((f, b) => `Frame${f}Ball${b}Bowler`)}`;
  expect(read([header, `${SLOTS[0]},Al,Al,Bo`]).games).toEqual(['null 180']);
  expect(read(['Bowler 1,Bowler 2,Score', 'Al,Bo,99']).games).toEqual(['null 99']);
});

test('a row of ball columns may have only a total, or nothing', () => {
  const dashes = ',-'.repeat(21);
  const sheet = [`name,score,${BALLS}`, 'Al,141', 'Bo', `Cy,-${dashes}`, `Di,0${dashes}`];
  expect(read(sheet)).toEqual({ games: ['Al 141', 'Di 0'], problems: [] });
});

test('rolls that count up are not a header', () => {
  const sheet = ['Al,1,2,3,4,5,0,6,0,7,0,8,0,9,0,10,0,0,0,0', `Bo,${ROLLS[1]}`];
  expect(read(sheet)).toEqual({ games: ['Al 55', 'Bo 122'], problems: [] });
});
