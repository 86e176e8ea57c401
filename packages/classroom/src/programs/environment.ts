// The variables that a program gets. Whatever it prints may reach its author, in the feedback.
import { delimiter, isAbsolute } from 'node:path';

/** The locale, and what the languages and Windows itself cannot do without. */
const NEEDED =
  /^(LANG|LANGUAGE|LC_\w+|TZ|JAVA_HOME|LD_LIBRARY_PATH|SDKROOT|DEVELOPER_DIR|SystemRoot|windir|ComSpec|PATHEXT)$/i;
const HOMES = ['HOME', 'USERPROFILE', 'TMPDIR', 'TEMP', 'TMP'];
const USER = 'student';
const ALWAYS = { PYTHONUTF8: '1', PYTHONIOENCODING: 'utf-8' };

export type Environment = Record<string, string | undefined>;

/** A relative folder on the PATH would let a student's file stand in for the compiler. */
function pathWith(shortcuts: readonly string[]): string {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(isAbsolute);
  return [...shortcuts, ...folders].join(delimiter);
}

/** For one's own program. Colour that was asked of us would be noise in what we read. */
export function ownEnvironment(): Environment {
  return { ...process.env, FORCE_COLOR: undefined, ...ALWAYS };
}

/** Windows spells it `Path`, and would keep only one of two spellings. */
export function withShortcuts(environment: Environment, shortcuts: readonly string[]): Environment {
  const others = Object.entries(environment).filter(([name]) => name.toUpperCase() !== 'PATH');
  return { ...Object.fromEntries(others), PATH: pathWith(shortcuts) };
}

/** For someone else's. @param passed - The teacher's variables that it may have as well. */
export function cleanEnvironment(home: string, passed: readonly string[]): Environment {
  const taken = (names: readonly string[]): Environment =>
    Object.fromEntries(names.map((name) => [name, process.env[name]]));
  return {
    ...taken(Object.keys(process.env).filter((name) => NEEDED.test(name))),
    ...Object.fromEntries(HOMES.map((name) => [name, home])),
    USER,
    USERNAME: USER,
    ...ALWAYS,
    ...taken(passed),
  };
}

/** The one line of a sandbox's /etc/passwd, for a program that asks who its user is. */
export function accountWith(home: string): string {
  return `${[USER, 'x', process.getuid?.(), process.getgid?.(), '', home, '/bin/sh'].join(':')}\n`;
}
