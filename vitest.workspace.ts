import type { TestProjectInlineConfiguration } from 'vitest/config';

const LAWS = 'checks/workspace/laws*.test.ts';
/** These take up to three times as long while branches are counted, so the others must reach them. */
const LONG = [
  'packages/bowling/test/rules/score.test.ts',
  'packages/bowling/test/sheets/{laws-tables,laws-columns,laws-rows,copies}.test.ts',
  'packages/entrap/test/open-boards.test.ts',
];

export default [
  // What coverage is counted on. It is all pure, so its files share a process, and load the code once.
  {
    extends: true,
    test: {
      name: 'libraries',
      include: ['packages/{bowling,pig,entrap,tabular}/test/**/*.test.ts', LAWS],
      exclude: LONG,
      isolate: false,
    },
  },
  { extends: true, test: { name: 'long', include: LONG, isolate: false } },
  {
    extends: true,
    test: {
      name: 'tools',
      include: ['{packages/{classroom,cli}/test,checks/workspace}/**/*.test.ts'],
      exclude: [LAWS],
    },
  },
] satisfies TestProjectInlineConfiguration[];
