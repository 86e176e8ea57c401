// From a file's bytes to its readings, each with the place that it came from.
import { readSheet, type Reading, type SheetOptions } from '@lab/bowling/sheets';
import { DelimitedRows } from '../../input/delimited.ts';
import { nameOf, readBytes, textOf } from '../../input/files.ts';
import { isRefusal, Mistake } from '../../terminal/failure.ts';
import type { Progress, Terminal } from '../../terminal/terminal.ts';

export interface Place {
  readonly file: string;
  /** Only in a workbook. */
  readonly sheet?: string;
}

export interface Source {
  readonly place: Place;
  readonly readings: (progress: Progress) => Iterable<Reading>;
}

const ADVICE =
  'If it is a workbook (.xls, .ods), save it as .xlsx or CSV. If it is UTF-16 text, add --encoding utf-16le.';
const BROKEN = {
  kind: 'problem',
  code: 'invalid-row',
  message: 'The quotes in this row do not pair up.',
} as const;

const JSON_START = /^\s*(\{|\[\s*[[{"\]])/;
const YAML_NESTING =
  /^---\r?\n\w+:|^ +- +[a-z_]+:|^- +[a-z_]+:.*\r?\n +[a-z_]+:|^[a-z_]+: *\r?\n[ -]/m;

export function refusal(place: Place, error: unknown): Source {
  if (!isRefusal(error)) throw error;
  return {
    place,
    readings: () => [{ kind: 'problem', line: null, code: error.code, message: error.message }],
  };
}

function* readText(text: string, options: SheetOptions, progress: Progress): Generator<Reading> {
  const rows = new DelimitedRows(text);
  let count = 0;
  let reported = 0;
  for (const reading of readSheet(rows, options)) {
    if (++count % 4096 === 0) progress(rows.progress);
    const row = reading.line ?? 0;
    const line = rows.lineOf(row);
    // A title may quote as it likes.
    if (
      rows.broken.size > 0 &&
      rows.broken.has(row) &&
      (reading.kind === 'game' || reading.kind === 'problem')
    ) {
      if (reported !== row) yield { ...BROKEN, line };
      reported = row;
    } else {
      yield line === row ? reading : { ...reading, line };
    }
  }
}

/** A sheet of notes is no fault, as long as another has games. */
function withoutNotes(
  sheets: readonly { name: string; readings: () => Iterable<Reading> }[],
  file: string,
): Source[] {
  const isUnknown = (reading: Reading): boolean =>
    reading.kind === 'problem' && reading.code === 'unknown-layout';
  const isNotes = sheets.map(({ readings }) => {
    for (const reading of readings()) {
      if (reading.kind === 'game' || (reading.kind === 'problem' && !isUnknown(reading)))
        return false;
    }
    return true;
  });
  return sheets.map(({ name, readings }, index) => ({
    place: { file, sheet: name },
    readings:
      isNotes[index] && isNotes.includes(false)
        ? (): Reading[] => [{ kind: 'skipped', line: 1, reason: 'sheet with no games' }]
        : readings,
  }));
}

export async function sourcesOf(
  path: string,
  terminal: Terminal,
  options: SheetOptions,
  encoding?: string,
): Promise<Source[]> {
  const file = nameOf(path);
  try {
    const bytes = await readBytes(path, terminal);
    if (bytes.toString('latin1', 0, 4) === 'PK\x03\x04') {
      const { worksheetsOf } = await import('../../input/workbook.ts');
      const sheets = await worksheetsOf(bytes, ADVICE);
      return withoutNotes(
        sheets.map(({ name, rows }) => ({ name, readings: () => readSheet(rows, options) })),
        file,
      );
    }
    const text = textOf(bytes, ADVICE, encoding);
    // Their lines could pass for notation, under keys that would pass for names.
    const start = text.slice(0, 8192);
    if (JSON_START.test(start) || YAML_NESTING.test(start)) {
      throw new Mistake(
        'JSON and YAML are not read, since each app has its own shape. Export CSV, or hand the rows to readSheet in @lab/bowling/sheets.',
        'unknown-layout',
      );
    }
    return [{ place: { file }, readings: (progress) => readText(text, options, progress) }];
  } catch (error) {
    return [refusal({ file }, error)];
  }
}
