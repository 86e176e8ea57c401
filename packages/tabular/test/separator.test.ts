import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellsOf } from './read.ts';

/** RFC 4180, quoting only where it must. */
const written = (rows, separator) =>
  rows
    .map((cells) =>
      cells
        .map((cell) =>
          cell.includes(separator) || /["\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell,
        )
        .join(separator),
    )
    .join('\n');

describe('the separator', () => {
  test.each([
    ['Al,X|7/|9-|X|-8', ['Al', 'X|7/|9-|X|-8']],
    ['Al: X|7/|9-|XX', ['Al: X|7/|9-|XX']],
    ['Name|Score\nAl|99', ['Al', '99']],
    ['Name|G1|G2\nAl|99|120', ['Al', '99', '120']],
    ['Kim | 150\nLu | 120', ['Lu ', ' 120']],
    ['Al: GG|7/|9-', ['Al: GG|7/|9-']],
    ['Lee, Al;99\nRoy, Bo;98', ['Roy, Bo', '98']],
    ['Al,99,good; fine\nBo,98,late; tired', ['Bo', '98', 'late; tired']],
    ['Name,Score,Notes; misc\nAl,99,good; fine', ['Al', '99', 'good; fine']],
    ['League, week 3\nName;Score\nLee, Al;99', ['Lee, Al', '99']],
    [
      'May, 2026\nOwls, away\nName; Score; Note\nAl; 99; a, b\nBo; 98; c, d; e',
      ['Bo', ' 98', ' c, d', ' e'],
    ],
    ['Owls;Cats\nMon;Tue\nName,Score\nAl,99\nBo,98', ['Bo', '98']],
  ])('of %j', async (text, last) => {
    expect((await cellsOf(text)).at(-1)).toEqual(last);
  });

  test('is not changed by a column of notes', async () => {
    const piece = fc.constantFrom(
      'late',
      'lane',
      '7',
      '12',
      ',',
      ', ',
      ';',
      '; ',
      '|',
      ' | ',
      '\n',
      '"',
      ' ',
    );
    const note = fc.array(piece, { maxLength: 12 }).map((pieces) => `a${pieces.join('')}z`);
    const table = fc.record({
      separator: fc.constantFrom(',', ';', '\t', '|'),
      titles: fc.shuffledSubarray(['Friday league', 'March 3, 2026', 'Owls, away', 'Lanes 1; 2']),
      // The same note throughout is as regular as the true separator.
      notes: fc.oneof(
        fc.array(note, { minLength: 1 }),
        note.map((text) => new Array(9).fill(text)),
      ),
      column: fc.nat(2),
      isRagged: fc.boolean(),
    });
    await fc.assert(
      fc.asyncProperty(table, async ({ separator, titles, notes, column, isRagged }) => {
        const rows = ['Notes', ...notes].map((text, at) => {
          const cells = at === 0 ? ['Name', 'Game 1', 'Game 2'] : ['Al', '180', '99'];
          if (isRagged && at % 2 === 1) cells.pop();
          return cells.toSpliced(column, 0, text);
        });
        const text = [...titles, written(rows, separator)].join('\n');
        expect((await cellsOf(text)).slice(titles.length)).toEqual(rows);
      }),
      { numRuns: 1000 },
    );
  });
});
