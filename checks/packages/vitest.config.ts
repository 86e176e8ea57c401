import { defineConfig } from 'vitest/config';

// These checks pack and install, so they need the network and are not part of `npm test`.
export default defineConfig({
  test: {
    include: ['checks/packages/*.test.ts'],
    testTimeout: 600_000,
    hookTimeout: 600_000,
    // Most tests only wait for an install, and must not keep the next install from starting.
    sequence: { concurrent: true },
    maxConcurrency: 100,
  },
});
