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

/** One file's sheets. One that cannot be opened has none, and a `refusal`. */
export interface Source {
  readonly file: string;
  readonly sheets: readonly Sheet[];
  readonly refusal?: Extract<Reading, { kind: 'problem' }>;
}

/** @param progress - Told how far the reading of all the rows has come, once it begins. */
export async function sourcesOf(
  paths: readonly string[],
  terminal: Terminal,
  flags: ReadingFlags,
  progress: Progress,
): Promise<Source[]> {
  const encoding = flags.encoding === undefined ? undefined : encodingOf(flags.encoding);
  const all = paths.length > 0 ? paths : [STDIN];
  const sources: Source[] = [];
  for (const [index, path] of all.entries()) {
    const file = nameOf(path);
    try {
      const sheets = await sheetsOf(await readBytes(path, terminal), {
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
