import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { skipped } from './checks/skipped.ts';
import base from './tsconfig.base.json' with { type: 'json' };
import projects from './vitest.workspace.ts';

// The tests start thousands of Node processes, which need no network. Certificates triple each start.
delete process.env.NODE_EXTRA_CA_CERTS;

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
    reporters: ['default', skipped],
    // By default one core is left idle, which on two cores doubles the time.
    maxWorkers: '100%',
    setupFiles: ['checks/seed.ts'],
    // Only guards against hangs: speed is measured by the benchmarks.
    testTimeout: 600_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 300_000 } },
    chaiConfig: { truncateThreshold: 400 },
    coverage: {
      // V8's own counting slows all code, and the tests' plain oracles sixfold.
      provider: 'istanbul',
      include: libraries,
      reporter: ['text', 'html'],
      thresholds: Object.fromEntries(libraries.map((files) => [files, { branches: 95 }])),
    },
  },
});
