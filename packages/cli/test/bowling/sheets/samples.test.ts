// Invented sheets with known results, as they are and as people and spreadsheets save them again.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { lab } from '../../lab.ts';
import { workbook } from '../../sheets.ts';

const SAMPLES = ['samples', 'samples/shapes', 'samples/traps'].flatMap((folder) => {
  const read = (name) => readFileSync(join(import.meta.dirname, '../..', folder, name));
  return Object.entries(JSON.parse(read('expected.json'))).map(([name, expected]) => ({
    name,
    bytes: read(name),
    ...expected,
  }));
});

const csv = (rows, options = {}) => Papa.unparse(rows, { newline: '\n', ...options });
const widthOf = (rows) => Math.max(...rows.map((cells) => cells.length));
const padded = (rows) =>
  rows.map((cells) => [...cells, ...new Array(widthOf(rows) - cells.length).fill('')]);

const SAVES = {
  semicolons: (rows) => csv(rows, { delimiter: ';' }),
  tabs: (rows) => csv(rows, { delimiter: '\t', newline: '\r\n' }),
  'quoted cells': (rows) => csv(rows, { quotes: true }),
  'padded rows': (rows) => csv(padded(rows)),
  'an empty first column': (rows) => csv(padded(rows.map((cells) => ['', ...cells]))),
  'a title': (rows) => csv(padded([['Friday league 2026'], [], ...rows])),
  'empty rows': (rows) => csv(rows.flatMap((cells) => [cells, ['']])),
  capitals: (rows) => csv(rows).toUpperCase(),
  'UTF-16': (rows) => Buffer.from(`\ufeff${csv(rows)}`, 'utf16le'),
  'Windows-1252': (rows) => Buffer.from(csv(rows), 'latin1'),
  'a workbook': (rows) => workbook({ Notes: [['Pay your dues']], Scores: rows }),
};

function rowsOf(name, bytes) {
  const lines = String(bytes).trimEnd().split(/\r?\n/);
  if (name === 'quotes-in-names.csv')
    return lines.map((line) =>
      line.split(/, (?!Bo")/).map((cell) => cell.replace(/^"(.*)"$/, '$1')),
    );
  if (name.endsWith('.txt')) return lines.map((line) => line.split(/\t|,(?! )/));
  return Papa.parse(lines.join('\n'), { delimiter: lines[0].includes(';') ? ';' : ',' }).data;
}

const sorted = (games) => games.map((game) => game.join(' ').toUpperCase()).sort();

describe.each(SAMPLES)('$name', ({ name, bytes, games, problemLines, flags = [] }) => {
  async function expectGames(input, more = []) {
    const result = await lab(['bowling', 'score', '--json', ...flags, ...more], [input]);
    const report = JSON.parse(result.stdout);
    expect(sorted(report.games.map(({ name, total }) => [name, total]))).toEqual(sorted(games));
    expect(result.status).toBe(problemLines.length > 0 ? 1 : 0);
    return report;
  }

  test('as it is', async () => {
    expect((await expectGames(bytes)).problems.map(({ line }) => line)).toEqual(problemLines);
  });

  test.each(name.endsWith('.xlsx') ? [] : Object.entries(SAVES))('%s', async (kind, save) => {
    const more = kind === 'Windows-1252' ? ['--encoding', kind] : [];
    const { problems } = await expectGames(save(rowsOf(name, bytes)), more);
    const extra = kind === 'a workbook' && games.length === 0 ? 1 : 0;
    expect(problems).toHaveLength(problemLines.length + extra);
  });
});
