// Which of a submission's files is the program.
import { readFile, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { stemOf } from '@lab/support';
import { isSource, LANGUAGES, type Language, type SourceFile } from '../languages/languages.ts';

/** Folders of other people's code, and of what a tool has made. */
const NOT_THEIRS = /(^|\/)(\.[^/]+|node_modules|venv|site-packages|CMakeFiles)\//;
const TEST =
  /(^|\/)tests?\/|(^|[/_.-])[Tt]ests?([_.-][^/]*)?\.\w+$|(^|\/)Test[A-Z]\w*\.\w+$|Tests?\.\w+$/;

/** How a browser names a second download, `Bowling (1).java`, which javac refuses for a public class. */
const COPY_MARK = / ?\(\d+\)(?=\.java$)/;

export interface Candidate {
  readonly language: Language;
  readonly main: SourceFile;
  /** All that is built with it, itself too. */
  readonly sources: readonly SourceFile[];
}

const originalOf = (path: string): string => path.replace(COPY_MARK, '');

/** A file that is the only copy of its original gets that name back. */
export async function readSources(folder: string, paths: readonly string[]): Promise<SourceFile[]> {
  const copies = new Map<string, number>();
  for (const original of paths.map(originalOf))
    copies.set(original, (copies.get(original) ?? 0) + 1);
  const sources: SourceFile[] = [];
  for (const given of paths.filter((one) => isSource(one) && !NOT_THEIRS.test(one))) {
    const path = copies.get(originalOf(given)) === 1 ? originalOf(given) : given;
    if (path !== given) await rename(join(folder, given), join(folder, path));
    sources.push({ path, sentAs: given, text: await readFile(join(folder, path), 'latin1') });
  }
  return sources;
}

/** Leaves out those that `isAside`, unless that leaves none. */
function without<T>(all: readonly T[], isAside: (one: T) => boolean): readonly T[] {
  const rest = all.filter((one) => !isAside(one));
  return rest.length > 0 ? rest : all;
}

/** The files that could be the program: those that can start, are no tests, and no other uses. */
export function candidatesAmong(sources: readonly SourceFile[], entry?: string): Candidate[] {
  const starters = LANGUAGES.flatMap((language) =>
    sources
      .filter((source) => language.files.test(source.path) && language.canStart(source))
      .map((main) => ({ language, main })),
  );
  const named = without(starters, ({ main }) => main.path !== entry);
  const meant = without(named, ({ main }) => TEST.test(main.path));
  const used = new Set(
    meant.flatMap(({ language, main }) =>
      language
        .uses(main)
        .filter((stem) => stem !== stemOf(originalOf(main.path)))
        .map((stem) => `${language.name} ${stem}`),
    ),
  );
  return without(meant, ({ language, main }) =>
    used.has(`${language.name} ${stemOf(main.path)}`),
  ).map(({ language, main }) => {
    const isPart = ({ path }: SourceFile): boolean =>
      language.files.test(path) &&
      (path === main.path || !TEST.test(path) || language.uses(main).includes(stemOf(path)));
    return { language, main, sources: sources.filter(isPart) };
  });
}
