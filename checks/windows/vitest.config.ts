import { defineConfig } from 'vitest/config';

// These checks need Wine and Windows's Node, so they are not part of `npm test`.
export default defineConfig({
  test: {
    include: ['checks/windows/*.test.ts'],
    reporters: ['verbose'],
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
