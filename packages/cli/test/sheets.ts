import { zipSync } from 'fflate';
import { lab } from './lab.ts';

// The federation's sample game, worth 180, and the course's, worth 122.
export const MARKS = ['X X X 72 8/ -9 X 7/ 9- XX8', '81 -9 2/ X 63 7- 52 X -6 2/X'];
export const SLOTS = [
  '10,,10,,10,,7,2,8,2,0,9,10,,7,3,9,0,10,10,8',
  '8,1,0,9,2,8,10,,6,3,7,0,5,2,10,,0,6,2,8,10',
];
export const ROLLS = SLOTS.map((slots) => slots.replaceAll(',,', ','));

export const ballHeadings = (write) =>
  Array.from({ length: 21 }, (_, slot) =>
    slot < 20 ? write((slot >> 1) + 1, (slot % 2) + 1) : write(10, 3),
  ).join(',');
export const BALLS = ballHeadings((frame, ball) => `f${frame}_t${ball}`);

/** Scores a sheet from stdin, and gives its games as `name total` and its problems as `line code`. */
export async function read(sheet, flags = '') {
  const input = Buffer.isBuffer(sheet) ? [sheet] : [sheet].flat().join('\n');
  const { games, problems } = JSON.parse(
    (await lab(`bowling score --json ${flags}`, input)).stdout,
  );
  return {
    games: games.map(({ name, total }) => `${name} ${total}`),
    problems: problems.map(({ line, code }) => `${line} ${code}`),
  };
}

const escapeXml = (text) => text.replace(/[<&]/g, (character) => `&#${character.charCodeAt(0)};`);
const lettersOf = (column) =>
  (column < 26 ? '' : lettersOf(Math.floor(column / 26) - 1)) +
  String.fromCharCode(65 + (column % 26));

function sheetXml(rows) {
  const cellXml = (cell, place) =>
    /^(0|[1-9]\d*)(\.\d+)?$/.test(cell)
      ? `<c r="${place}"><v>${cell}</v></c>`
      : `<c r="${place}" t="inlineStr"><is><t>${escapeXml(cell)}</t></is></c>`;
  const rowXml = (cells, row) =>
    `<row r="${row + 1}">${cells.map((cell, column) => (cell ? cellXml(cell, lettersOf(column) + (row + 1)) : '')).join('')}</row>`;
  return `<worksheet><sheetData>${rows.map(rowXml).join('')}</sheetData></worksheet>`;
}

/** The least that makes an .xlsx file. Each sheet is rows of text, or its XML. */
export function workbook(sheets) {
  const each = (write) => Object.keys(sheets).map((name, index) => write(name, index + 1));
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet';
  const files = [
    [
      'xl/workbook.xml',
      `<workbook xmlns:r="r"><sheets>${each((name, id) => `<sheet name="${name}" sheetId="${id}" r:id="r${id}"/>`).join('')}</sheets></workbook>`,
    ],
    [
      'xl/_rels/workbook.xml.rels',
      `<Relationships>${each((_, id) => `<Relationship Id="r${id}" Type="${type}" Target="worksheets/sheet${id}.xml"/>`).join('')}</Relationships>`,
    ],
    ...each((name, id) => [
      `xl/worksheets/sheet${id}.xml`,
      Array.isArray(sheets[name]) ? sheetXml(sheets[name]) : sheets[name],
    ]),
  ];
  return Buffer.from(
    zipSync(Object.fromEntries(files.map(([path, xml]) => [path, Buffer.from(xml)])), { level: 1 }),
  );
}
