import { textOf } from './decode.ts';
import { csvRows } from './delimited.ts';
import { checkSize, Unreadable } from './limits.ts';
import type { Notice, OpenOptions, Sheet } from './sheet.ts';

/** A file, wherever it is kept. */
export interface FileToOpen {
  readonly name: string;
  /** An `Unreadable` that this throws becomes the file's `problem`. Giving nothing skips the file. */
  readonly read: () => Promise<Uint8Array | undefined> | Uint8Array | undefined;
}

/** One file's sheets. One that cannot be read has none, and a `problem`. */
export interface OpenedFile {
  readonly file: string;
  readonly sheets: readonly Sheet[];
  readonly notice?: Notice;
  readonly problem?: { file: string; line: null; code: Unreadable['code']; message: string };
}

const ADVICE =
  'If it is a workbook (.xls, .ods), save it as .xlsx or CSV. If it is UTF-16 text, add `encoding` utf-16le.';

const ZIP_START = [0x50, 0x4b, 3, 4];
const JSON_START = /^\s*(\{|\[\s*[[{"\]])/;
const YAML_NESTING =
  /^---\r?\n\w+:|^ +- +[a-z_]+:|^- +[a-z_]+:.*\r?\n +[a-z_]+:|^[a-z_]+: *\r?\n[ -]/m;

async function open({ name: file, read }: FileToOpen, options: OpenOptions): Promise<OpenedFile> {
  const bytes = await read();
  if (!bytes) return { file, sheets: [] };
  checkSize(bytes.length);
  if (ZIP_START.every((byte, at) => bytes[at] === byte)) {
    const { worksheetsOf } = await import('./workbook.ts');
    return { file, sheets: await worksheetsOf(file, bytes, ADVICE, options) };
  }

  const { text, notice } = textOf(bytes, ADVICE, options.encoding);
  // Their lines could pass for notation, under keys that would pass for names.
  const start = text.slice(0, 8192);
  if (JSON_START.test(start) || YAML_NESTING.test(start)) {
    throw new Unreadable(
      'JSON and YAML are not read, since each app has its own shape. Export CSV, or hand the rows to readSheet in @lab/bowling/sheets.',
      'unknown-layout',
    );
  }
  if (options.sheet !== undefined)
    throw new Unreadable('It is text, not a workbook, so it has no tabs. Leave out `sheet`.');
  return { file, sheets: [{ file, rows: csvRows(text, options) }], notice };
}

/** Opens CSV, text and `.xlsx` files in turn. One that cannot be read spoils no other. */
export async function openFiles(
  files: readonly FileToOpen[],
  options: OpenOptions = {},
): Promise<OpenedFile[]> {
  const opened: OpenedFile[] = [];
  for (const [index, given] of files.entries()) {
    const progress = (share: number): void => options.progress?.((index + share) / files.length);
    try {
      opened.push(await open(given, { ...options, progress }));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      const [file, { code, message }] = [given.name, error];
      opened.push({ file, sheets: [], problem: { file, line: null, code, message } });
    }
  }
  return opened;
}
