import { unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { isRefusal } from '../terminal/failure.ts';
import { MAX_BYTES, unreadable } from './files.ts';

/** The reader fills every sheet out to a rectangle, so one far cell can cost all the memory there is. */
const MOST_CELLS = 5_000_000;

export interface Worksheet {
  readonly name: string;
  readonly rows: readonly (string | number | null)[][];
}

/** The size of the rectangle from A1 to a sheet's last row and last column with a value. */
function extentOf(xml: Uint8Array): number {
  const text = Buffer.from(xml.buffer, xml.byteOffset, xml.length).toString('latin1');
  let [rows, columns] = [0, 0];
  for (const [, letters, row] of text.matchAll(/\sr="([A-Z]{1,3})(\d+)"[^<>]{0,200}(?<!\/)>/g)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      Array.from(letters).reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0),
    );
  }
  return rows * columns;
}

/** fflate, here and in the reader, never unpacks more than an entry declares. */
function checkLimits(bytes: Uint8Array, advice: string): void {
  const names: string[] = [];
  let size = 0;
  unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      names.push(name);
      size += originalSize;
      return false;
    },
  });
  if (size > MAX_BYTES) unreadable('It unpacks to more than 200 MB.');
  if (!names.includes('xl/workbook.xml')) unreadable(`It is a binary file, not text. ${advice}`);
  const sheets = Object.values(
    unzipSync(bytes, { filter: ({ name }) => name.startsWith('xl/worksheets/') }),
  );
  if (sheets.reduce((cells, xml) => cells + extentOf(xml), 0) > MOST_CELLS) {
    unreadable(
      'Its sheets span more than 5,000,000 cells. Clear any stray cells, or save it as CSV.',
    );
  }
}

function cellOf(value: unknown): string | number | null {
  if (value instanceof Date)
    return Number.isNaN(value.getTime()) ? null : value.toISOString().slice(0, 10);
  return typeof value === 'boolean' ? String(value) : (value as string | number | null);
}

/**
 * The sheets of an `.xlsx` file.
 * @param advice - What to do about an archive of another kind.
 */
export async function worksheetsOf(bytes: Buffer, advice: string): Promise<Worksheet[]> {
  try {
    checkLimits(bytes, advice);
    const sheets = await readWorkbook(new Uint8Array(bytes).buffer);
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((row) => row.map(cellOf)),
    }));
  } catch (error) {
    if (isRefusal(error)) throw error;
    return unreadable(
      `It is a damaged workbook (${(error as Error).message}). Open it and save it as CSV or .xlsx.`,
    );
  }
}
