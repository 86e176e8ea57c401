import { expect, test } from 'vitest';
import { filling } from './filling.ts';

const ADA = [{ name: 'Ada Byron' }];
const canvas = (points) =>
  `Student,ID,Lab (7)\n,,Manual Posting\n    Points Possible,,"${points}"\n"Byron, Ada",1,`;
const headed = (heading) => `Name,"${heading}"\nAda Byron,`;
const worksheet = (heading, cell) =>
  `Identifier,Full name,Lab,${heading}\nParticipant 1,Ada Byron,,"${cell}"`;

test.each([
  [canvas('20.00'), '15'],
  [canvas('20.00').replaceAll(' ', '\u00a0'), '15'],
  [canvas('10,00'), '7,5'],
  [canvas('1,000.00'), '750'],
  [canvas('1.000,00'), '750'],
  [worksheet('Maximum Grade', '100.00'), '75'],
  [worksheet('Maximum grade', '20.000'), '15'],
  [worksheet('Bestwertung', '10,00'), '7,5'],
  [headed('Lab [Total Pts: 20 Score] |66'), '15'],
  [headed('Lab [Total Pts: 100] |66'), '75'],
  [headed('Lab [Total Pts: 1,000 Score] |66'), '750'],
  [headed('Lab Points Grade <Numeric MaxPoints:20>'), '15'],
  [headed('Lab Points Grade <Numeric MaxPoints:12.5 Weight:10 Category:Labs>'), '9.38'],
])('3 points of 4 in %j are %s, unless --out-of overrules', (csv, mark) => {
  const { cells, stderr } = filling(csv, ADA);
  expect([cells.at(-1), stderr]).toEqual([mark, 'Marks written: 1 of 1.']);
  expect(filling(csv, ADA, { outOf: 8 }).cells.at(-1)).toBe('6');
});

test("each of Moodle's rows has its own full mark", () => {
  const csv = `${worksheet('Maximum Grade', '20')}\nParticipant 2,Bo Lee,,40\n`;
  expect(filling(csv, [...ADA, { name: 'Bo Lee' }]).cells.slice(0, 2)).toEqual(['15', '30']);
});

test.each(['Lab', 'Assignment: Lab (Real)'])('under %j the marks are the points', (heading) =>
  expect(filling(headed(heading), ADA)).toMatchObject({
    cells: ['3'],
    stderr: expect.stringMatching(/the points, out of 4\. Give --out-of/),
  }),
);

test.each([
  [canvas('0.00'), '"0.00" for its full mark'],
  [canvas(''), 'empty full mark'],
  [canvas('1,000'), '"1,000" for its full mark'],
  [canvas('(read only)'), 'read-only'],
  [`${canvas('4.00')}\n"Lee, Bo",2,B+`, 'not take marks in points'],
  [worksheet('Maximum Grade', '0.00'), '"0.00" for its full mark'],
  [worksheet('Maximum Grade', 'many'), '"many" for its full mark'],
  [worksheet('Scale', 'Poor\nGood'), 'not take marks in points'],
  [worksheet('Enimmäisarvosana', '20,00'), 'may be out of the "20,00"'],
  ['Name,Lab,Grade,Maximum Grade\nAda Byron,,,20', 'not the one'],
  [headed('Assignment: Lab (Percentage)'), 'not take marks in points'],
  [headed('Lab [Total Pts: 0 Score] |66'), '"0" for its full mark'],
  [headed('Lab [Total Pts: up to 20 Score] |66'), 'from other columns'],
  [headed('Lab [Puntos: 20 Nota] |66'), 'cannot be read'],
  ...['Percentage', 'Letter', 'Text', 'Complete/Incomplete'].map((display) => [
    headed(`Lab [Total Pts: 20 ${display}] |66`),
    'not take marks in points',
  ]),
  [headed('Lab Points Grade <PassFail MaxPoints:20>'), 'not take marks in points'],
  [headed('Lab Points Grade <Numeric MaxPoints:0>'), '"0" for its full mark'],
])('%j is refused without --out-of', (csv, cause) => {
  expect(() => filling(csv, ADA)).toThrow(cause);
  expect(() => filling(csv, ADA)).toThrow('--out-of');
  expect(filling(csv, ADA, { outOf: 8 }).cells).toContain('6');
});

test("Brightspace's weighted column is not out of its MaxPoints", () => {
  const column = 'Lab Weighted Grade <Numeric MaxPoints:20 Weight:5>';
  expect(() => filling(headed(column), ADA, { column })).toThrow('not take marks in points');
});
