import type { Reporter } from 'vitest/node';

/** Names the tests that this machine lacks a tool for. With NO_SKIPS set, any of them fails the run. */
export const skipped: Reporter = {
  onTestRunEnd(modules) {
    if (process.argv.some((word) => /^(-t|--testNamePattern)/.test(word))) return;
    const names = modules.flatMap(({ children, relativeModuleId }) =>
      Array.from(children.allTests('skipped'), (test) => `${relativeModuleId}: ${test.fullName}`),
    );
    if (names.length === 0) return;
    const heading = 'Skipped, for want of bwrap, a compiler or another tool on this machine:';
    console.log([heading, ...names].join('\n  '));
    if (process.env.NO_SKIPS) process.exitCode = 1;
  },
};
