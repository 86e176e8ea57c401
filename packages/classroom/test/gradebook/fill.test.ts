import { expect, test } from 'vitest';
import { filling } from './filling.ts';

const ada = (cell, options, points = 3) =>
  filling(`Name,Lab\nAda,${cell}`, [{ name: 'Ada', points }], { outOf: 20, ...options });

test.each(['', ' ', '-', 'Needs Grading', 'needs marking', 'In Progress'])('%j is empty', (cell) =>
  expect(ada(cell)).toMatchObject({ cells: ['15'], stderr: 'Marks written: 1 of 1.' }),
);

test.each(['0', '12.5', 'N/A', 'see me', 'Needs Grading(8.00)'])("%j is the teacher's", (cell) => {
  expect(ada(cell).cells).toEqual([cell]);
  expect(ada(cell).stderr).toContain(`--overwrite replaces them):\n  Ada: "${cell}", not 15`);
  expect(ada(cell, { overwrite: true })).toMatchObject({
    cells: ['15'],
    stderr: `Marks written: 1 of 1.\nReplaced:\n  Ada: 15, was "${cell}"`,
  });
});

test.each(['EX', 'ex', 'Excused', 'Exempt'])('%j is always kept', (cell) =>
  expect(ada(cell, { overwrite: true })).toMatchObject({
    cells: [cell],
    stderr: 'Marks written: 0 of 1.\nExcused, and kept so:\n  Ada',
  }),
);

test.each(['', '-', '9'])('no mark leaves %j as it was', (cell) =>
  expect(ada(cell, { overwrite: true }, null)).toMatchObject({
    cells: [cell],
    stderr: expect.stringMatching(/0 of 1\.\nNo mark.*\n {2}Ada$/),
  }),
);

test('a 0 that was earned is written', () => expect(ada('', {}, 0).cells).toEqual(['0']));

test('those left over on either side are named, and the points are nobody', () => {
  const csv = 'Student,Lab\n,Muted\nPoints Possible,8\n"Byron, Ada",4\n';
  const students = [{ name: 'bo\x1b[2J' }, { name: 'Points Possible' }];
  expect(filling(csv, students, { overwrite: true })).toMatchObject({
    csv,
    stderr: expect.stringMatching(
      /no one row.*\n {2}bo: 6\n {2}Points Possible: 6\nRows with no submission.*\n {2}Byron, Ada$/,
    ),
  });
});
