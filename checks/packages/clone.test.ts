// These see what is committed, not the working tree.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { ROOT } from '../libraries.ts';
import { install, newProject, run } from './outside.ts';

const PROMPT = "Enter player's name (done for no more players): ";

test('npm install of the git repository gives a working lab', () => {
  const project = newProject();
  install(project, `git+${pathToFileURL(ROOT).href}`);
  expect(run(project, ['node_modules/.bin/lab', 'bowling', '--echo'], 'done')).toContain(PROMPT);
});

test('npm start in a fresh clone leaves stdin and stdout to the game', () => {
  const clone = join(newProject(), 'lab');
  run(ROOT, ['git', 'clone', '.', clone]);
  const output = run(clone, ['npm', 'start', '-s', '--', 'bowling', '--echo'], 'done');
  expect(output).toBe(`${PROMPT}done\nNo players were entered.\n`);
});
