// From the paths on the command line to sheets of rows.
import type { Reading, Sheet } from '@lab/bowling/sheets';
import { sheetsOf, Unreadable } from '@lab/tabular';
import { encodingOf, nameOf, readBytes, STDIN } from '../../input/files.ts';
import type { Progress, Terminal } from '../../terminal/terminal.ts';

/** The flags of every command that reads sheets. */
export interface ReadingFlags {
  readonly nameColumn?: string[];
  readonly gameColumns?: string[];
  readonly encoding?: string;
  readonly sheet?: string;
}

export interface Place {
  readonly file: string;
  /** Only in a workbook. */
  readonly sheet?: string | undefined;
}

/** One file's sheets. One that cannot be opened has none, and a `refusal`; a save has its `readings`. */
export interface Source {
  readonly file: string;
  readonly sheets: readonly Sheet[];
  readonly readings?: readonly Reading[];
  readonly refusal?: Extract<Reading, { kind: 'problem' }>;
}

/**
 * @param progress - Told how far the reading of all the rows has come, once it begins.
 * @param readSave - Gives the readings of a file that is a save, and no sheet.
 */
export async function sourcesOf(
  paths: readonly string[],
  terminal: Terminal,
  flags: ReadingFlags,
  progress: Progress,
  readSave?: (bytes: Buffer) => Reading[] | undefined,
): Promise<Source[]> {
  const encoding = flags.encoding === undefined ? undefined : encodingOf(flags.encoding);
  const all = paths.length > 0 ? paths : [STDIN];
  const sources: Source[] = [];
  for (const [index, path] of all.entries()) {
    const file = nameOf(path);
    try {
      const bytes = await readBytes(path, terminal);
      const readings = readSave?.(bytes);
      if (readings) {
        sources.push({ file, sheets: [], readings });
        continue;
      }
      const sheets = await sheetsOf(bytes, {
        encoding,
        sheet: flags.sheet,
        progress(done, total) {
          progress((index + done / total) / all.length);
        },
      });
      sources.push({ file, sheets: sheets.map((sheet) => ({ file, ...sheet })) });
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      const { code, message } = error;
      sources.push({ file, sheets: [], refusal: { kind: 'problem', line: null, code, message } });
    }
  }
  return sources;
}
