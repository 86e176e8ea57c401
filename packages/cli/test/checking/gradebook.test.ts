import { expect, test } from 'vitest';
import { openGradebook } from '../../src/checking/gradebook.ts';
import { statusOf } from '../../src/terminal/exit-status.ts';
import { file } from '../folder.ts';

test.each([
  ['Name,Lab 40\nAda,', 2, 'No column is named "Lab 4". The columns are:\n  Name\n  Lab 40'],
  ['Name,Lab 4 (1),Lab 4 (2)\nAda,,', 2, 'Several columns'],
  ['Name,Lab 4\n"Ada,', 1, 'no closing quote'],
  ['Name,Lab 4\n', 1, 'no students'],
  ['', 1, 'empty'],
  ['PK\x03\x04\0\0', 1, 'as CSV'],
])('the export %j is refused as it is opened', async (csv, status, message) => {
  const warnings = [];
  const open = (terminal) => openGradebook(terminal, file('bad.csv', csv), 'Lab 4');
  expect(await statusOf(open, { warn: (line) => warnings.push(line) })).toBe(status);
  expect(warnings).toEqual([expect.stringContaining(message)]);
});

test.each([
  [undefined, 'Zo\ufffdEB', [expect.stringContaining('--encoding')]],
  ['windows-1252', 'Zoë', []],
])('an export in Windows-1252, with --encoding %s', async (encoding, name, notices) => {
  const warnings = [];
  const path = file('western.csv', Buffer.from('Name,Lab\nZoë,', 'latin1'));
  const book = await openGradebook({ warn: (line) => warnings.push(line) }, path, 'Lab', encoding);
  expect([book.rows[0][0], warnings]).toEqual([name, notices]);
});
