// From the paths on the command line to sheets of rows.
import type { Reading } from '@lab/bowling/sheets';
import type { Progress } from '@lab/support';
import { openFiles, type OpenedFile, type OpenOptions } from '@lab/tabular';
import { checkEncoding, nameOf, readBytes, STDIN, tellNotice } from '../../input/files.ts';
import type { Terminal } from '../../terminal/terminal.ts';

/** The flags of every command that reads sheets. */
export interface ReadingFlags {
  readonly nameColumn?: string[];
  readonly gameColumns?: string[];
  readonly where?: Record<string, string>;
  readonly encoding?: string;
  readonly sheet?: string;
}

/**
 * @param progress - Told how far the reading of all the rows has come, once it begins.
 * @param readSave - Gives the `readings` of a file that is a save, and no sheet.
 */
export async function openPaths(
  paths: readonly string[],
  terminal: Terminal,
  { encoding, sheet }: Pick<OpenOptions, 'encoding' | 'sheet'>,
  progress: Progress,
  readSave?: (bytes: Buffer) => Reading[] | undefined,
): Promise<(OpenedFile & { readonly readings?: readonly Reading[] })[]> {
  checkEncoding(encoding);
  const saves: (Reading[] | undefined)[] = [];
  const files = (paths.length > 0 ? paths : [STDIN]).map((path, at) => ({
    name: nameOf(path),
    async read(): Promise<Buffer | undefined> {
      const bytes = await readBytes(path, terminal);
      saves[at] = readSave?.(bytes);
      return saves[at] ? undefined : bytes;
    },
  }));
  const opened = await openFiles(files, { encoding, sheet, progress });
  for (const { file, notice } of opened) tellNotice(terminal, file, notice);
  return opened.map((one, at) => ({ ...one, readings: saves[at] }));
}
