// Each layout reads the same, however its text is separated and encoded.
import { describe, expect, test } from 'vitest';
import { CLEAN, SHEETS } from '../../../../bowling/test/sheets/layouts.ts';
import { read } from '../../sheets.ts';

const WINDOWS_1252 = { Š: '\x8a', '’': '\x92' };
const text = (lines) => lines.join('\n');

const SAVES = {
  'as it is': text,
  semicolons: (lines) => text(lines).replaceAll(',', ';'),
  tabs: (lines) => text(lines).replaceAll(',', '\t'),
  'spaces after commas': (lines) => text(lines).replaceAll(',', ', '),
  'quoted cells': (lines) => lines.map((line) => `"${line.replaceAll(',', '","')}"`),
  'CRLF and a BOM': (lines) => `\ufeff${lines.join('\r\n')}\r\n`,
  CR: (lines) => lines.join('\r'),
  'empty rows': (lines) => lines.flatMap((line) => ['', line, ',,']),
  'UTF-16': (lines) => Buffer.from(`\ufeff${text(lines)}`, 'utf16le'),
  'UTF-16, big-endian': (lines) => Buffer.from(`\ufeff${text(lines)}`, 'utf16le').swap16(),
  'Windows-1252': (lines) =>
    Buffer.from(
      text(lines).replace(/[Š’]/g, (c) => WINDOWS_1252[c]),
      'latin1',
    ),
};

describe.each(Object.entries(SHEETS))('%s', (_, lines) => {
  test.each(Object.entries(SAVES))('%s', async (kind, save) => {
    const flags = kind === 'Windows-1252' ? '--encoding windows-1252' : '';
    expect(await read(save(lines), flags)).toEqual(CLEAN);
  });

  test('Windows-1252 gives the same scores with no flag', async () => {
    const scores = ({ games }) => games.map((game) => game.split(' ').at(-1));
    expect(scores(await read(SAVES['Windows-1252'](lines)))).toEqual(scores(CLEAN));
  });
});
