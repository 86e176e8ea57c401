// lab bowling check, as it is built, on real processes.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { file } from './folder.ts';
import { built, start } from './lab.ts';

const STUDENT = new URL('student.js', import.meta.url).href;
let programs = 0;

/** A command that runs `code`, which can use `input`, `student` and Node's usual functions. */
function program(code) {
  const source = `
    import { spawn } from 'node:child_process';
    import { readFileSync, writeFileSync, writeSync } from 'node:fs';
    import { student } from '${STUDENT}';
    const input = readFileSync(0, 'utf8');
    ${code}`;
  return [process.execPath, file(`program${programs++}.mjs`, source)];
}

const checking = (command, ...flags) => [
  'bowling',
  'check',
  '--seed',
  '1',
  // No busy machine is this slow, so only a hang meets the limit.
  '--timeout',
  '600',
  ...flags,
  '--',
  ...command,
];
const check = (command, ...flags) => built(checking(command, ...flags));

/** A program that starts two more, one in a process group of its own, and then does `next`. */
function parentOfTwo(next) {
  const pids = file(`pids${programs}`, '');
  const command = program(`
    const children = [false, true].map((detached) =>
      spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60000)'], { detached, stdio: 'inherit' }));
    writeFileSync(${JSON.stringify(pids)}, [process, ...children].map(({ pid }) => pid).join(' '));
    ${next}`);
  const started = () => readFileSync(pids, 'utf8').match(/\d+/g) ?? [];
  // Leaving the group is only seen through on Linux. A zombie is dead, though nobody has reaped it.
  const alive = () =>
    started()
      .slice(0, existsSync('/proc') ? 3 : 2)
      .filter((pid) => /^\s*[^Z\s]/.test(stateOf(pid)));
  return { command, started, alive };
}

function stateOf(pid) {
  if (!existsSync('/proc')) return String(spawnSync('ps', ['-o', 'stat=', '-p', pid]).stdout);
  return existsSync(`/proc/${pid}`) ? readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1] : '';
}

test('a correct program passes, however much it says on stderr', async () => {
  const correct = program(`console.error('.'.repeat(2e6)); writeSync(1, student(input));`);
  expect(await check(correct, '--runs', '8')).toEqual({
    status: 0,
    stdout: 'Passed: the program agrees with lab bowling on 8 inputs (seed 1).\n',
    stderr: '',
  });
  const { stdout } = await check(correct, '--runs', '2', '--json');
  expect(JSON.parse(stdout)).toEqual({ ok: true, runs: 2, seed: 1 });
});

test('a fault is reported on a small input', async () => {
  const faulty = program(`writeSync(1, student(input, 'a missing prompt'));`);
  const { status, stdout } = await check(faulty, '--ascii');
  expect(status).toBe(1);
  await expect(stdout.replace(/done \| .*/, 'done | ...')).toMatchFileSnapshot('golden/check.txt');
  expect((await check(faulty, '--results-only', '--runs', '4')).status).toBe(0);
});

test('--json gives the input and both outputs, and the seed repeats it', async () => {
  const faulty = program(`writeSync(1, 'Hello');`);
  const { status, stdout, stderr } = await built([
    'bowling',
    'check',
    '--json',
    '--timeout',
    '600',
    '--',
    ...faulty,
  ]);
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toEqual({
    ok: false,
    runs: 1,
    seed: Number(/^Seed (\d+)/.exec(stderr)[1]),
    input: 'done\n',
    expected: "Enter player's name (done for no more players): No players were entered.\n",
    actual: 'Hello',
  });
});

test.each([
  ['writeSync(1, student(input)); process.exit(3);', 'exited with status 3, not 0.'],
  [`process.kill(process.pid, 'SIGFPE');`, 'crashed with SIGFPE, which usually means a division'],
  [`throw new Error('Oh no');`, '  Error: Oh no'],
  [`writeSync(1, '\\x1b[2J\\x9b');`, 'printed:  "\\u001b[2J\ufffd"'],
  [`writeSync(1, student(input).replace(': ', ':\\n'));`, 'a new line, then "No players'],
])('%s is a counterexample', async (code, words) => {
  expect(await check(program(code))).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(words),
  });
});

test.each([
  [
    'prints forever',
    `for (;;) await new Promise((r) => process.stdout.write('Again: '.repeat(999), r));`,
    'printed:  "Again: "',
  ],
  ['exits first', 'process.exit(0);', 'printed:  nothing more'],
])('a program that %s leaves no process behind', async (_, next, words) => {
  const { command, started, alive } = parentOfTwo(next);
  const { status, stdout } = await check(command);
  expect([status, started().length]).toEqual([1, 3]);
  expect(stdout).toContain(words);
  await expect.poll(alive).toEqual([]);
});

test('a program that hangs is stopped, with all that it has started by then', async () => {
  const { command, alive } = parentOfTwo('for (;;);');
  const { status, stdout } = await check(command, '--timeout', '2');
  expect([status, stdout]).toEqual([1, expect.stringContaining('still running after 2 seconds')]);
  await expect.poll(alive).toEqual([]);
});

test.each([
  ['SIGINT', 130],
  ['SIGTERM', 143],
])('%s stops the program too', async (signal, status) => {
  const { command, started, alive } = parentOfTwo('for (;;);');
  const { child, finished } = start(checking(command));
  await expect.poll(started).toHaveLength(3);
  child.kill(signal);
  expect((await finished).status).toBe(status);
  await expect.poll(alive).toEqual([]);
});

test('only the start of a flood is kept', async () => {
  const { stdout, stderr } = await check(program(`console.log('y'.repeat(5e6));`), '--json');
  expect(JSON.parse(stdout).actual).toHaveLength(256 * 1024);
  expect(stderr).toContain('kept printing');
});

test.each([
  [['no-such-program'], 'write ./no-such-program'],
  [['python3 bowling.py'], 'separate words'],
  [[file('bowling.cpp', '')], 'not executable'],
  [[''], 'Cannot start ""'],
  [[], 'missing required argument'],
])('%j cannot be started', async (command, words) => {
  expect(await check(command)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(words),
  });
});
