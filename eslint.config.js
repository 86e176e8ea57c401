import { builtinModules } from 'node:module';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';
import { circles } from './scripts/circles.js';
import { walls } from './scripts/walls.js';

const NO_CHANCE = { object: 'Math', property: 'random' };
const APPROXIMATE = 'hypot pow exp expm1 log log1p log2 log10 cbrt sin cos tan tanh atan atan2';

export default defineConfig(
  { ignores: ['**/dist', 'coverage', 'reference'] },
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  ts.configs.stylisticTypeChecked,
  {
    languageOptions: {
      parserOptions: { project: ['./tsconfig.json', './packages/web/tsconfig.json'] },
    },
    rules: {
      eqeqeq: 'error',
      // Messages and views are full of numbers, which always print sensibly.
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['packages/*/{src,bench}/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': 'error' },
  },
  {
    files: ['packages/{bowling,pig,entrap,validate}/src/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: ['node:*', '@lab/*', '!@lab/validate', '!@lab/validate/*'] },
      ],
      'no-restricted-globals': ['error', 'process', 'console', 'Date', 'performance'],
      'no-restricted-properties': ['error', NO_CHANCE],
    },
  },
  {
    // It must also run in a browser's worker.
    files: ['packages/tabular/src/**'],
    rules: {
      'no-restricted-imports': ['error', { paths: builtinModules, patterns: ['node:*', '@lab/*'] }],
      'no-restricted-globals': ['error', 'process', 'console', 'Buffer'],
    },
  },
  {
    // A node budget gives one answer everywhere, and runtimes round these functions differently.
    files: ['packages/entrap/src/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        NO_CHANCE,
        ...APPROXIMATE.split(' ').map((property) => ({ object: 'Math', property })),
      ],
    },
  },
  {
    files: ['packages/*/src/**'],
    plugins: { lab: { rules: { walls, circles } } },
    rules: { 'lab/circles': 'error' },
  },
  {
    files: ['packages/{bowling,pig,entrap,classroom,cli,web}/src/*/**/*'],
    rules: { 'lab/walls': 'error' },
  },
  {
    // It gives data, and the command prints it. A module's host and a shim run in other processes.
    files: ['packages/{classroom,support}/src/**'],
    ignores: ['**/module-host.ts', '**/shims/**'],
    rules: {
      'no-restricted-globals': ['error', 'console'],
      'no-restricted-properties': [
        'error',
        ...['stdin', 'stdout', 'stderr'].map((property) => ({ object: 'process', property })),
      ],
    },
  },
  {
    // Its types are in comments, where the type checker reads them, and knows Node's globals too.
    files: ['**/shims/*.cjs'],
    rules: { 'no-undef': 'off', '@typescript-eslint/explicit-function-return-type': 'off' },
  },
  {
    files: ['packages/cli/src/*/**'],
    ignores: ['packages/cli/src/{terminal,input,saves}/**'],
    rules: { 'no-restricted-globals': ['error', 'process', 'console'] },
  },
  {
    files: ['packages/web/src/**'],
    rules: {
      // Names and cells are only ever text, and nothing leaves the page.
      'no-restricted-syntax': [
        'error',
        ':matches(Identifier, JSXIdentifier)[name=/^(dangerouslySetInner|inner|outer|insertAdjacent)HTML$/]',
      ],
      'no-restricted-globals': [
        'error',
        'fetch',
        'XMLHttpRequest',
        'WebSocket',
        'process',
        'Buffer',
      ],
      // A view is full of one-line callbacks, whose types are those of the props that take them.
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  {
    // Tests pass wrong types on purpose and need no annotations, so types say little about them.
    files: ['packages/*/test/**', 'checks/**', 'eslint.config.js'],
    extends: [ts.configs.disableTypeChecked],
  },
);
