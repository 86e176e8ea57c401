// A mark is a statement about a program that was built and run.
import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { zipOf } from '../../../cli/test/class.ts';
import { course, QUICK, RIGHT } from '../../../cli/test/grading.ts';
import { BUILT } from '../../../cli/test/lab.ts';
import { has, HAS_SANDBOX } from '../../../cli/test/machine.ts';

const rowsOf = (...expected) =>
  expected.map(([points, cause]) => ({
    points,
    ...(cause && { cause: expect.stringMatching(cause) }),
  }));

test('a program that ran has its mark, whether it was right, crashed or flooded', async () => {
  const { marks } = course({
    'a.js': RIGHT,
    'b.js': 'null.x',
    'c.js': "for (;;) try { require('fs').writeSync(1, 'y'.repeat(9999)) } catch {}",
  });
  expect(await marks(['a.js', 'b.js', 'c.js'])).toMatchObject({
    rows: rowsOf([1], [0, /status 1/], [0, /kept printing/]),
    status: 0,
  });
});

test('a hang is its own doing too', async () => {
  const { marks } = course({ 'a.js': 'for (;;);' });
  expect(await marks(['a.js', '--timeout', '0.2'])).toMatchObject({
    rows: rowsOf([0, /still running after 0.2 seconds/]),
    status: 0,
  });
});

test.runIf(has('gcc') && has('javac') && has('python3'))(
  'what did not run has no mark, and a cause',
  async () => {
    const huge = Buffer.from(zipOf({ 'a.js': RIGHT }));
    huge.writeUInt32LE(3e8, huge.indexOf('PK\x01\x02') + 24);
    const { marks } = course({
      'class.zip': {
        'a_11_1_essay.pdf': '%PDF',
        'b_12_2_a.c': 'int main() { oops }',
        'c_13_3_a.py': 'print "No players were entered."',
        'd_14_4_a.js': "require('prompt-sync')",
        'e_15_5_work.zip': 'PK',
        'f_16_6_work.zip': huge,
        'g_17_7_lab4-1.js': RIGHT,
        'g_17_8_lab4-2.js': RIGHT,
        'h_18_9_a.js': RIGHT,
        'i_19_10_a.py': 'print("Welcome")\nfrom typing import Nonesuch',
        'j_20_11_a.py': '# To come\n',
        'k_21_12_A.java': 'class A { static void main(String[] words) {} }',
      },
    });
    expect(await marks(['class.zip'])).toMatchObject({
      rows: rowsOf(
        [null, /no program in C.* only essay.pdf/],
        [null, /The build exited with status 1/],
        [null, /does not compile or load: SyntaxError/],
        [null, /Cannot find module 'prompt-sync'/],
        [null, /damaged/],
        [null, /larger than 200 MB|damaged/],
        [null, /not clear which file is the program: lab4-1.js, lab4-2.js/],
        [1],
        [null, /ImportError/],
        [null, /no code, or no main, in a.py/],
        [null, /Main method not found/],
      ),
      status: 0,
    });
  },
);

test('a command that finds no program of that name gives no mark', async () => {
  const { marks } = course({ 'ada/other.js': RIGHT });
  for (const command of [[process.execPath, 'main.js'], ['./bowling']])
    expect(await marks(['ada', '--', ...command])).toMatchObject({
      rows: rowsOf([null]),
      status: 0,
    });
});

test.each([
  [
    'a build that runs out of time',
    ['--build', 'sleep 99', '--build-timeout', '0.2'],
    /still running/,
  ],
  ['a build tool that is missing', ['--build', 'nonesuch a.js'], /needs nonesuch/],
  ['a process that cannot start', ['--', 'nonesuch', 'a.js'], /Cannot start "nonesuch"/],
  ['a script that cannot', ['--', 'sh', '-c', 'nonesuch a.js'], /nonesuch: .*not found/],
  ['a build on a full disk', ['--build', 'cp a.js /dev/full'], /disk .* is full/],
])('%s is a fault of the machine', async (_, flags, cause) => {
  expect(await course({ 'a.js': RIGHT }).marks(['a.js', ...flags])).toMatchObject({
    rows: rowsOf([null, cause]),
    stderr: expect.stringMatching(cause),
    status: 1,
  });
});

test('a missing compiler gives no mark, and the others get theirs', async () => {
  const { marks, root } = course({ 'a.c': 'int main() {}', 'b.js': RIGHT });
  expect(await marks(['a.c', 'b.js', '--no-sandbox'], { PATH: root })).toMatchObject({
    rows: rowsOf([null, /It needs gcc/], [1]),
    status: 1,
  });
});

test('a temporary folder that cannot be used is a fault of the machine', async () => {
  const { marks, root } = course({ 'a.js': RIGHT });
  expect(await marks(['a.js'], { TMPDIR: join(root, 'gone') })).toMatchObject({
    rows: rowsOf([null, /This machine/]),
    status: 1,
  });
});

test.runIf(HAS_SANDBOX).each([
  ['copied', { 'ada/a.js': RIGHT, 'ada/data': 'x'.repeat(3e6) }],
  ['run', { 'ada/a.js': `require('fs').writeFileSync('log', 'x'.repeat(3e6)); ${RIGHT}` }],
])('a disk that fills as a program is %s costs no student a mark', (_, files) => {
  const { root } = course(files);
  const small = join(root, 'small');
  mkdirSync(small);
  const withSmallDisk = ['--dev-bind', '/', '/', '--size', '2000000', '--tmpfs', small];
  const grade = [BUILT, 'bowling', 'grade', 'ada', ...QUICK, '--json', '--no-sandbox'];
  const options = { cwd: root, env: { ...process.env, TMPDIR: small }, encoding: 'utf8' };
  const { stdout, status } = spawnSync(
    'bwrap',
    [...withSmallDisk, process.execPath, ...grade],
    options,
  );
  expect([JSON.parse(stdout).submissions, status]).toMatchObject([
    rowsOf([null, /no space|full/]),
    1,
  ]);
});

test.each([
  ['gone.zip', /gone.zip: .*no such file/],
  ['empty.zip', /no submission in it/],
])('with %s nothing is graded', async (path, message) => {
  expect(await course({ 'empty.zip': {} }).grade([path])).toEqual({
    stdout: '',
    stderr: expect.stringMatching(message),
    status: 2,
  });
});
