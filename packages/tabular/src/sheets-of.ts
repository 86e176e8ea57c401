import { checkedText, decode, encodingNamed } from './decode.ts';
import { delimitedRows } from './delimited.ts';
import { decodeLargeUtf8 } from './large-text.ts';
import { checkSize, Unreadable } from './limits.ts';
import type { Sheet, SheetsOptions } from './sheet.ts';

const ADVICE =
  'If it is a workbook (.xls, .ods), save it as .xlsx or CSV. If it is UTF-16 text, add `encoding` utf-16le.';

const ZIP_START = [0x50, 0x4b, 3, 4];
const JSON_START = /^\s*(\{|\[\s*[[{"\]])/;
const YAML_NESTING =
  /^---\r?\n\w+:|^ +- +[a-z_]+:|^- +[a-z_]+:.*\r?\n +[a-z_]+:|^[a-z_]+: *\r?\n[ -]/m;

async function decodeAs(bytes: Uint8Array, label: string | undefined): Promise<string> {
  if (label === undefined) return decodeLargeUtf8(bytes) ?? decode(bytes);
  const encoding = encodingNamed(label);
  if (encoding === undefined) {
    throw new Unreadable(
      `${JSON.stringify(label)} is not an encoding. Give \`encoding\` one like shift_jis, windows-1250 or utf-16le.`,
    );
  }
  // The East Asian tables are large. In a browser's bundle, this is the browser's own decoder.
  const { legacyHookDecode } = await import('@exodus/bytes/encoding-browser.js');
  const large = encoding === 'utf-8' ? decodeLargeUtf8(bytes) : undefined;
  return large ?? legacyHookDecode(bytes, encoding);
}

/**
 * The worksheets of an `.xlsx` file, or the one sheet of a text.
 * @throws `Unreadable` for a file that is neither, or is past a limit.
 */
export async function sheetsOf(bytes: Uint8Array, options: SheetsOptions = {}): Promise<Sheet[]> {
  checkSize(bytes.length);
  if (ZIP_START.every((byte, at) => bytes[at] === byte))
    return (await import('./workbook.ts')).worksheetsOf(bytes, ADVICE, options);

  const { encoding, sheet, progress } = options;
  const text = checkedText(await decodeAs(bytes, encoding), ADVICE);
  // Their lines could pass for notation, under keys that would pass for names.
  const start = text.slice(0, 8192);
  if (JSON_START.test(start) || YAML_NESTING.test(start)) {
    throw new Unreadable(
      'JSON and YAML are not read, since each app has its own shape. Export CSV, or hand the rows to readSheet in @lab/bowling/sheets.',
      'unknown-layout',
    );
  }
  if (sheet !== undefined)
    throw new Unreadable('It is text, not a workbook, so it has no tabs. Leave out `sheet`.');
  return [{ rows: delimitedRows(text, progress) }];
}
