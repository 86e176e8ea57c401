// The built command, as a process: its streams, signals and exit statuses.
import { describe, expect, test } from 'vitest';
import { version } from '../package.json';
import { built, lab, lines, start, STRIKES } from './lab.ts';

const GAMES = [
  { args: ['bowling'], opening: 'Al\n', prompt: 'roll 1: ' },
  { args: ['pig', '--dice', '3,4'], opening: '', prompt: '(y/n): ' },
  { args: ['entrap', '--seed', '1'], opening: 'n\n', prompt: 'column): ' },
];

describe.each(GAMES)('lab $args.0', ({ args, opening, prompt }) => {
  test('complains of a bad answer on stderr, asks again, and fails when input ends', async () => {
    const { stdout, stderr, status } = await built(args, `${opening}rubbish\n`);
    expect(stdout.split(prompt)).toHaveLength(3);
    expect(stderr).toMatch(/^.*rubbish.*\nThe input ended before the game did\..*\n$/i);
    expect(status).toBe(1);
  });

  test('exits with 130 on Ctrl-C', async () => {
    const { child, printed, finished } = start(args);
    child.stdin.write(opening);
    await printed(prompt);
    child.kill('SIGINT');
    expect((await finished).status).toBe(130);
  });

  test('ends quietly when its output is closed', async () => {
    const { child, finished } = start(args);
    child.stdout.destroy();
    child.stdin.write(opening);
    expect(await finished).toMatchObject({ stderr: '', status: 0 });
  });

  test('refuses a 50 MB line without reading it', async () => {
    const { child, finished } = start(args);
    const written = new Promise((resolve) => child.stdin.write('7'.repeat(50e6), resolve));
    expect(await finished).toMatchObject({
      stderr: expect.stringMatching(/^.*1 MiB\.\n$/),
      status: 1,
    });
    expect(await written).toBeInstanceOf(Error);
  });
});

describe('lab bowling keeps finished results', () => {
  const input = lines('Al', STRIKES, 'Bo', 10, 4);
  const expectKept = ({ stdout, stderr }) => {
    expect(stdout).toMatch(
      /\nAl scored 300\.\nAl did the worst.*\nAl won the game by scoring 300\.\n$/,
    );
    expect(stderr).toContain("Bo's game is left open in frame 2");
  };

  test('when input ends', async () => {
    expectKept(await built(['bowling'], input));
  });

  test('on Ctrl-C', async () => {
    const { child, printed, finished } = start(['bowling']);
    child.stdin.write(input);
    await printed('frame 2, roll 2');
    child.kill('SIGINT');
    expectKept(await finished);
  });
});

test('10,000 piped bowlers are all scored', async () => {
  const input = Array.from({ length: 10_000 }, (_, index) => lines(`B${index}`, STRIKES)).join('');
  const { stdout } = await built(['bowling'], input);
  expect(stdout.match(/ scored 300\./g)).toHaveLength(10_000);
});

test('done ends the program while stdin is still open', async () => {
  const { child, finished } = start(['bowling']);
  child.stdin.write('done\n');
  expect((await finished).status).toBe(0);
});

test.each([
  [{}, false],
  [{ FORCE_COLOR: '1' }, true],
  [{ FORCE_COLOR: '0' }, false],
])('colour through a pipe with %j is %s', async (env, coloured) => {
  const { stdout } = await built(['entrap', '--first', 'player'], 'q', env);
  expect(stdout.includes('\x1b[')).toBe(coloured);
});

test.each([
  [{}, true],
  [{ NO_COLOR: '1' }, false],
  [{ NO_COLOR: '' }, true],
  [{ TERM: 'dumb' }, false],
])('colour on a terminal with %j is %s', async (env, coloured) => {
  const NODE_OPTIONS = '--import data:text/javascript,process.stdout.isTTY=true';
  const { stdout } = await built(['entrap', '--first', 'player'], 'q', {
    NODE_OPTIONS,
    TERM: 'xterm',
    ...env,
  });
  expect(stdout.includes('\x1b[')).toBe(coloured);
});

test('control characters never reach stderr', async () => {
  const { stderr } = await built(['pig', '--goal', '\x1b[2Jten\x07']);
  expect(stderr).toContain("'ten\ufffd'");
});

describe('usage', () => {
  test.each(['', '--help', 'bowling --help', 'pig --help', 'entrap --help'])(
    'lab %s has examples',
    async (args) => {
      expect(await lab(args)).toEqual({
        stdout: expect.stringContaining('Examples:'),
        stderr: '',
        status: 0,
      });
    },
  );

  test.each(['bowling help score', 'help bowling score', 'pig help', 'help'])(
    'lab %s gives the help',
    async (args) => {
      expect(await lab(args)).toEqual(await lab(`${args.replace('help', '')} --help`));
    },
  );

  test.each([
    ['bowling scor', 'score'],
    ['bowling --card scor a.csv --json', 'score'],
    ['bowling help scor', 'score'],
    ['pig mach hold20 hold25', 'match'],
    ['entrap analyse', 'analyze'],
    ['bowlin', 'bowling'],
  ])('lab %s suggests %s', async (args, name) => {
    expect(await lab(args)).toEqual({
      stdout: '',
      stderr: expect.stringContaining(`Did you mean ${name}?`),
      status: 2,
    });
  });

  test('--version', async () => {
    expect((await built(['--version'])).stdout).toBe(`${version}\n`);
  });

  test.each([
    'chess',
    'bowling --nope',
    'bowling --scoring duckpin',
    'pig --goal 0',
    'pig --goal 1001',
    'pig --dice 3,7',
    'pig --opponent clever',
    'entrap --seed 1.5',
  ])('lab %s is wrong usage', async (args) => {
    const culprit = args.split(' ').at(-1);
    expect(await lab(args)).toEqual({
      stdout: '',
      stderr: expect.stringContaining(culprit),
      status: 2,
    });
  });
});
