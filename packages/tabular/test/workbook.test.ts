import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { cellsOf, refusal, rowsOf, sheetsOf } from './read.ts';
import { CHART, workbook, workbookClaiming } from './workbook.ts';

const sheetOf = (rows) => `<worksheet><sheetData>${rows}</sheetData></worksheet>`;
const FAR = sheetOf('<row r="99999"><c r="XFD99999"><v>1</v></c></row>');

async function tabsOf(bytes, options = {}) {
  return (await sheetsOf(bytes, options)).map(({ sheet, rows }) => [sheet, [...rows]]);
}

test('a workbook that openpyxl wrote, whose first tab is a chart', async () => {
  expect(await tabsOf(readFileSync(join(import.meta.dirname, 'openpyxl.xlsx')))).toEqual([
    [
      'Scores',
      [
        { line: 1, cells: ['Bowler', 'Date', 'Game', 'Paid'] },
        { line: 2, cells: ['Zoé', '2024-02-29', 181, 'true'] },
        { line: 4, cells: ['#REF!', '', '#UNCALCULATED!', '#N/A'] },
      ],
    ],
    ['Blank', []],
  ]);
});

describe.each(['', 'x:'])('a cell, with the prefix %j', (prefix) => {
  test.each([
    [' t="e"', '<v>#N/A</v>', '#N/A'],
    [" t='e'", '<f>1/0</f><v>#DIV/0!</v>', '#DIV/0!'],
    ['', '<f>1+1</f><v>2</v>', 2],
    ['', '<f>1+1</f><v></v>', '#UNCALCULATED!'],
    [' s="9" t="n"', '<f>1+1</f><v />', '#UNCALCULATED!'],
    ['', '\n <f t="shared" si="0"/>\n', '#UNCALCULATED!'],
    [' t="str"', '<f>A1</f>', '#UNCALCULATED!'],
    [' t="str"', '<f>""</f><v></v>', ''],
    [' t="str"', '<f>""</f><v/>', ''],
    [' t="inlineStr"', '<is><t>李 t="e"</t></is>', '李 t="e"'],
    ['', '<v>167.9999999999999</v>', 168],
    ['', '<v>167.99</v>', 167.99],
  ])('%s %j is %j', async (attributes, content, cell) => {
    const xml = sheetOf(
      `<row r="1"><c r="A1"${attributes}>${content}</c><c r="B1"><v>7</v></c></row>`,
    );
    const book = workbook({ A: xml.replace(/<\/?/g, `$&${prefix}`) });
    expect(await cellsOf(book)).toEqual([[cell, 7]]);
  });
});

test('a long sheet keeps every error, and reports its progress', async () => {
  const rows = Array.from(
    { length: 32_768 },
    (_, at) =>
      `<row r="${at + 1}"><c r="A${at + 1}" t="str"><v>李</v></c><c r="B${at + 1}"><f>1</f></c></row>`,
  );
  const shares = [];
  const progress = (share) => shares.push(share);
  const cells = await cellsOf(workbook({ A: sheetOf(rows.join('')) }), { progress });
  expect([cells.length, ...new Set(cells.map(String))]).toEqual([32_768, '李,#UNCALCULATED!']);
  expect([shares[0], shares.at(-1)]).toEqual([1 / 8, 1]);
});

describe('`sheet`', () => {
  const book = workbook({
    may: [['a']],
    Pie: CHART,
    May: [['b']],
    'Été & co': [['c']],
    Far: FAR,
    Torn: '<worksheet><sheetData><row',
  });

  test.each([
    ['May', 'May', 'b'],
    ['MAY', 'may', 'a'],
    ['éTÉ & CO', 'Été & co', 'c'],
  ])('%s reads that tab alone, whatever is wrong with others', async (sheet, name, cell) => {
    expect(await tabsOf(book, { sheet })).toEqual([[name, [{ line: 1, cells: [cell] }]]]);
  });

  test.each(['June', 'Pie', ''])('%j lists the tabs', async (sheet) => {
    await expect(sheetsOf(book, { sheet })).rejects.toMatchObject(
      refusal('`sheet` one of "may", "May", "Été & co", "Far", "Torn".'),
    );
  });
});

test.each([
  ['damaged workbook', () => 'PK\x03\x04\x14\0\0\0'],
  ['save it as .xlsx or CSV', () => zipSync({ 'content.xml': Buffer.from('<a/>') })],
  ['none of its tabs has cells', () => workbook({ Pie: CHART })],
  ['more than 5,000,000 cells', () => workbook({ A: FAR })],
  ['unpacks to more than 200 MB', () => workbookClaiming(201e6)],
])('refuses: %s', async (words, content) => {
  await expect(rowsOf(content())).rejects.toMatchObject(refusal(words));
});
