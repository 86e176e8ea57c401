import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import base from './tsconfig.base.json' with { type: 'json' };
import projects from './vitest.workspace.ts';

// Tests import the packages by name, and get their source.
const alias = Object.entries(base.compilerOptions.paths).map(([name, [path]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: join(import.meta.dirname, path),
}));

const libraries = ['bowling', 'pig', 'entrap', 'tabular', 'validate'].map(
  (name) => `packages/${name}/src/**`,
);

export default defineConfig({
  resolve: { alias },
  test: {
    projects,
    // By default one core is left idle, which on two cores doubles the time.
    maxWorkers: '100%',
    setupFiles: ['checks/seed.ts'],
    // Only guards against hangs: speed is measured by the benchmarks.
    testTimeout: 600_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 300_000 } },
    chaiConfig: { truncateThreshold: 400 },
    coverage: {
      include: libraries,
      reporter: ['text', 'html'],
      thresholds: Object.fromEntries(libraries.map((files) => [files, { branches: 95 }])),
    },
  },
});
