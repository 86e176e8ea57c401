// What must be seen to in a worksheet's XML before read-excel-file gets it. The XML is handled with
// one character for each byte, which suits any text in its cells.
import { isomorphicDecode, isomorphicEncode } from '@exodus/bytes/encoding-lite.js';

const FILLED_CELL = /\sr="([A-Z]{1,3})(\d+)"[^<>]{0,200}(?<!\/)>/g;
const ERROR_TYPE = /(<(?:\w+:)?c\s[^<>]{0,200}?\bt=["'])e(?=["'])/g;
/** Captures any namespace prefix, the cell's attributes, and an empty value if it has one. */
const BARE_FORMULA =
  /<((?:\w+:)?)c(\s[^<>]{1,200})>\s*<\1f\b[^<>]*(?:\/>|>[^<]*<\/\1f>)\s*(<\1v\b[^<>]*(?:\/>|><\/\1v>)\s*)?<\/\1c>/g;
const TEXT_TYPE = /\st=["']str["']/;
const TYPE_OR_STYLE = /\s[ts]=["']\w*["']/g;
/** The XML is rewritten this much at a time, so that the heap never holds all of it. */
const PIECE = 1e6;

/** Stands for a formula with no stored value. No cell holds it, and it takes less memory than text. */
export const UNCALCULATED = Infinity;

/** The size of the rectangle from A1 to a sheet's last row and last column with a value. */
export function extentOf(xml: Uint8Array): number {
  let [rows, columns] = [0, 0];
  for (const [, letters, row] of isomorphicDecode(xml).matchAll(FILLED_CELL)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      Array.from(letters).reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns;
}

function markUncalculated(
  cell: string,
  prefix: string,
  attributes: string,
  value?: string,
): string {
  const isEmptyText = value !== undefined && TEXT_TYPE.test(attributes);
  if (isEmptyText) return cell;
  return `<${prefix}c${attributes.replace(TYPE_OR_STYLE, '')}><${prefix}v>${UNCALCULATED}</${prefix}v></${prefix}c>`;
}

/** The reader gives an error, and a formula with no stored value, as empty. This keeps them apart. */
export function withErrorsKept(xml: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  const cellEnd = /<\/(?:\w+:)?c>/g;
  const text = isomorphicDecode(xml);
  const pieces: Uint8Array[] = [];
  for (let start = 0, end; start < text.length; start = end) {
    cellEnd.lastIndex = start + PIECE;
    end = cellEnd.test(text) ? cellEnd.lastIndex : text.length;
    const piece = text.slice(start, end);
    const mended = piece.replace(BARE_FORMULA, markUncalculated).replace(ERROR_TYPE, '$1str');
    pieces.push(mended === piece ? xml.subarray(start, end) : isomorphicEncode(mended));
  }
  if (pieces.every(({ buffer }) => buffer === xml.buffer)) return xml;

  const whole = new Uint8Array(pieces.reduce((size, { length }) => size + length, 0));
  let size = 0;
  for (const piece of pieces) {
    whole.set(piece, size);
    size += piece.length;
  }
  return whole;
}
