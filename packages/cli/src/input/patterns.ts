// Windows's shells hand `week*.csv` over as it was typed, and any shell does so with one in quotes.
import { existsSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { Failure, isDirectory, printable, Status } from '@lab/support';

/** The name of a file that exists is no pattern, whatever it holds. */
export function isPattern(word: string): boolean {
  return /[*?]|\[.+\]/.test(word) && !existsSync(word);
}

/** The deepest folder on a path that exists. Its name too is taken as it is: `Fall [2024]/*.csv`. */
function folderOn(path: string): string {
  const folder = dirname(path);
  return folder === path || isDirectory(folder) ? folder : folderOn(folder);
}

async function filesMatching(pattern: string): Promise<string[]> {
  const { glob } = await import('glob');
  const cwd = folderOn(pattern);
  const names = await glob(relative(cwd, pattern), {
    cwd,
    windowsPathsNoEscape: sep === '\\',
    // Braces and parentheses are common in names: `week (1)*.csv`.
    nobrace: true,
    noext: true,
  });
  if (names.length === 0)
    throw new Failure(`No file matches "${printable(pattern)}".`, Status.usage);
  // A file may be a week, so week2 comes before week10.
  const byName = new Intl.Collator('en', { numeric: true });
  return names.sort(byName.compare).map((name) => join(cwd, name));
}

/**
 * The words, with each pattern replaced by the files and folders that it matches.
 * @throws `Failure` for a pattern that matches none.
 */
export async function expandPatterns(words: readonly string[]): Promise<string[]> {
  const paths: string[][] = [];
  for (const word of words) paths.push(isPattern(word) ? await filesMatching(word) : [word]);
  return paths.flat();
}
