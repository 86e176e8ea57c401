// The built command on a real terminal, which util-linux's `script` provides where it is installed.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { BUILT } from './lab.ts';

const HAS_SCRIPT = String(spawnSync('script', ['--version']).stdout).includes('util-linux');
const [UP, LEFT, HOME] = ['\x1b[A', '\x1b[D', '\x1b[H'];

/** Types each step's keys once its prompt has appeared. */
async function onTerminal(args, steps) {
  const line = `stty cols 80 rows 30; before=$(stty -g); "$NODE" "$LAB" ${args}; status=$?; [ "$before" = "$(stty -g)" ] && echo "restored $status"`;
  const env = {
    ...process.env,
    NODE: process.execPath,
    LAB: BUILT,
    SHELL: '/bin/sh',
    TERM: 'xterm',
  };
  const child = spawn('script', ['-qefc', line, '/dev/null'], { env });
  let output = '';
  let seen = 0;
  child.stdout.setEncoding('utf8').on('data', (text) => (output += text));
  for (const [prompt, keys] of steps) {
    while (!output.includes(prompt, seen)) await once(child.stdout, 'data');
    seen = output.length;
    child.stdin.write(keys);
  }
  await once(child, 'close');
  return output;
}

describe.skipIf(!HAS_SCRIPT)('on a terminal', () => {
  test('arrows, Home and history edit an answer', async () => {
    const output = await onTerminal('bowling', [
      ['players): ', `da${LEFT}${LEFT}A\r`],
      ['frame 1, roll 1: ', `0${HOME}1\r`],
      ['frame 2, roll 1: ', `${UP}\r`],
      ['frame 3, roll 1: ', `${'X '.repeat(10)}done\r`],
    ]);
    expect(output).toMatch(/Ada scored 300\.[^]*restored 0/);
  });

  test.each([
    ['bowling', 'players): ', '\x03', 130],
    ['bowling', 'players): ', '\x04', 0],
    ['pig --dice 3,4', '(y/n): ', '\x03', 130],
    ['entrap --players A,B', 'column): ', '\x04', 1],
  ])('lab %s leaves the terminal as it was (%#)', async (args, prompt, key, status) => {
    expect(await onTerminal(args, [[prompt, key]])).toContain(`restored ${status}`);
  });

  test("the lane's card is redrawn after each ball, in 80 columns", async () => {
    const output = await onTerminal('bowling --players 山田太郎,Zoë', [
      ['roll 1: ', 'X\r'],
      ['Zoë, frame 1', 'q\r'],
    ]);
    const cards = output.split('\x1b[H\x1b[J').slice(1).map(stripVTControlCharacters);
    expect(cards).toEqual([
      expect.stringContaining('> 山田太郎'),
      expect.stringContaining('> Zoë'),
    ]);
    expect(new Set(cards[1].match(/^[┌│├└].*/gm).map((line) => stringWidth(line)))).toEqual(
      new Set([80]),
    );
  });
});
