// What someone's program finds around it.
import { existsSync, readdirSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { startFamily } from '../../src/programs/process-family.ts';
import { runSubprocess, watch } from '../../src/programs/subprocess.ts';
import { timeLimit } from '../../src/programs/time-limit.ts';

const LIMIT = 600;
const BY_NAME = 'cat /dev/stdin > /dev/stdout; echo oops > /dev/stderr';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  vi.useRealTimers();
});

describe.skipIf(process.platform === 'win32')('streams', () => {
  test.each([
    ['at once', BY_NAME, 'Al\n'],
    ['after the input has ended', `sleep 0.1; ${BY_NAME}`, 'Al\n'],
    ['with no input', `sleep 0.1; ${BY_NAME}`, ''],
    ['with more than a pipe holds', BY_NAME, 'Al\n'.repeat(50_000)],
  ])('can be opened by name %s', async (_, line, input) => {
    expect(await runSubprocess(['sh', '-c', line], input, LIMIT)).toEqual({
      ending: { kind: 'exit', status: 0 },
      stdout: input,
      stderr: 'oops\n',
    });
  });

  test('carry a dialogue', async () => {
    const family = await startFamily(['sh', '-c', BY_NAME], {});
    const { ended } = watch(family);
    const { stdin, stdout } = family.child;
    for (const word of ['one', 'two']) {
      stdin.write(word);
      expect(String(await new Promise((resolve) => stdout.once('data', resolve)))).toBe(word);
    }
    stdin.end();
    expect((await ended).ending).toEqual({ kind: 'exit', status: 0 });
  });

  test.runIf(existsSync('/proc/self/fd'))('are closed, however a run ends', async () => {
    const open = () => readdirSync('/proc/self/fd').length;
    const before = open();
    for (let round = 0; round < 60; round++) {
      await runSubprocess(['true'], 'unread\n'.repeat(20_000), LIMIT);
      for (const program of ['no-such-program', ''])
        await expect(runSubprocess([program], '', LIMIT)).rejects.toThrow('Cannot start');
    }
    expect(open() - before).toBeLessThan(60);
  });

  test('are not asked for colour', async () => {
    vi.stubEnv('FORCE_COLOR', '1');
    const { stdout } = await runSubprocess(['sh', '-c', 'echo "[$FORCE_COLOR]"'], '', LIMIT);
    expect(stdout).toBe('[]\n');
  });
});

test('time in which this process was stopped does not count', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  let stopped = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => Date.now() + stopped);
  const onExpiry = vi.fn();
  timeLimit(2, onExpiry);
  vi.advanceTimersByTime(1000);
  stopped = 60_000;
  vi.advanceTimersByTime(900);
  expect(onExpiry).not.toHaveBeenCalled();
  vi.advanceTimersByTime(300);
  expect(onExpiry).toHaveBeenCalledOnce();
});
