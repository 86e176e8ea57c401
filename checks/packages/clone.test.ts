// These see what is committed, not the working tree.
import { exec } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { ROOT } from '../libraries.ts';
import { install, newProject, pnpm, run } from './outside.ts';

const PROMPT = "Enter player's name (done for no more players): ";

test('npm install of the git repository gives a working lab', () => {
  const project = newProject();
  install(project, `git+${pathToFileURL(ROOT).href}`);
  expect(run(project, ['node_modules/.bin/lab', 'bowling', '--echo'], 'done')).toContain(PROMPT);
});

function freshClone() {
  const clone = join(newProject(), 'lab');
  run(ROOT, ['git', 'clone', '.', clone]);
  return clone;
}

test('three npm start at once in a fresh clone build once, and leave stdin and stdout to the game', async () => {
  const cwd = freshClone();
  const start = () => promisify(exec)('echo done | npm start -s -- bowling --echo', { cwd });
  const results = await Promise.all([start(), start(), start()]);
  for (const { stdout } of results)
    expect(stdout).toBe(`${PROMPT}done\nNo players were entered.\n`);
  expect(results.flatMap(({ stderr }) => stderr.match(/Building.*/g) ?? [])).toEqual([
    'Building @lab/cli',
  ]);
  appendFileSync(join(cwd, 'scripts/notices.ts'), '\n');
  expect((await start()).stderr).toContain('Building');
});

test('a fresh clone can pack a library, and is left as it was', () => {
  const clone = freshClone();
  expect(pnpm(clone, '--dir', 'packages/bowling', 'pack')).toContain('lab-bowling-');
  expect(run(clone, ['git', 'status', '--short'])).toBe('');
});
