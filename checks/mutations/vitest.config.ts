// The libraries' own tests and their shared laws, in the one project that Stryker can run.
import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.ts';

export default defineConfig({
  resolve: { ...base.resolve },
  test: {
    include: ['packages/{bowling,pig,entrap}/test/**/*.test.ts', 'checks/workspace/laws*.test.ts'],
    setupFiles: ['checks/seed.ts'],
    testTimeout: 600_000,
    // Each mutant runs the tests again, and a few cases of a law kill as many as hundreds do.
    env: { RUNS: '12' },
  },
});
