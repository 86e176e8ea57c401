import type { TestProjectInlineConfiguration } from 'vitest/config';

function project(name: string, folder: string): TestProjectInlineConfiguration {
  return { extends: true, test: { name, include: [`${folder}/**/*.test.ts`] } };
}

export default [
  ...['bowling', 'pig', 'entrap', 'tabular', 'cli'].map((name) =>
    project(name, `packages/${name}/test`),
  ),
  project('workspace', 'checks/workspace'),
];
