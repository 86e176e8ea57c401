// One file, so that its tests run at once and share each pack and install.
import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { transformSync } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { version } from '../../packages/cli/package.json';
import { workbook } from '../../packages/tabular/test/workbook.ts';
import { entriesOf, LIBRARIES, ROOT } from '../libraries.ts';
import {
  builtFilesWith,
  danglingLinks,
  dependenciesOf,
  firstExample,
  folderOf,
  inBrowser,
  pagesIn,
  read,
  reexports,
  roomsLoadedBy,
} from './contents.ts';
import {
  alone,
  clone,
  commandFromGit,
  FROM_GIT,
  librariesFromGit,
  PACKAGES,
  tarball,
  together,
} from './installs.ts';
import { run } from './outside.ts';

const PROMPT = "Enter player's name (done for no more players): ";
const GAMES = [
  ['bowling', 'BowlingError', 11],
  ['pig', 'PigError', 36],
  ['entrap', 'EntrapError', 8],
];
const FORMATS = [
  ['module', 'await import'],
  ['commonjs', 'require'],
];
const SEASON = [
  ['Week', 'Team', 'Opponent', 'Bowler', 'Game 1', 'Game 2'],
  ['1', 'Cats', 'Owls', 'Cy', '150', '180'],
  ['1', 'Owls', 'Cats', 'Ada', '190', '170'],
];

const installed = async (name) => folderOf(await alone(name), name);
const withoutGenerators = (name) => entriesOf(name).filter((entry) => !/arbitraries/.test(entry));
const lab = (project, args, input) => run(project, ['node_modules/.bin/lab', ...args], input);

describe.each([
  ['tarballs', LIBRARIES, together, together, '@lab/cli'],
  ['git', FROM_GIT, librariesFromGit, commandFromGit, 'lab/packages/cli'],
])('from %s', (_, names, libraries, command, cli) => {
  test.each(names)("@lab/%s runs its README's first example", async (name) => {
    const project = await libraries();
    const example = firstExample(folderOf(project, name), 'ts');
    let program = example.replace(/^(.*); \/\/ => (.*)$/gm, 'same($1, $2);');
    if (name === 'tabular') {
      writeFileSync(join(project, 'season.xlsx'), workbook({ Season: SEASON }));
      program += `
        standings('season.xlsx').then(({ teams }) => same(teams.map((t) => t.name + t.won), ['Owls2', 'Cats1']));`;
      expect(example.split('\n').length).toBeLessThanOrEqual(10);
    }
    const source = `import { deepStrictEqual } from 'node:assert';
      const same = (actual, claimed) => { deepStrictEqual(actual, claimed); console.log('true') };
      ${program}`;
    for (const [type, format] of [
      ['module', 'esm'],
      ['commonjs', 'cjs'],
    ]) {
      const { code } = transformSync(source, { loader: 'ts', format });
      expect(await run(project, ['node', `--input-type=${type}`], code)).toMatch(/^(true\n)+$/);
    }
  });

  test("the command runs its README's first example, and knows its version", async () => {
    const project = await command();
    const example = firstExample(join(project, 'node_modules', cli), 'sh');
    const args = /^lab ([^#\n]*)/m.exec(example)[1].trim().split(' ');
    expect(await lab(project, args, `Al${' X'.repeat(12)}\ndone`)).toContain('Al scored 300.');
    expect(await lab(project, ['--version'])).toBe(`${version}\n`);
  });
});

test('from git, the command has the same version in its manifest, and no dangling link', async () => {
  const folder = join(await commandFromGit(), 'node_modules/lab');
  expect(JSON.parse(read(folder, 'package.json')).version).toBe(version);
  expect(danglingLinks(folder)).toEqual([]);
});

describe('a fresh clone', () => {
  test('builds once for three npm start, and leaves stdin and stdout to the game', async () => {
    const { first, edited } = await clone();
    for (const { stdout } of first)
      expect(stdout).toBe(`${PROMPT}done\nNo players were entered.\n`);
    expect(first.flatMap(({ stderr }) => stderr.match(/Building.*/g) ?? [])).toEqual([
      'Building @lab/cli',
    ]);
    expect(edited.stderr).toContain('Building');
  });

  test('is left as it was by packing', async () => {
    await Promise.all(PACKAGES.map(tarball));
    expect(await run((await clone()).folder, ['git', 'status', '--short'])).toBe('');
  });
});

describe.each(PACKAGES)('the tarball of @lab/%s', (name) => {
  test('passes publint, attw and publish --dry-run', async () => {
    const [project, path] = [await alone(name), await tarball(name)];
    expect(await run(project, ['publint', 'run', path, '--strict'])).toContain('All good');
    // The command has no types.
    if (name !== 'cli') expect(await run(project, ['attw', path])).toContain('No problems found');
    expect(await run(project, ['npm', 'publish', path, '--dry-run', '--offline'])).toContain(
      `+ @lab/${name}@${version}`,
    );
  });

  test('has its changelog and licence, and no dangling link', async () => {
    const folder = await installed(name);
    expect(read(folder, 'CHANGELOG.md')).toContain(`## ${version}\n`);
    expect(read(folder, 'LICENSE')).toBe(read(ROOT, 'LICENSE'));
    expect(danglingLinks(folder)).toEqual([]);
  });

  test('keeps `?.`, `??` and class fields, in place of slow calls', async () => {
    const helper = /_(async)?(optionalChain|nullishCoalesce)|prototype\.__init|__publicField/i;
    expect(builtFilesWith(await installed(name), helper)).toEqual([]);
  });
});

test.each([
  ['bowling', ['league.md', 'libraries.md', 'odds.md', 'sheets.md']],
  ['pig', ['libraries.md', 'pig-strategy.md']],
  ['entrap', ['entrap-engine.md', 'libraries.md']],
  ['tabular', []],
])('@lab/%s carries only the pages about itself', async (name, pages) => {
  const carried = pagesIn(await installed(name)).map((page) => basename(page));
  expect(carried.sort()).toEqual(['CHANGELOG.md', 'README.md', ...pages]);
});

describe.each(GAMES)('@lab/%s', (name, errorClass, firstMoves) => {
  const arbitraries = `@lab/${name}/arbitraries`;
  const entries = withoutGenerators(name);

  test('installs alone, and does not name the private package', async () => {
    expect(dependenciesOf(await alone(name))).toEqual(['@lab']);
    expect(builtFilesWith(await installed(name), /@lab\/validate/)).toEqual([]);
  });

  test.each(FORMATS)('works as %s', async (type, load) => {
    const program = `
      const [rules] = [${entries.map((entry) => `${load}('${entry}')`)}];
      console.log(rules.legalMoves(rules.newGame()).length);
      try { rules.play(rules.newGame(), null) } catch (e) { console.log(e instanceof rules.${errorClass}) }`;
    const output = await run(await alone(name), ['node', `--input-type=${type}`], program);
    expect(output).toBe(`${firstMoves}\ntrue\n`);
  });

  test.each(FORMATS)('generates games as %s', async (type, load) => {
    const program = `
      const [fc, rules, { finishedGames }] = [${load}('fast-check'), ${load}('@lab/${name}'), ${load}('${arbitraries}')];
      console.log(fc.sample(finishedGames(), { seed: 1, numRuns: 20 }).filter(rules.isOver).length);
      try { finishedGames(null) } catch (e) { console.log(e instanceof rules.${errorClass}) }`;
    expect(await run(await together(), ['node', `--input-type=${type}`], program)).toBe(
      '20\ntrue\n',
    );
  });

  test.each(['js', 'cjs'])('index.%s loads no room but the rules', async (extension) => {
    const rooms = roomsLoadedBy(await installed(name), `./dist/index.${extension}`);
    expect(rooms).toEqual(new Set(['rules']));
  });

  test('bundles for a browser, alone and with its generators', async () => {
    const [{ legalMoves, newGame }] = inBrowser(await alone(name), entries);
    expect(legalMoves(newGame())).toHaveLength(firstMoves);
    const bundled = inBrowser(await together(), ['fast-check', `@lab/${name}`, arbitraries]);
    const [fc, { isOver }, { finishedGames }] = bundled;
    expect(fc.sample(finishedGames(), { seed: 1, numRuns: 20 }).filter(isOver)).toHaveLength(20);
  });
});

describe('types', () => {
  const DECAYED = '// @ts-expect-error: this would be accepted if the types had decayed to any';
  const inBothFormats = (project, name, program) =>
    ['mts', 'cts'].map((extension) => {
      writeFileSync(join(project, `${name}.${extension}`), program);
      return join(project, `${name}.${extension}`);
    });
  // The packages' types are checked, and not TypeScript's own, which take seconds.
  const TSC = ['tsc', '--strict', '--noEmit', '--module', 'node16', '--skipDefaultLibCheck'];

  test("the games' stand alone, and their generators' need only fast-check", async () => {
    const files = [];
    for (const [name] of GAMES) {
      const rules = `
        import { legalMoves, newGame, play, type Game } from '@lab/${name}';
        ${reexports(withoutGenerators(name))}
        export const game: Game = play(newGame(), legalMoves(newGame())[0]);
        ${DECAYED}
        play(game, true);`;
      const generators = `
        import * as fc from 'fast-check';
        import type { Game } from '@lab/${name}';
        import { games } from '@lab/${name}/arbitraries';
        export const sample: Game[] = fc.sample(games());
        ${DECAYED}
        export const wrong: string[] = fc.sample(games());`;
      files.push(...inBothFormats(await alone(name), name, rules));
      files.push(...inBothFormats(await together(), name, generators));
    }
    expect(await run(await together(), [...TSC, ...files])).toBe('');
  });

  test("@lab/tabular's fit its README", async () => {
    const project = await together();
    const program = `${firstExample(folderOf(project, 'tabular'), 'ts')}
      ${reexports(entriesOf('tabular'))}
      ${DECAYED}
      export const wrong = () => openFiles('season.xlsx');`;
    const types = ['--types', 'node', '--typeRoots', join(ROOT, 'node_modules/@types')];
    const files = inBothFormats(project, 'tabular', program);
    expect(await run(project, [...TSC, ...types, ...files])).toBe('');
  });
});

test('@lab/tabular bundles for a browser', async () => {
  const globals = { TextDecoder, TextEncoder, Uint8Array, ArrayBuffer, Blob };
  const [{ openFiles }] = inBrowser(await alone('tabular'), ['@lab/tabular'], globals);
  const contents = [workbook({ A: [['山田']] }), Buffer.from('8e529363', 'hex')];
  const files = contents.map((bytes) => ({ name: 'file', read: () => new Uint8Array(bytes) }));
  const opened = await openFiles(files, { encoding: 'shift_jis' });
  const cells = opened.map(({ sheets, problem }) => problem ?? [...sheets[0].rows][0].cells[0]);
  expect(cells).toEqual(['山田', '山田']);
});

describe('@lab/cli', () => {
  test('installs alone', async () => {
    expect(dependenciesOf(await alone('cli'))).toEqual(['@lab']);
  });

  // Each loads other files of the build.
  test.each([
    ['bowling score --card', `李: ${'X'.repeat(12)}`, '│ 300 │'],
    [
      'bowling check --topics no-players --timeout 600 -- node_modules/.bin/lab bowling',
      '',
      'Passed',
    ],
    ['pig --goal 5 --dice 3,4', '', 'You win, 7 to 0.'],
    ['pig advise 41 49 22 --variant one-die', '', 'Best: hold.'],
    ['entrap --first player --level expert', '32\nq', 'The computer moves to 67.'],
  ])('runs lab %s', async (args, input, expected) => {
    expect(await lab(await alone('cli'), args.split(' '), input)).toContain(expected);
  });

  test('carries the licences of what it bundles', async () => {
    const notices = read(await installed('cli'), 'dist/THIRD-PARTY-NOTICES.txt');
    const bundled = [
      'commander',
      'fast-check',
      'papaparse',
      'pure-rand',
      'string-width',
      'read-excel-file',
      '@exodus/bytes',
    ];
    expect(notices.match(/^\S+(?= \d+\.\d+\.\d+$)/gm)).toEqual(expect.arrayContaining(bundled));
  });
});
