import type { TestProjectInlineConfiguration } from 'vitest/config';

const LAWS = 'checks/workspace/laws*.test.ts';
/** Its searches take several times as long while branches are counted. */
const SEARCHES = 'packages/entrap/test/open-boards.test.ts';

export default [
  // What coverage is counted on. It is all pure, so its files share a process, and load the code once.
  {
    extends: true,
    test: {
      name: 'libraries',
      include: ['packages/{bowling,pig,entrap,tabular}/test/**/*.test.ts', LAWS],
      exclude: [SEARCHES],
      isolate: false,
    },
  },
  {
    extends: true,
    test: {
      name: 'tools',
      include: ['{packages/{classroom,cli}/test,checks/workspace}/**/*.test.ts', SEARCHES],
      exclude: [LAWS],
    },
  },
] satisfies TestProjectInlineConfiguration[];
