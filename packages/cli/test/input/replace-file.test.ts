import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { course, QUICK, RIGHT } from '../grading.ts';
import { BUILT } from '../lab.ts';

test.runIf(process.platform !== 'win32')('a result that does not fit leaves the old one', () => {
  const book = `Name,Lab\nada,\n${'someone else,\n'.repeat(999)}`;
  const { root, read } = course({ 'ada/a.js': RIGHT, 'book.csv': book, 'marks.csv': 'old' });
  const flags = [
    '--no-sandbox',
    '--gradebook',
    'book.csv',
    '--column',
    'Lab',
    '--output',
    'marks.csv',
  ];
  const grade = [process.execPath, BUILT, 'bowling', 'grade', 'ada', ...QUICK, ...flags];
  const { status } = spawnSync('sh', ['-c', 'ulimit -f 2; exec "$@"', 'sh', ...grade], {
    cwd: root,
  });
  expect([status, read('marks.csv')]).toEqual([1, 'old']);
  expect(readdirSync(root).sort()).toEqual(['ada', 'book.csv', 'marks.csv']);
});
