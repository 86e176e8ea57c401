import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { beforeAll, describe, expect, test } from 'vitest';
import { entriesOf, ROOT } from '../libraries.ts';
import { install, newProject, pnpm, run } from './outside.ts';

/** Packs one package, and installs it alone in a new project. */
function installed(name) {
  const project = newProject();
  pnpm(ROOT, '--dir', `packages/${name}`, 'pack', '--out', join(project, 'package.tgz'));
  install(project, './package.tgz');
  return project;
}

const dependenciesOf = (project) =>
  readdirSync(join(project, 'node_modules')).filter((name) => !name.startsWith('.'));

function expectLinksToWork(project, name) {
  const folder = join(project, 'node_modules/@lab', name);
  const links = readFileSync(join(folder, 'README.md'), 'utf8').match(/(?<=\]\()(?!https:)[^)#]+/g);
  expect(links).toContain('dist/manual/README.md');
  expect(links.filter((link) => !existsSync(join(folder, link)))).toEqual([]);
}

const FORMATS = [
  ['module', 'await import'],
  ['commonjs', 'require'],
];

const reexports = (entries) =>
  entries.map((entry, index) => `export * as entry${index} from '${entry}';`).join('\n');

function typeCheck(project, program) {
  const files = ['use.mts', 'use.cts'];
  for (const file of files) writeFileSync(join(project, file), program);
  const flags = ['--strict', '--noEmit', '--module', 'node16', '--skipLibCheck', 'false'];
  return run(project, ['tsc', ...flags, ...files]);
}

/** Bundles `entries` for a browser, and loads them where there is nothing of Node's. */
function inBrowser(project, entries) {
  const [{ text }] = buildSync({
    stdin: { contents: reexports(entries), resolveDir: project },
    bundle: true,
    platform: 'browser',
    globalName: 'bundle',
    write: false,
  }).outputFiles;
  return Object.values(runInNewContext(`${text}; bundle`, { setTimeout, clearTimeout }));
}

describe.each([
  ['bowling', 'BowlingError', 11],
  ['pig', 'PigError', 36],
  ['entrap', 'EntrapError', 8],
])('@lab/%s', (name, errorClass, firstMoves) => {
  const arbitraries = `@lab/${name}/arbitraries`;
  const entries = entriesOf(name).filter((entry) => entry !== arbitraries);
  let project;
  beforeAll(() => {
    project = installed(name);
  });

  test('installs alone', () => {
    expect(dependenciesOf(project)).toEqual(['@lab']);
  });

  test('does not name the private package', () => {
    const dist = join(project, 'node_modules/@lab', name, 'dist');
    const built = readdirSync(dist).filter((file) => /\.c?[jt]s$/.test(file));
    const namesIt = (file) => readFileSync(join(dist, file), 'utf8').includes('@lab/validate');
    expect(built.filter(namesIt)).toEqual([]);
  });

  test('links to its own copy of the manual', () => expectLinksToWork(project, name));

  test('passes publint and attw', () => {
    expect(run(project, ['publint', 'run', 'package.tgz', '--strict'])).toContain('All good');
    expect(run(project, ['attw', 'package.tgz'])).toContain('No problems found');
  });

  test.each(FORMATS)('works as %s', (type, load) => {
    const program = `
      const [rules] = [${entries.map((entry) => `${load}('${entry}')`)}];
      console.log(rules.legalMoves(rules.newGame()).length);
      try { rules.play(rules.newGame(), null) } catch (e) { console.log(e instanceof rules.${errorClass}) }`;
    expect(run(project, ['node', `--input-type=${type}`], program)).toBe(`${firstMoves}\ntrue\n`);
  });

  test('has types that stand alone', () => {
    const program = `
      import { legalMoves, newGame, play, type Game } from '@lab/${name}';
      ${reexports(entries)}
      export const game: Game = play(newGame(), legalMoves(newGame())[0]);
      // @ts-expect-error: this would be accepted if the types had decayed to any
      play(game, true);`;
    expect(typeCheck(project, program)).toBe('');
  });

  test('bundles for a browser', () => {
    const [{ legalMoves, newGame }] = inBrowser(project, entries);
    expect(legalMoves(newGame())).toHaveLength(firstMoves);
  });

  describe('with the oldest fast-check allowed', () => {
    beforeAll(() => {
      install(project, 'fast-check@4.0.0');
    });

    test.each(FORMATS)('generates games as %s', (type, load) => {
      const program = `
        const [fc, rules, { finishedGames }] = [${load}('fast-check'), ${load}('@lab/${name}'), ${load}('${arbitraries}')];
        console.log(fc.sample(finishedGames(), { seed: 1, numRuns: 20 }).filter(rules.isOver).length);
        try { finishedGames(null) } catch (e) { console.log(e instanceof rules.${errorClass}) }`;
      expect(run(project, ['node', `--input-type=${type}`], program)).toBe('20\ntrue\n');
    });

    test('types its generators', () => {
      const program = `
        import * as fc from 'fast-check';
        import type { Game } from '@lab/${name}';
        import { games } from '${arbitraries}';
        export const sample: Game[] = fc.sample(games());
        // @ts-expect-error: this would be accepted if the types had decayed to any
        export const wrong: string[] = fc.sample(games());`;
      expect(typeCheck(project, program)).toBe('');
    });

    test('bundles its generators for a browser', () => {
      const bundled = inBrowser(project, ['fast-check', `@lab/${name}`, arbitraries]);
      const [fc, { isOver }, { finishedGames }] = bundled;
      expect(fc.sample(finishedGames(), { seed: 1, numRuns: 20 }).filter(isOver)).toHaveLength(20);
    });
  });
});

describe('@lab/cli', () => {
  let project;
  beforeAll(() => {
    project = installed('cli');
  });

  test('installs alone, and passes publint', () => {
    expect(dependenciesOf(project)).toEqual(['@lab']);
    expect(run(project, ['publint', 'run', 'package.tgz', '--strict'])).toContain('All good');
  });

  test.each([
    ['bowling', `Al${' X'.repeat(12)}`, 'Al scored 300.'],
    ['bowling score --card', `李: ${'X'.repeat(12)}`, '│ 300 │'],
    ['bowling check --runs 5 -- node_modules/.bin/lab bowling', '', 'Passed'],
    ['pig --goal 5 --dice 3,4', '', 'You win, 7 to 0.'],
    ['pig advise 41 49 22 --variant one-die', '', 'Best: hold.'],
    ['entrap --first player --level expert', '32\nq', 'The computer moves to 67.'],
  ])('runs lab %s', (args, input, expected) => {
    expect(run(project, ['node_modules/.bin/lab', ...args.split(' ')], input)).toContain(expected);
  });

  test('links to its own copy of the manual', () => expectLinksToWork(project, 'cli'));

  test('carries the licences of what it bundles', () => {
    const path = join(project, 'node_modules/@lab/cli/dist/THIRD-PARTY-NOTICES.txt');
    const names = readFileSync(path, 'utf8').match(/^\S+(?= \d+\.\d+\.\d+$)/gm);
    const bundled = [
      'commander',
      'fast-check',
      'papaparse',
      'pure-rand',
      'string-width',
      'read-excel-file',
      '@exodus/bytes',
    ];
    expect(names).toEqual(expect.arrayContaining(bundled));
  });
});
