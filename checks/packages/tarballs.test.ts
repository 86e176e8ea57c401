import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { install, newProject, pnpm, ROOT, run } from './outside.ts';

/** Packs one package, and installs it alone in a new project. */
function installed(name) {
  const project = newProject();
  pnpm(ROOT, '--dir', `packages/${name}`, 'pack', '--out', join(project, 'package.tgz'));
  install(project, './package.tgz');
  return project;
}

const dependenciesOf = (project) =>
  readdirSync(join(project, 'node_modules')).filter((name) => !name.startsWith('.'));

describe.each([
  ['bowling', 'BowlingError', 11],
  ['pig', 'PigError', 36],
  ['entrap', 'EntrapError', 8],
])('@lab/%s', (name, errorClass, firstMoves) => {
  let project;
  let paths;
  beforeAll(() => {
    project = installed(name);
    const { exports } = JSON.parse(
      readFileSync(join(ROOT, 'packages', name, 'package.json'), 'utf8'),
    );
    paths = Object.keys(exports)
      .filter((path) => path !== './package.json')
      .map((path) => `@lab/${name}${path.slice(1)}`);
  });

  test('installs alone', () => {
    expect(dependenciesOf(project)).toEqual(['@lab']);
  });

  test('passes publint and attw', () => {
    expect(run(project, ['publint', 'run', 'package.tgz', '--strict'])).toContain('All good');
    expect(run(project, ['attw', 'package.tgz'])).toContain('No problems found');
  });

  test.each([
    ['module', 'await import'],
    ['commonjs', 'require'],
  ])('works as %s', (type, load) => {
    const program = `
      const rules = ${load}('@lab/${name}');
      console.log(rules.legalMoves(rules.newGame()).length);
      try { rules.play(rules.newGame(), null) } catch (e) { console.log(e instanceof rules.${errorClass}) }`;
    expect(run(project, ['node', `--input-type=${type}`], program)).toBe(`${firstMoves}\ntrue\n`);
  });

  test('has types that stand alone', () => {
    const program = `
      import { legalMoves, newGame, play, type Game } from '@lab/${name}';
      ${paths.map((path, index) => `export * as path${index} from '${path}';`).join('\n')}
      export const game: Game = play(newGame(), legalMoves(newGame())[0]);
      // @ts-expect-error: this would be accepted if the types had decayed to any
      play(game, true);`;
    const files = ['use.mts', 'use.cts'];
    for (const file of files) writeFileSync(join(project, file), program);
    const flags = ['--strict', '--noEmit', '--module', 'node16', '--skipLibCheck', 'false'];
    expect(run(project, ['tsc', ...flags, ...files])).toBe('');
  });
});

test('@lab/cli installs alone and plays', () => {
  const project = installed('cli');
  const lab = (args, input) => run(project, ['node_modules/.bin/lab', ...args.split(' ')], input);
  expect(dependenciesOf(project)).toEqual(['@lab']);
  expect(run(project, ['publint', 'run', 'package.tgz', '--strict'])).toContain('All good');
  expect(lab('bowling', `Al${' X'.repeat(12)}`)).toContain('Al scored 300.');
  expect(lab('pig --goal 5 --dice 3,4')).toContain('You win, 7 to 0.');
  expect(lab('entrap --first computer', 'q')).toContain('The computer moves to');
});
