import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

export default defineConfig(
  { ignores: ['**/dist', 'coverage'] },
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  ts.configs.stylisticTypeChecked,
  {
    languageOptions: { parserOptions: { project: './tsconfig.json' } },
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
    files: ['packages/{bowling,pig,entrap}/src/**'],
    rules: {
      'no-restricted-imports': ['error', { patterns: ['node:*', '@lab/*'] }],
      'no-restricted-globals': ['error', 'process', 'console', 'Date', 'performance'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['packages/cli/src/*/**'],
    ignores: ['packages/cli/src/terminal/**'],
    rules: { 'no-restricted-globals': ['error', 'process', 'console'] },
  },
  {
    // Tests pass wrong types on purpose and need no annotations, so types say little about them.
    files: ['packages/*/test/**', 'checks/**', 'eslint.config.js'],
    extends: [ts.configs.disableTypeChecked],
  },
);
