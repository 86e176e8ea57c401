// What may enter a contest: downloads, folders and source files, in mixed languages.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { file, folder } from '../../../cli/test/folder.ts';
import { built } from '../../../cli/test/lab.ts';
import { ANYWHERE, has } from '../../../cli/test/machine.ts';

// Each holds at 10.
const C = `#include <stdio.h>
int main(void) { int a, b, t; while (scanf("%d %d %d", &a, &b, &t) == 3) puts(t >= 10 ? "hold" : "roll"); }`;
const PYTHON = `import sys
enough = int(open('enough.txt').read())
for line in sys.stdin: print('hold' if int(line.split()[2]) >= enough else 'roll')`;
const MODULE = `export default ({ turnTotal }) => (turnTotal >= 10 ? 'hold' : 'roll');`;
const PROGRAM = `require('node:readline').createInterface(process.stdin).on('line', (line) => console.log(line.split(' ')[2] >= 10 ? 'hold' : 'roll'));`;

function put(files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(join(folder, dirname(name)), { recursive: true });
    file(name, text);
  }
}

function zip(name, files) {
  const entries = Object.entries(files).map(([path, text]) => [path, Buffer.from(text)]);
  return file(name, zipSync(Object.fromEntries(entries)));
}

async function match(args, env = {}) {
  const flags = ['--goal', '25', '--timeout', '600', '--json', ...ANYWHERE];
  const { stdout, status } = await built(['pig', 'match', ...args, ...flags], '', env, folder);
  return { ...JSON.parse(stdout), status };
}

const tied = (...names) => names.map((name) => ({ name, rank: 1, share: expect.closeTo(0.5, 9) }));

test.skipIf(!has('gcc') || !has('python3'))(
  'a download enters each student, and a bad one costs nobody else',
  async () => {
    const download = zip('class.zip', {
      'ada_1_11_bot.c': C,
      'bo_2_12_bot.py': PYTHON,
      'bo_2_13_enough.txt': '10',
      'cy_3_14_bot.mjs': MODULE,
      'cy_4_15_bot.js': PROGRAM,
      'di_5_16_bot.c': 'int main() { oops }',
      'ed_6_17_essay.pdf': '',
    });
    const scratch = join(folder, 'scratch');
    mkdirSync(scratch);
    const { standings, disqualified, status } = await match([download, 'hold10'], {
      TMPDIR: scratch,
    });
    expect(standings).toEqual(tied('ada', 'bo', 'cy (3)', 'cy (4)', 'hold10'));
    expect(disqualified).toEqual([
      {
        name: 'di',
        cause: expect.stringContaining('The build'),
        stderr: expect.stringContaining('oops'),
      },
      { name: 'ed', cause: expect.stringContaining('no program') },
    ]);
    expect([status, readdirSync(scratch)]).toEqual([1, []]);
  },
);

test.skipIf(!has('gcc') || !has('python3')).each([[[]], [['--runner', 'python3']]])(
  'files and folders run in their own folders, and compiled ones by themselves: %j',
  async (flags) => {
    put({
      'bot.py': PYTHON.replace(/int\(open.*/, '10'),
      'loose/bot.py': PYTHON,
      'loose/enough.txt': '10',
      'bot.c': C,
      'bot.js': PROGRAM,
    });
    spawnSync('gcc', ['-o', 'compiled', 'bot.c'], { cwd: folder });
    const names = ['bot.py', 'loose', 'bot.c', 'compiled', 'bot.js'];
    expect((await match([...names, ...flags])).standings).toEqual(tied(...names));
  },
);

test("a runner's own path is meant from where it was typed, and it runs any language", async () => {
  put({ 'tools/run.cjs': PROGRAM, 'odd/bot.odd': '' });
  const download = zip('odd.zip', { 'ada_1_11_bot.odd': 'x' });
  const { standings } = await match(['odd/bot.odd', download, '--runner', 'node tools/run.cjs']);
  expect(standings).toEqual(tied('odd/bot.odd', 'ada'));
});

test('a download alone is a contest, unless it is damaged', async () => {
  const bot = `export default ({ player: { row, col } }) => ({ row, col });`;
  const download = zip('two.zip', { 'ada_1_11_bot.mjs': bot, 'bo_2_12_notes.txt': '' });
  const { stdout } = await built(['entrap', 'match', download, '--json', ...ANYWHERE]);
  expect(JSON.parse(stdout).disqualified).toMatchObject([
    { name: 'ada', cause: expect.stringContaining('is blocked') },
    { name: 'bo', cause: expect.stringContaining('no program') },
  ]);
  expect(await built(['entrap', 'match', file('damaged.zip', 'PK')])).toMatchObject({
    stderr: expect.stringContaining('damaged.zip: '),
    status: 1,
  });
});
