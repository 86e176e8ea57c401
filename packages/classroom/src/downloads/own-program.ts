// A student's own program, named by its source file where it lies among their other work.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Failure, isDirectory, quote, Status, stemOf } from '@lab/support';
import { isScript } from '../languages/scripts.ts';
import { type ListedFile } from './files.ts';
import { isSource, LANGUAGES, type SourceFile } from '../languages/languages.ts';
import { faultOf, submissionsIn, type Submission } from './submissions.ts';
import { isZip } from './zip.ts';

/** Whether these words name work to be built, and not a command to be run as it is. */
export function namesWork(words: readonly string[]): boolean {
  const [first] = words;
  if (words.every(isSource)) return !isScript(first);
  // A bare word that is followed by others is a command, even beside a folder of its name.
  return words.length === 1 && (isZip(first) || isDirectory(first));
}

function sourceAt(path: string): SourceFile {
  return { path, text: readFileSync(path, 'latin1') };
}

/** The named files, and those beside them that they use, at whatever remove. */
function withNeighbours(paths: readonly string[]): SourceFile[] {
  const sources = paths.map(sourceAt);
  const folder = dirname(paths[0]);
  const others = new Set(readdirSync(folder).filter((name) => !isDirectory(join(folder, name))));
  for (const path of paths) others.delete(basename(path));
  const language = LANGUAGES.find(({ files }) => paths.every((path) => files.test(path)));
  if (!language) return sources;
  // The list grows as it is read.
  for (const source of sources) {
    const used = new Set(language.uses(source));
    for (const name of others) {
      if (!language.files.test(name) || !used.has(stemOf(name))) continue;
      others.delete(name);
      sources.push(sourceAt(join(folder, name)));
    }
  }
  return sources;
}

/** Files that lie among other work, as a submission with those beside them that they use. */
export function withImports(paths: readonly string[]): Submission {
  const name = basename(paths[0]);
  try {
    const files = withNeighbours(paths).map(({ path, text }): ListedFile => ({
      path: basename(path),
      size: text.length,
      origin: Buffer.from(path),
    }));
    return { name, files, ...(paths.length === 1 && { entry: name }) };
  } catch (error) {
    return { name, files: [], fault: faultOf(error) };
  }
}

/** @throws `Failure` if the words name a whole class. */
export async function ownWork(words: readonly string[], model: string): Promise<Submission> {
  const [first] = words;
  if (words.every(isSource) && !isDirectory(first)) return withImports(words);
  const [submission, ...others] = await submissionsIn(words);
  if (others.length === 0) return submission;
  throw new Failure(`${quote(first)} holds a whole class. Use ${model} grade.`, Status.usage);
}
