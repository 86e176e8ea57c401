import { randomBytes } from 'node:crypto';
import { zipSync } from 'fflate';

export const CHART = '<chartsheet/>';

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

/** A small workbook whose directory says that its one sheet unpacks to `size` bytes. */
export function workbookClaiming(size) {
  // Noise hardly packs, so the claim is one that deflate could meet.
  const book = workbook({ A: randomBytes(size / 500) });
  book.writeUInt32LE(size, book.lastIndexOf('PK\x01\x02') + 24);
  return book;
}

/** The least that makes an .xlsx file. Each sheet is rows of text, its XML, or `CHART`. */
export function workbook(sheets, states = {}) {
  const each = (write) => Object.keys(sheets).map((name, index) => write(name, index + 1));
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const kindOf = (name) => (sheets[name] === CHART ? 'chartsheet' : 'worksheet');
  const files = [
    [
      'xl/workbook.xml',
      `<workbook xmlns:r="r"><sheets>${each((name, id) => `<sheet name="${escapeXml(name)}" sheetId="${id}" state="${states[name] ?? 'visible'}" r:id="r${id}"/>`).join('')}</sheets></workbook>`,
    ],
    [
      'xl/_rels/workbook.xml.rels',
      `<Relationships>${each((name, id) => `<Relationship Id="r${id}" Type="${type}/${kindOf(name)}" Target="${kindOf(name)}s/sheet${id}.xml"/>`).join('')}</Relationships>`,
    ],
    ...each((name, id) => [
      `xl/${kindOf(name)}s/sheet${id}.xml`,
      Array.isArray(sheets[name]) ? sheetXml(sheets[name]) : sheets[name],
    ]),
  ];
  return Buffer.from(
    zipSync(Object.fromEntries(files.map(([path, xml]) => [path, Buffer.from(xml)])), { level: 1 }),
  );
}
