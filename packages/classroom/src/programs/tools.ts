// Where a compiler or an interpreter really is, so that it can run without the teacher's home.
import { execFile } from 'node:child_process';
import { readlinkSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { realPathOf, attempt } from '@lab/support';
import which from 'which';

const ANSWER_MS = 60_000;
/** The folders in which an installation keeps its commands. */
const COMMAND_FOLDERS = ['bin', 'sbin', 'shims'];

export interface Installed {
  /** The folders that it was installed into, or its own file if it stands alone. */
  readonly homes: readonly string[];
  /** The real program's folder, where the one on the PATH only hands over to it. */
  readonly shortcut?: string;
}

interface Question {
  readonly names: RegExp;
  readonly args: readonly string[];
  /** The real program, and then any other folders that it reads. */
  readonly read: (answer: string) => string[];
}

/** pyenv, jenv, rustup and their like put a stand-in on the PATH, which needs the user's settings. */
const QUESTIONS: readonly Question[] = [
  {
    names: /^python[\d.]*$/,
    args: ['-c', 'import sys; print("\\n".join([sys.executable, sys.prefix, sys.base_prefix]))'],
    read: (answer) => answer.split(/\r?\n/).slice(0, 3),
  },
  {
    names: /^java$/,
    args: ['-XshowSettings:properties', '-version'],
    read: (answer) => [join(/java\.home = (.*)/.exec(answer)?.[1] ?? '', 'bin', 'java')],
  },
  {
    names: /^rustc$/,
    args: ['--print', 'sysroot'],
    read: (answer) => [join(answer.trim(), 'bin', 'rustc')],
  },
];

function homeOf(program: string): string {
  const folder = dirname(program);
  return COMMAND_FOLDERS.includes(basename(folder)) ? dirname(folder) : program;
}

/** The program, and each link on the way to its file. */
function linksFrom(program: string): string[] {
  const target = realPathOf(program) && attempt(() => readlinkSync(program));
  const folder = realPathOf(dirname(program)) ?? '';
  return [program, ...(target ? linksFrom(resolve(folder, target)) : [])];
}

async function ask(name: string, program: string): Promise<string[]> {
  const question = QUESTIONS.find(({ names }) => names.test(basename(name)));
  if (!question) return [];
  try {
    const options = { timeout: ANSWER_MS };
    const { stdout, stderr } = await promisify(execFile)(program, question.args, options);
    return question.read(stdout || stderr);
  } catch {
    return []; // Running it will show what is wrong with it.
  }
}

async function search(name: string): Promise<Installed | undefined> {
  const found = await which(name, { nothrow: true });
  if (found === null) return undefined;
  const onPath = resolve(found);
  const [real = onPath, ...folders] = await ask(name, onPath);
  const homes = [...[onPath, real].flatMap(linksFrom).map(homeOf), ...folders];
  const isStandIn = realPathOf(real) !== realPathOf(onPath);
  return { homes, ...(isStandIn && { shortcut: dirname(real) }) };
}

const located = new Map<string, Promise<Installed | undefined>>();

/** @param name - A name on the teacher's PATH, or a whole path. */
export function locate(name: string): Promise<Installed | undefined> {
  const installed = located.get(name) ?? search(name);
  located.set(name, installed);
  return installed;
}
