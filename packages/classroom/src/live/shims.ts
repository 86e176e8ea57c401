// How each language's program is built and started with its shim. Its own files stay as they are.
import { codeOf, type Recipe, type SourceFile } from '../languages/languages.ts';
import { ADDED, type Addition } from '../programs/prepare.ts';
import java from './shims/Host.java?raw';
import c from './shims/host.c?raw';
import javascript from './shims/host.cjs?raw';
import python from './shims/host.py?raw';
import randomHeader from './shims/random.hpp?raw';

const USES_ENGINES = /mt19937|minstd_rand|random_(device|engine)|uniform_int_distribution/;
/** Students include <windows.h> for its sleep alone. */
const WINDOWS_SLEEP = '#include <stdlib.h>\n#define Sleep(time) ((void)0)\n';
/** A game is short, and loaded anew each time, so work that pays off later never does. */
const QUICK_JAVA = '-XX:TieredStopAtLevel=1';

/** Ways to read, wait or draw that no shim hears of. */
const UNHEARD: Readonly<Record<string, RegExp>> = {
  Java: /\b(System\.console|JOptionPane|JFrame|javafx|currentTimeMillis|nanoTime|RandomGenerator|shuffle)\b/,
  Python: /\b(tkinter|turtle|pygame|curses|getpass|fileinput|numpy|argv|argparse|asyncio)\b/,
  JavaScript:
    /readFileSync\(\s*(0|.*stdin)|\/dev\/tty|\b(document|window|alert|argv|Date\.now|setRawMode)\b/,
  C:
    process.platform === 'win32'
      ? /\b(scanf|getchar|fgets|_?getch|clock)\b/
      : /\b(termios|ncurses|clock)\b/,
};

function beside(name: string, text: string): SourceFile {
  return { path: `${ADDED}/${name}`, text };
}

function linked(sources: readonly SourceFile[]): Addition {
  const [host, header] = [beside('host.c', c), beside('random.hpp', randomHeader)];
  const usesEngines = sources.some((source) => USES_ENGINES.test(codeOf(source)));
  const flags = usesEngines ? ['-include', header.path] : [];
  return {
    files: [host, header, ...['windows.h', 'Windows.h'].map((name) => beside(name, WINDOWS_SLEEP))],
    adapt: ({ build = [], ...recipe }): Recipe => ({
      ...recipe,
      build: [...build, ...flags, '-idirafter', ADDED, host.path],
    }),
  };
}

function loadedFirst(host: SourceFile, ...flags: string[]): Addition {
  return {
    files: [host],
    adapt: (recipe) => ({ ...recipe, run: [...flags, host.path, ...recipe.run] }),
  };
}

function hostedJava(): Addition {
  const host = beside('Host.java', java);
  return {
    files: [host],
    adapt: ({ build = [], run }) => ({
      build: [`-J${QUICK_JAVA}`, '-XDstringConcat=inline', ...build, host.path],
      run: [
        QUICK_JAVA,
        '-Dfile.encoding=UTF-8',
        ...run.slice(0, -1),
        'labreferee.Host',
        ...run.slice(-1),
      ],
    }),
  };
}

export function shimFor(language: string, sources: readonly SourceFile[]): Addition {
  if (language === 'Java') return hostedJava();
  if (language === 'Python') return loadedFirst(beside('host.py', python));
  if (language === 'JavaScript') return loadedFirst(beside('host.cjs', javascript), '--require');
  return linked(sources);
}

/** Whether one process plays game after game. */
export function staysUp(language: string): boolean {
  return language === 'Java';
}

/** Something that the program uses which would make it seem to crash or hang, though it is right. */
export function unheardIn(language: string, sources: readonly SourceFile[]): string | undefined {
  const signs = UNHEARD[language === 'C++' ? 'C' : language];
  return signs.exec(sources.map(({ text }) => text).join('\n'))?.[0];
}
