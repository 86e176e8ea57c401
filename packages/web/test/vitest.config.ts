import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['packages/web/test/*.test.ts'],
    maxWorkers: '100%',
    // Only guards against hangs: speed is measured by the benchmarks.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
