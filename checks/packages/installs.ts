// Each way in which a user gets the packages. All start from what is committed, not the working tree.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { LIBRARIES, ROOT } from '../libraries.ts';
import { install, newProject, once, pnpm, run, start } from './outside.ts';

export const PACKAGES = [...LIBRARIES, 'cli'];
/** Each takes a whole install and build of its own. They share one recipe, so FROM_GIT may pick some. */
export const FROM_GIT = process.env.FROM_GIT?.split(',') ?? LIBRARIES;
const GIT = `git+${pathToFileURL(ROOT).href}`;

/** A fresh clone, and what three `npm start` at once wrote in it, and then one after an edit. */
export const clone = once(async () => {
  const folder = join(newProject(), 'lab');
  await run(ROOT, ['git', 'clone', '.', folder]);
  const play = () => start(folder, ['npm', 'start', '-s', '--', 'bowling', '--echo'], 'done\n');
  const first = await Promise.all([play(), play(), play()]);
  appendFileSync(join(folder, 'scripts/notices.ts'), '\n');
  const edited = await play();
  await run(folder, ['git', 'checkout', 'scripts/notices.ts']);
  return { folder, first, edited };
});

export const tarball = once(async (name) => {
  const { folder } = await clone();
  const path = join(newProject(), `${name}.tgz`);
  await pnpm(join(folder, 'packages', name), 'pack', '--out', path);
  return path;
});

/** A project with one tarball, and nothing else. */
export const alone = once(async (name) => {
  const project = newProject();
  await install(project, await tarball(name));
  return project;
});

/** A project with every tarball, and the oldest fast-check allowed. */
export const together = once(async () => {
  const project = newProject();
  await install(project, 'fast-check@4.0.0', ...(await Promise.all(PACKAGES.map(tarball))));
  return project;
});

/** A project with the libraries from git, by pnpm, as docs/install.md has it. */
export const librariesFromGit = once(async () => {
  const project = newProject();
  const commit = (await run(ROOT, ['git', 'rev-parse', 'HEAD'])).trim();
  const from = (name) => `${GIT}#${commit}&path:packages/${name}`;
  const allowed = FROM_GIT.map((name) => `--allow-build=@lab/${name}@${from(name)}`);
  await pnpm(project, 'add', '--prefer-offline', ...allowed, ...FROM_GIT.map(from));
  return project;
});

/** A project with the command from git, by npm, which installs the workspace's root. */
export const commandFromGit = once(async () => {
  const project = newProject();
  await install(project, '--allow-git=root', GIT);
  return project;
});
