// The built command on a real terminal, which util-linux's `script` provides where it is installed.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { folder } from './folder.ts';
import { BUILT } from './lab.ts';

const HAS_SCRIPT = String(spawnSync('script', ['--version']).stdout).includes('util-linux');
const [UP, LEFT, HOME] = ['\x1b[A', '\x1b[D', '\x1b[H'];

/** Types each step's keys once its prompt has appeared. */
async function onTerminal(args, steps, { columns = 80, term = 'xterm' } = {}) {
  const line = `stty cols ${columns} rows 30; before=$(stty -g); "$NODE" "$LAB" ${args}; status=$?; [ "$before" = "$(stty -g)" ] && echo "restored $status"`;
  const env = {
    ...process.env,
    NODE: process.execPath,
    LAB: BUILT,
    SHELL: '/bin/sh',
    TERM: term,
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

  test('a narrow one gets a narrow card, on which a frame is one word and can be fixed', async () => {
    const steps = [
      ['Ada, frame 1', '7/\r'],
      ['Bo, frame 1', 'fix Ada 1 9-\r'],
      ['Bo, frame 1', 'q\r'],
    ];
    const output = await onTerminal('bowling --players Ada,Bo', steps, { columns: 50 });
    expect(output).toMatch(/│7\/ │[^]*│9- │/);
    const rows = stripVTControlCharacters(output).match(/[┌│├└].*/g);
    expect(new Set(rows.map((row) => stringWidth(row)))).toEqual(new Set([49]));
  });

  test.each([
    ['bowling', 'players): ', 'done\r'],
    ['bowling --players Ada', 'roll 1: ', 'X q\r'],
    ['pig --dice 3,4', '(y/n): ', 'q\r'],
    ['entrap --players A,B', 'column): ', 'q\r'],
  ])('lab %s names its keys once', async (args, prompt, keys) => {
    expect((await onTerminal(args, [[prompt, keys]])).match(/\?.* q (to )?quit/g)).toHaveLength(1);
  });

  test('Ctrl-C in a saved game prints the command that resumes it', async () => {
    const output = await onTerminal(`pig --dice 3,4 --save ${folder}/pig.json`, [
      ['(y/n): ', '\x03'],
    ]);
    expect(output).toContain(`To go on: lab pig --resume ${folder}/pig.json\r\nrestored 130`);
  });

  test.each(['\x7f', '\b'])('with TERM=dumb, Backspace erases (%#)', async (backspace) => {
    const steps = [
      ['players): ', `Adx${backspace}a\r`],
      ['roll 1: ', `${'X '.repeat(12)}done\r`],
    ];
    expect(await onTerminal('bowling', steps, { term: 'dumb' })).toMatch(
      /\nAda scored 300\.[^]*restored 0/,
    );
  });
});
