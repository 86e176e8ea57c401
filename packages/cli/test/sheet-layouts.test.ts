import { describe, expect, test } from 'vitest';
import { ballHeadings, BALLS, MARKS, read, ROLLS, SLOTS } from './sheets.ts';

const NAMES = ['Šárka O’Neil', 'Bo'];
const CLEAN = { games: [`${NAMES[0]} 180`, 'Bo 122'], problems: [] };
const rows = (write) => NAMES.map((name, game) => write(name, game));
const frames = (game) => MARKS[game].replaceAll(' ', ',');
const TEN = '1,2,3,4,5,6,7,8,9,10';

const SHEETS = {
  'ball columns': [
    `Team Name,Bowler Name,${BALLS}`,
    ...rows((name, game) => `Owls,${name},${SLOTS[game]}`),
  ],
  'balls as marks': [
    `${ballHeadings((frame, ball) => `Frame ${frame} Roll ${ball}`)},Player,Score`,
    `X,-,X,0,X,,7,2,S8,/,F,9,X,,7,/,9,,X,X,8,${NAMES[0]},180`,
    `${SLOTS[1].replace(/\d+/g, '$&.0')},Bo,122.0`,
  ],
  'a bowler for each ball': [
    ['Bowler', '', 'Pins']
      .map((end) => ballHeadings((f, b) => `Frame${f}Ball${b}${end}`))
      .join(','),
    ...rows((name, game) => `${`${name},`.repeat(21)}${SLOTS[game]},1023`),
  ],
  'frame columns': [
    `Name,${TEN},Total`,
    ...rows((name, game) => `${name},${frames(game)},${[180, 122][game]}`),
  ],
  'a notation column': [
    'Date,Player,Wurf',
    ...rows((name, game) => `1/2/26,${name},${MARKS[game]}`),
  ],
  'notation lines': rows((name, game) => `${name}: ${MARKS[game]}`),
  'notation lines with commas': rows((name, game) => `${name}: ${frames(game)}`),
  'notation with no colon': rows((name, game) => `${name} ${MARKS[game]}`),
  'notation with no spaces': rows((name, game) => `${name},${MARKS[game].replaceAll(' ', '')}`),
  'flat rolls': rows((name, game) => `${name},${ROLLS[game]}`),
  'flat rolls after a colon': rows((name, game) => `${name}: ${ROLLS[game]}`),
  scores: ['First Name,Last Name,Opponent Score,Score', 'Šárka,O’Neil,1,180', 'Bo,,2,122'],
  series: [
    'Bowler,Game1,Game2,Game3,Total',
    `${NAMES[0]},180,-,NA,180`,
    'Bo,,,122,122',
    'Average,180,,122',
  ],
};

const WINDOWS_1252 = { Š: '\x8a', '’': '\x92' };
const text = (lines) => lines.join('\n');
const padded = (lines) => lines.map((line) => line + ','.repeat(70 - line.split(',').length));

const SAVES = {
  'as it is': text,
  semicolons: (lines) => text(lines).replaceAll(',', ';'),
  tabs: (lines) => text(lines).replaceAll(',', '\t'),
  'spaces after commas': (lines) => text(lines).replaceAll(',', ', '),
  'quoted cells': (lines) => lines.map((line) => `"${line.replaceAll(',', '","')}"`),
  'CRLF and a BOM': (lines) => `\ufeff${lines.join('\r\n')}\r\n`,
  CR: (lines) => lines.join('\r'),
  'empty rows': (lines) => lines.flatMap((line) => ['', line, ',,']),
  'a title': (lines) => ['Friday league, week 12', 'Date: 12/25/26', ...lines],
  'a padded title that could be a header': (lines) => padded(['Score', ...lines]),
  'decomposed accents': (lines) => text(lines).normalize('NFD'),
  'UTF-16': (lines) => Buffer.from(`\ufeff${text(lines)}`, 'utf16le'),
  'UTF-16, big-endian': (lines) => Buffer.from(`\ufeff${text(lines)}`, 'utf16le').swap16(),
  'Windows-1252': (lines) =>
    Buffer.from(
      text(lines).replace(/[Š’]/g, (c) => WINDOWS_1252[c]),
      'latin1',
    ),
};

describe.each(Object.entries(SHEETS))('%s', (_, lines) => {
  test.each(Object.entries(SAVES))('%s', async (_, save) => {
    expect(await read(save(lines))).toEqual(CLEAN);
  });

  test('in capitals', async () => {
    const { games } = await read(text(lines).toUpperCase());
    expect(games).toEqual(CLEAN.games.map((game) => game.toUpperCase()));
  });

  test('twice over, header and all', async () => {
    expect(await read([...lines, ...lines])).toEqual({
      games: [...CLEAN.games, ...CLEAN.games],
      problems: [],
    });
  });
});

test('a subtitle or a footer does not replace the header, but another header does', async () => {
  const sheet = [
    `Name,${TEN}`,
    'Game 1',
    `Al,${frames(0)}`,
    'Total,180',
    `Bo,${frames(1)}`,
    'Score,Name',
    '99,Cy',
  ];
  expect(await read(sheet)).toEqual({ games: ['Al 180', 'Bo 122', 'Cy 99'], problems: [] });
});

test('a game is nameless when bowlers share it', async () => {
  const header = `${BALLS},${ballHeadings((f, b) => `Frame${f}Ball${b}Bowler`)}`;
  expect((await read([header, `${SLOTS[0]},Al,Al,Bo`])).games).toEqual(['null 180']);
  expect((await read(['Bowler 1,Bowler 2,Score', 'Al,Bo,99'])).games).toEqual(['null 99']);
});

test('a row of ball columns may have only a total, or nothing', async () => {
  const dashes = ',-'.repeat(21);
  const sheet = [`name,score,${BALLS}`, 'Al,141', 'Bo', `Cy,-${dashes}`, `Di,0${dashes}`];
  expect(await read(sheet)).toEqual({ games: ['Al 141', 'Di 0'], problems: [] });
});

test('rolls that count up are not a header', async () => {
  const sheet = ['Al,1,2,3,4,5,0,6,0,7,0,8,0,9,0,10,0,0,0,0', `Bo,${ROLLS[1]}`];
  expect(await read(sheet)).toEqual({ games: ['Al 55', 'Bo 122'], problems: [] });
});
