// How a program is known, built and run in each language.
import { posix } from 'node:path';
import { stemOf } from '@lab/support';
import { cppDialects, type Dialect } from './cpp.ts';

export interface SourceFile {
  readonly path: string;
  /** Its path before it was renamed. */
  readonly sentAs?: string;
  /** A character for each byte, since its encoding is not known. */
  readonly text: string;
}

export interface Recipe {
  /** The compiler's arguments. */
  readonly build?: readonly string[];
  /** The runner's arguments, or the whole command if there is no runner. */
  readonly run: readonly string[];
  /** Tells the student how it differs from the usual build. */
  readonly note?: string;
}

/** The first of `names` that answers to `probe` is used. */
export interface Tool {
  readonly names: readonly string[];
  readonly probe: string;
}

export interface Language {
  readonly name: string;
  /** Every file that can be a part of a program. */
  readonly files: RegExp;
  readonly compiler?: Tool;
  readonly runner?: Tool;
  readonly canStart: (source: SourceFile) => boolean;
  /** The other files that it names, without folder or ending. */
  readonly uses: (source: SourceFile) => string[];
  /** The ways to build it, in the order of trial. `taken` tells whether a path is a folder. */
  readonly recipes: (
    main: SourceFile,
    sources: readonly SourceFile[],
    taken: (path: string) => boolean,
  ) => Recipe[];
}

const COMMENT_OR_STRING = /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)/gm;
const HEADER = /\.(h|hh|hpp|hxx)$/i;
const JAVA_PARTS = /\b(?:class|enum|interface|record)\s+([\w$]+)|\bvoid\s+main\s*\(|[{}]/g;
/** Left to itself, Java on a large machine lets garbage pile up past the limit on memory. */
const SMALL_HEAP = ['-XX:+UseSerialGC', '-Xms32m'];

/** The text of a C, C++ or Java file, without its comments and strings. */
export function codeOf({ text }: SourceFile): string {
  return text.replace(COMMENT_OR_STRING, ' ');
}

function allOf(pattern: RegExp, text: string): string[] {
  return Array.from(text.matchAll(pattern), ([, found]) => found);
}

/** So that no name is taken for a flag. */
function asArgument(path: string): string {
  return /^\w/.test(path) ? path : `./${path}`;
}

export function packageOf(source: SourceFile): string | undefined {
  return /\bpackage\s+([\w.]+)\s*;/.exec(codeOf(source))?.[1];
}

/** The class that has `main`, as `java` wants it named. */
function mainClassOf(source: SourceFile): string | undefined {
  const around: (string | undefined)[] = [];
  let opening: string | undefined;
  for (const [part, name] of codeOf(source).matchAll(JAVA_PARTS)) {
    if (part === '{') around.push(opening);
    else if (part === '}') around.pop();
    else if (!name) {
      const inner = around.filter(Boolean).join('$') || stemOf(source.path);
      return [packageOf(source), inner].filter(Boolean).join('.');
    }
    opening = name;
  }
  return undefined;
}

function hasMain(source: SourceFile): boolean {
  return /\bmain\s*\(/.test(codeOf(source));
}

function likeC(
  name: string,
  mains: RegExp,
  files: RegExp,
  names: string[],
  dialectsFor: (code: string, included: readonly string[]) => Dialect[],
): Language {
  return {
    name,
    files,
    compiler: { names, probe: '--version' },
    canStart: (source) => mains.test(source.path) && hasMain(source),
    uses: ({ text }) => allOf(INCLUDE, text).map(stemOf),
    recipes(main, sources, taken): Recipe[] {
      const included = sources.flatMap(({ text }) => allOf(INCLUDE, text));
      const paths = sources
        .filter((source) => source === main || !hasMain(source))
        .map(({ path }) => path);
      const units = paths.filter(
        (path) =>
          !HEADER.test(path) &&
          !included.some((other) => posix.basename(other) === posix.basename(path)),
      );
      const folders = new Set(
        paths.filter((path) => HEADER.test(path)).map((path) => posix.dirname(path)),
      );
      const stem = main.path.replace(/\.[^.]+$/, '');
      const program = `./${taken(stem) ? `${stem}.out` : stem}`;
      const flags = ['-o', program, ...Array.from(folders, (folder) => `-I./${folder}`)];
      const language = ['-x', name.toLowerCase()];
      return dialectsFor(sources.map(codeOf).join('\n'), allOf(INCLUDE, main.text)).map(
        ({ flags: own, note }) => ({
          build: [...own, ...flags, ...language, ...units.map(asArgument), '-lm'],
          run: [program],
          ...(note && { note }),
        }),
      );
    },
  };
}

function script(name: string, files: RegExp, names: string[], uses: Language['uses']): Language {
  return {
    name,
    files,
    runner: { names, probe: '--version' },
    canStart: ({ path, text }) => /^[ \t]*(?!#|\/\/)\S/m.test(text) && stemOf(path) !== '__init__',
    uses,
    recipes: ({ path }) => [{ run: [asArgument(path)] }],
  };
}

export const LANGUAGES: readonly Language[] = [
  likeC('C', /\.c$/, /\.[ch]$/, ['gcc', 'cc', 'clang'], () => [{ flags: ['-std=gnu17'] }]),
  likeC(
    'C++',
    /\.(cpp|cc|cxx|c\+\+|C|CPP)$/,
    /\.(cpp|cc|cxx|c\+\+|c|h|hh|hpp|hxx)$/i,
    ['g++', 'c++', 'clang++'],
    cppDialects,
  ),
  {
    name: 'Java',
    files: /(?<!module-info)\.java$/,
    compiler: { names: ['javac'], probe: '-version' },
    runner: { names: ['java'], probe: '-version' },
    canStart: (source) => mainClassOf(source) !== undefined,
    uses: (source) => allOf(/([\w$]+)/g, codeOf(source)),
    recipes(main, sources): Recipe[] {
      // javac refuses a byte that is not of its encoding, even in a comment.
      const isUtf8 = sources.every(
        ({ text }) => !Buffer.from(text, 'latin1').toString().includes('\ufffd'),
      );
      const flags = ['-encoding', isUtf8 ? 'UTF-8' : 'ISO-8859-1', '-proc:none', '-cp', '.'];
      const build = [...flags, '-d', '.', ...sources.map(({ path }) => asArgument(path))];
      return [{ build, run: [...SMALL_HEAP, '-cp', '.', mainClassOf(main) ?? ''] }];
    },
  },
  script('Python', /\.py$/i, ['python3', 'python'], ({ text }) =>
    allOf(/^[ \t]*(?:from|import)[ \t]([^#\n]*)/gm, text).flatMap((line) => line.split(/\W+/)),
  ),
  script('JavaScript', /\.[cm]?js$/, [process.execPath], ({ text }) =>
    allOf(/\b(?:from|import|require)[\s(]*["'](\.[^"'\n]+)/g, text).map(stemOf),
  ),
];

export function isSource(path: string): boolean {
  return LANGUAGES.some(({ files }) => files.test(path));
}
