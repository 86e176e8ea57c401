// What holds for other people's programs with the sandbox and without it.
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { course, RIGHT } from '../../../cli/test/grading.ts';
import { built } from '../../../cli/test/lab.ts';
import { has, HAS_SANDBOX } from '../../../cli/test/machine.ts';

describe.for([
  ['in the sandbox', []],
  ['with --no-sandbox', ['--no-sandbox']],
])('%s', ([, flags]) => {
  const it = test.runIf(flags.length > 0 || HAS_SANDBOX);

  it("a program that deletes its neighbours' files finds none", async () => {
    const wiping =
      "require('child_process').execSync('rm -f ../*/b.js ../../*/*/b.js ../../../*/*/*/b.js');";
    const { marks, root } = course({ 'a.js': wiping + RIGHT, 'b.js': RIGHT });
    const deep = join(root, 'one/two');
    mkdirSync(deep, { recursive: true });
    const { rows } = await marks(['b.js', 'a.js', 'b.js', '--topics', 'no-players', ...flags], {
      TMPDIR: deep,
    });
    expect([rows.map(({ points }) => points), readdirSync(deep)]).toEqual([[1, 1, 1], []]);
  });

  it('a program gets only the variables that it needs, and those of --env', async () => {
    const telling =
      "console.error(Object.keys(process.env).sort().join().match(/.{1,99}(,|$)/g).join('\\n'), process.env.HOME); process.kill(process.pid, 'SIGFPE')";
    const { grade, read, root } = course({ 'a.js': telling });
    await grade(['a.js', '--env', 'COURSE', '--feedback', 'out', ...flags], {
      COURSE: '1',
      API_TOKEN: '1',
      LC_TIME: 'C',
      HOME: root,
    });
    expect(read('out/a.js.txt')).toMatch(/COURSE,HOME[^]*LC_TIME[^]*PATH/);
    expect(read('out/a.js.txt')).not.toMatch(new RegExp(`API_TOKEN|VITEST|${root}`));
  });

  it.each([
    [
      'const kept = Buffer.alloc(1.1e9, 1); setInterval(() => kept, 9);',
      'took over 1 GB of memory',
    ],
    ["require('fs').writeFileSync('big', Buffer.alloc(101e6));", 'wrote over 100 MB'],
  ])('%s is stopped, and fails with that cause', async (code, cause) => {
    expect(await course({ 'a.js': RIGHT + code }).marks(['a.js', ...flags])).toMatchObject({
      rows: [{ points: 0, cause: expect.stringContaining(cause) }],
      status: 0,
    });
  });
});

test('writing too much on one input does not fail the others', async () => {
  const code = `const fs = require('fs'); ${RIGHT}
    if (fs.readFileSync(0).length > 9) fs.writeFileSync('big', ''), fs.truncateSync('big', 101e6);`;
  const { rows } = await course({ 'a.js': code }).marks(['a.js', '--topics', 'spares,no-players']);
  expect(rows[0].topics.map(({ ok }) => ok)).toEqual([false, true]);
});

test.runIf(has('python3'))('Python reads and writes UTF-8 in any locale', async () => {
  const { marks } = course({
    'ada/a.py': "print('No players were entered.', open('pin.txt').read())",
    'ada/pin.txt': '🎳',
  });
  const { rows } = await marks(['ada'], {
    LC_ALL: 'POSIX',
    PYTHONUTF8: '0',
    PYTHONIOENCODING: 'ascii',
  });
  expect(rows).toMatchObject([{ points: 1 }]);
});

test('a bot that is a single file is copied, with what it imports', async () => {
  const { root, read } = course({
    'bots/a.mjs': `import fs from 'node:fs'; import word from './word.mjs'; import 'tiny';
      fs.writeFileSync('b.mjs', ''); fs.writeFileSync(new URL('b.mjs', import.meta.url), '');
      export default () => word;`,
    'bots/word.mjs': "export default 'hold';",
    'bots/b.mjs': "export default () => 'hold';",
    'node_modules/tiny/index.js': '',
  });
  const args = ['pig', 'match', 'bots/a.mjs', 'bots/b.mjs', '--goal', '9', '--timeout', '600'];
  expect(await built(args, '', {}, root)).toMatchObject({ stderr: '', status: 0 });
  expect(read('bots/b.mjs')).toContain('hold');
});
