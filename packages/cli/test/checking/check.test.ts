// lab bowling check, as it is built, on real processes.
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { file } from '../folder.ts';
import { BUILT, built, start } from '../lab.ts';

const STUDENT = new URL('../../../classroom/test/checks/bowling/student.js', import.meta.url).href;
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
  expect(await check(correct, '--topics', 'no-players,Spares=3')).toEqual({
    status: 0,
    stdout:
      'ok      spares      3/3\nok      no-players  1/1\n\nPassed: the program agrees with lab bowling on the known hard cases (seed 1).\n',
    stderr: '',
  });
});

test('a fault of logic and one of wording are both reported, on small inputs', async () => {
  const faulty = program(
    `writeSync(1, student(input, 'strikes in the ninth and tenth').replace('worst', 'worse'));`,
  );
  const { status, stdout } = await check(
    faulty,
    '--ascii',
    '--topics',
    'last-frames,no-players,wording',
  );
  expect(status).toBe(1);
  await expect(stdout.replace(/done \| .*/, 'done | ...')).toMatchFileSnapshot(
    '../golden/check.txt',
  );
});

test('--json describes each topic, and names the seed', async () => {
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
  const { topics, ...first } = JSON.parse(stdout);
  const keys = {
    input: `John\n${'0\n'.repeat(20)}done\n`,
    expected: expect.stringContaining('John scored 0.'),
    actual: 'Hello',
  };
  expect([status, first]).toEqual([
    1,
    { ok: false, runs: 1, seed: Number(/^Seed (\d+)/.exec(stderr)[1]) },
  ]);
  expect(topics[1]).toMatchObject({ ok: false, status: 'blocked', actual: 'Hello' });
  expect([topics.length, topics[0], topics[9]]).toEqual([
    11,
    { name: 'open-frames', ok: false, status: 'failed', ...keys },
    { name: 'no-players', ok: true, status: 'passed' },
  ]);
});

test.each([
  ['a space at the end of each line', `.replaceAll('\\n', ' \\n')`, '--exact', [0, 1]],
  ['prompts of its own', `.replaceAll('Enter', 'Give')`, '--results-only', [1, 0]],
])('wording with %s is judged the other way by its flag', async (_, change, flag, statuses) => {
  const command = program(`writeSync(1, student(input)${change});`);
  const statusOf = async (...flags) =>
    (await check(command, '--topics', 'wording', ...flags)).status;
  expect(await Promise.all([statusOf(), statusOf(flag)])).toEqual(statuses);
});

test('--json says why a source was never run', async () => {
  const { status, stdout } = await built(['bowling', 'check', '--json', file('bowl.js', 'if (')]);
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    { ok: false, runs: 0, notes: [expect.stringContaining('does not compile')] },
  ]);
});

test("the files for Gradescope and JUnit keep a program's output as text", async () => {
  const [results, junit] = ['results.json', 'junit.xml'].map((name) => file(name, ''));
  const rude = program(`writeSync(1, '</failure>]]>&\\x1b[2J\\0\\uffff');`);
  await check(rude, '--topics', 'spares=2,no-players=3', '--gradescope', results, '--junit', junit);
  expect(JSON.parse(readFileSync(results, 'utf8'))).toEqual({
    tests: [
      {
        name: 'spares',
        score: 0,
        max_score: 2,
        status: 'failed',
        output: expect.stringContaining('</failure>'),
      },
      { name: 'no-players', score: 3, max_score: 3, status: 'passed', output: '' },
    ],
  });
  const xml = readFileSync(junit, 'utf8');
  expect(xml.match(/<\/?\w+/g).join('')).toBe(
    '<testsuites<testsuite<testcase<failure</failure</testcase<testcase</testsuite</testsuites',
  );
  expect(xml).toContain('&#60;/failure&#62;]]&#62;&#38;\ufffd\ufffd\n');

  await check(['./not-built'], '--gradescope', results);
  expect(JSON.parse(readFileSync(results, 'utf8')).tests[0].output).toContain('Cannot start');
});

test('a failed check fails though its output is closed', async () => {
  const { child, finished } = start(checking(program(''), '--topics', 'spares'));
  child.stdout.destroy();
  expect((await finished).status).toBe(1);
});

test('several programs get a pointer to grade', async () => {
  const [node, first] = program('');
  expect((await check([node, first, program('')[1]], '--topics', 'spares')).stderr).toContain(
    'use lab bowling grade',
  );
  expect((await check([node, first], '--topics', 'spares')).stderr).toBe('');
});

test('lab pig takes its dice from LAB_DICE, and a wrong program is shown the game', async () => {
  const pig = (...flags) =>
    built([
      'pig',
      'check',
      '--seed',
      '1',
      '--timeout',
      '600',
      '--runs',
      '1',
      '--topics',
      'holding',
      '--',
      process.execPath,
      BUILT,
      'pig',
      ...flags,
    ]);
  expect((await pig()).status).toBe(0);
  expect((await pig('--goal', '50')).stdout).toMatch(
    /^unclear +holding[^]*The computer wins, 50 to 36[^]*LAB_DICE=6,6,/,
  );
});

test.each([
  ['console.trace(); process.exit(3);', 'exited with status 3, not 0.'],
  [`process.kill(process.pid, 'SIGFPE');`, 'crashed with SIGFPE, which usually means a division'],
  [`throw new Error('Oh no');`, '  Error: Oh no'],
])('%s is a counterexample', async (code, words) => {
  expect(await check(program(code), '--topics', 'no-players')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(words),
  });
});

test.each([
  [
    'prints forever',
    `for (;;) await new Promise((r) => process.stdout.write('Again: '.repeat(999), r));`,
    'kept printing',
  ],
  ['exits first', 'process.exit(0);', 'It printed no results.'],
])('a program that %s leaves no process behind', async (_, next, words) => {
  const { command, started, alive } = parentOfTwo(next);
  const { status, stdout } = await check(command, '--topics', 'spares');
  expect([status, started().length]).toEqual([1, 3]);
  expect(stdout).toContain(words);
  await expect.poll(alive).toEqual([]);
});

test('a program that hangs is stopped, with all that it has started by then', async () => {
  const { command, alive } = parentOfTwo('for (;;);');
  const { status, stdout } = await check(command, '--timeout', '1', '--topics', 'spares');
  expect([status, stdout]).toEqual([1, expect.stringContaining('still running after 1 second')]);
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
  expect(JSON.parse(stdout).topics[0].actual).toMatch(/^y{500,2000}$/);
  expect(stderr).toContain('kept printing');
});

function script(name, text) {
  chmodSync(file(name, text), 0o755);
  return file(name, text);
}

test.each([
  [[script('crlf.sh', '#!/bin/sh\r\necho\r\n')], 'CRLF'],
  [[script('crlf.js', '#!/usr/bin/env node\r\n')], 'CRLF'],
  [[script('odd.sh', '#!/no/such/shell\n')], 'the interpreter on its first line'],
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
