import { defineConfig } from 'vitest/config';
import workspace from '../../../vitest.config.ts';
import { FIREFOX, LEFT_OUT, WEBKIT } from './others/installed.ts';

// These are left out, and not skipped, because a skip fails `.ci/run`, which installs neither.
for (const line of LEFT_OUT) console.log(line);
const others = FIREFOX || WEBKIT ? ['packages/web/test/others/*.test.ts'] : [];

export default defineConfig({
  resolve: workspace.resolve,
  test: {
    include: ['packages/web/test/*.test.ts', ...others],
    // A test spends much of its time waiting for the page.
    maxWorkers: '150%',
    // Only guards against hangs: speed is measured by the benchmarks.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
