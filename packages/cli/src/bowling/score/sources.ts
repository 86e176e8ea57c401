// From a file's bytes to its readings, each with the place that it came from.
import { readSheet, type Reading, type SheetOptions } from '@lab/bowling/sheets';
import { sheetsOf, type Cell, type Row } from '@lab/tabular';
import { nameOf, readBytes } from '../../input/files.ts';
import { isRefusal } from '../../terminal/failure.ts';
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

export function refusal(place: Place, error: unknown): Source {
  if (!isRefusal(error)) throw error;
  return {
    place,
    readings: () => [
      {
        kind: 'problem',
        line: null,
        code: error.code,
        message: error.message.replace(/`(encoding|sheet)`/g, '--$1'),
      },
    ],
  };
}

function* readRows(rows: Iterable<Row>, options: SheetOptions): Generator<Reading> {
  const lines = [0];
  const faults = new Map<number, string>();
  function* cellsOf(): Generator<readonly Cell[]> {
    for (const { line, cells, fault } of rows) {
      // One empty row stands for any number, since a gap can end a team.
      if (line > lines[lines.length - 1] + 1) {
        lines.push(line - 1);
        yield [];
      }
      lines.push(line);
      if (fault) faults.set(line, fault);
      yield cells;
    }
  }
  let reported = 0;
  for (const reading of readSheet(cellsOf(), options)) {
    const line = lines[reading.line ?? 0];
    const message = faults.get(line);
    // A title may quote as it likes.
    if (message && (reading.kind === 'game' || reading.kind === 'problem')) {
      if (reported !== line) yield { kind: 'problem', code: 'invalid-row', message, line };
      reported = line;
    } else {
      yield reading.line === null || line === reading.line ? reading : { ...reading, line };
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
    const sheets = await sheetsOf(await readBytes(path, terminal), { encoding });
    if (sheets[0].sheet === undefined)
      return [{ place: { file }, readings: () => readRows(sheets[0].rows, options) }];
    return withoutNotes(
      sheets.map(({ sheet = '', rows }) => ({
        name: sheet,
        readings: () => readRows(rows, options),
      })),
      file,
    );
  } catch (error) {
    return [refusal({ file }, error)];
  }
}
