import { expect, test } from 'vitest';
import { filling } from './filling.ts';

/** Each student's row, found by giving each another mark. */
function rowsOf(csv, system, ...students) {
  const marks = students.map(([name, id, anonymous], at) => {
    return { name, id, anonymous, system, points: at + 1, outOf: 10 };
  });
  const { cells } = filling(csv, marks, { outOf: 10 });
  return marks.map(({ points }) => cells.indexOf(String(points)));
}
const NONE = -1;

const CANVAS =
  'Student,ID,SIS User ID,Lab\nPoints Possible,,,20\n"Byron, Ada",1,2,\n"Lee, Bo",2,3,\n"Lee, Bo",3,4,';
const MOODLE =
  'Identifier,Full name,Group,Lab\nParticipant 1,Ada Byron,Reds,\nParticipant 2,Bo Lee,Blues,';
const BLIND = 'Identifier,Status,Lab\nParticipant 12,Submitted,\nParticipant 13,Submitted,';
const NAMES = 'First,Last,Quiz,Lab\nAda,Byron,,\nBo,Lee,8,\nBo,Lee,,\nZoë,Wu,7,';

test('names are matched in either order, with or without accents, and never by halves', () => {
  const students = [['byronada', '7'], ['Bo Lee', '8'], ['Zoe Wu', '9'], ['Wu']];
  expect(rowsOf(NAMES, undefined, ...students)).toEqual([0, NONE, 3, NONE]);
});

test('a row that two could have is left alone', () =>
  expect(rowsOf(NAMES, undefined, ['Ada Byron'], ['Byron, Ada.py'])).toEqual([NONE, NONE]));

test('an id tells namesakes apart', () =>
  expect(rowsOf(CANVAS, 'Canvas', ['leebo', '3'], ['leebo', '2'])).toEqual([3, 2]));

test('a namesake with another id is somebody else', () => {
  expect(rowsOf(CANVAS, 'Canvas', ['byronada', '9'])).toEqual([NONE]);
  expect(rowsOf(MOODLE, 'Moodle', ['Ada Byron', '1'], ['Bo Lee', '9'])).toEqual([0, NONE]);
});

test("an id in another person's row matches neither", () =>
  expect(rowsOf(CANVAS, 'Canvas', ['byronada', '2'])).toEqual([NONE]));

test("another system's ids are passed over", () =>
  expect(
    rowsOf('Name,ID number,Lab\nAda,86,\nBo,85,', 'Moodle', ['Ada', '85'], ['Bo', '86']),
  ).toEqual([0, 1]));

test.each([MOODLE, BLIND, 'ID,Lab\n1,\n12,'])("a Moodle group's id is nobody's in %j", (csv) =>
  expect(rowsOf(csv, 'Moodle', ['Blues', '1'], ['Group 12', '12'])).toEqual([NONE, NONE]),
);

test("Moodle's blind marking, and its older names for a group's members, are matched", () => {
  expect(rowsOf(BLIND, 'Moodle', ['Participant', '13'], ['Participant', '12'])).toEqual([1, 0]);
  expect(rowsOf('ID,Lab\nTeilnehmer/in7,', 'Moodle', ['Teilnehmerin', '7'])).toEqual([0]);
  expect(rowsOf(MOODLE, 'Moodle', ['Blues-Bo Lee', '2'])).toEqual([1]);
});

test("a Canvas group's mark goes to the member whose id it has, and that is said", () =>
  expect(filling(CANVAS, [{ name: 'reds', id: '1', system: 'Canvas' }])).toMatchObject({
    cells: ['20', '15', '', ''],
    stderr: expect.stringMatching(/another name.*\n {2}reds \(1\): 15, for Byron, Ada\n/),
  }));

test('an anonymous submission is never matched', () => {
  const student = { name: 'byronada', id: '1', system: 'Canvas', anonymous: true };
  expect(filling(CANVAS, [student])).toMatchObject({
    csv: CANVAS,
    stderr: expect.stringMatching(/Anonymous.*\n {2}byronada \(1\): 15\n/),
  });
});

test.each(['Last Name,First Name,Username', 'Apellidos,Nombre,Usuario'])(
  "Blackboard's user name is not somebody's surname under %j",
  (headings) => {
    const csv = `${headings},Lab [Total Pts: 5] |6\nLee,Bo,blee,\nWu,Al,lee,`;
    expect(rowsOf(csv, 'Blackboard', ['LEE', 'LEE'], ['wu', 'wu'])).toEqual([1, NONE]);
  },
);

test("Brightspace's download has other ids than its export", () => {
  const csv = 'OrgDefinedId,Last Name,First Name,Lab\n#1,Byron,Ada,\n#2,Lee,Bo,';
  expect(rowsOf(csv, 'Brightspace', ['Ada Byron', '2'], ['Cy Wu', '1'])).toEqual([0, NONE]);
  expect(rowsOf('OrgDefinedId,Lab\n#1,', 'Brightspace', ['Cy Wu', '1'])).toEqual([NONE]);
});

test('an id is enough where there are no names, and a file may be named for one', () => {
  expect(rowsOf('ID,Lab\n1.0,\n2.0,', 'Canvas', ['leebo', '2'])).toEqual([1]);
  expect(rowsOf('Name,Username,Lab\nBo Lee,blee,', undefined, ['blee.py'])).toEqual([0]);
});
