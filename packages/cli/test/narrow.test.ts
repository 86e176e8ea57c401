import { join } from 'node:path';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { printColumns } from '../src/terminal/columns.ts';
import { file } from './folder.ts';
import { lab, lines } from './lab.ts';

const SEASON = join(import.meta.dirname, 'samples/league/season.csv');
const LONG = '山田太郎'.repeat(6);
const GAME = `${'X '.repeat(8)}S8/ S7/S8`;
const SHEET = file('sheet.csv', lines('Name,Game 1,Game 2', `${LONG},${GAME},${GAME}`));
const widest = (text) => Math.max(...text.split('\n').map((line) => stringWidth(line)));
const figuresIn = (text) => new Set(text.match(/\d+(\.\d+)?/g));

test.each([
  ['the single card', 'bowling --card --echo', lines('Al', 'X', '?', `${'X '.repeat(11)}done`)],
  ['the lane card', `bowling --players Bo,${LONG}`, `${'X '.repeat(16)}S8/ X S7/S8 ? q`],
  ["score's table", `bowling score ${SHEET} --card --handicap 90/220`, ''],
  ['the weekly sheet', `bowling league ${SEASON} --handicap 90/220`, ''],
  ["Pig's contest", 'pig match hold000000000020 hold000000000005 --goal 30', ''],
  ["Entrap's contest", 'entrap match random random --games 2 --seed 1', ''],
])('%s fits 50 columns, and loses no figure', async (_, args, input) => {
  const withoutPrompts = ({ stdout }) => stdout.replace(/^(Enter|.*, roll).*$/gm, '');
  const piped = withoutPrompts(await lab(args, input));
  const narrow = withoutPrompts(await lab(args, input, { columns: 50 }));
  expect(figuresIn(piped).size).toBeGreaterThan(2);
  expect(figuresIn(narrow)).toEqual(figuresIn(piped));
  expect(widest(narrow)).toBeLessThanOrEqual(50);
});

test.each([30, 44, 100])(
  "Pig's chart for a goal of %i fits 50 columns, with its legend below",
  async (goal) => {
    const { stdout } = await lab(`pig chart --goal ${goal}`, '', { columns: 50 });
    expect(widest(stdout)).toBeLessThanOrEqual(50);
    expect(stdout).toMatch(/Opponent's score\n\nHold at turn total\n/);
  },
);

test('a table that is too wide comes in parts, each with the names', async () => {
  let text = '';
  const terminal = { columns: 24, paint: (_, plain) => plain, print: (more) => (text += more) };
  const columns = ['#', 'Name', 'Games', 'Pinfall', 'Average'].map((heading, at) => [
    heading,
    (row) => row[at],
  ]);
  await printColumns(terminal, [[1, 'Ada', 3, 536, 178]], columns, [1]);
  expect(text).toBe(
    lines(
      '#  Name  Games  Pinfall',
      '1  Ada       3      536',
      '',
      '#  Name  Average',
      '1  Ada       178',
    ),
  );
});
