// Grades small programs on the one topic that any of them can pass.
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipOf } from './class.ts';
import { folder } from './folder.ts';
import { built } from './lab.ts';
import { ANYWHERE } from './machine.ts';

export const RIGHT = "console.log('No players were entered.');";
export const QUICK = ['--topics', 'no-players', '--timeout', '600'];

/** A teacher's folder with these files. An object is a zip of its own files. */
export function course(files) {
  const root = mkdtempSync(join(folder, 'course-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    const isZip = content.constructor === Object;
    writeFileSync(join(root, name), isZip ? zipOf(content) : content, { mode: 0o755 });
  }
  const grade = (args, env = {}) =>
    built(['bowling', 'grade', ...QUICK, ...ANYWHERE, ...args], '', env, root);
  return {
    root,
    grade,
    read: (name) => readFileSync(join(root, name), 'utf8'),
    async marks(args, env = {}) {
      const { stdout, ...rest } = await grade(['--json', ...args], env);
      return { rows: stdout && JSON.parse(stdout).submissions, ...rest };
    },
  };
}
