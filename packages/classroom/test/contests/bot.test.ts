// Both games' contests, on the built command and real processes. The manual's bots play here.
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { holdAt } from '@lab/pig';
import { matchup } from '@lab/pig/solver';
import { describe, expect, test } from 'vitest';
import { file, folder } from '../../../cli/test/folder.ts';
import { built, lab, lines, start } from '../../../cli/test/lab.ts';

const HAS_PYTHON = spawnSync('python3', ['--version']).status === 0;
const MANUAL = readFileSync(join(import.meta.dirname, '../../../../docs/contests.md'), 'utf8');
for (const [, name, code] of MANUAL.matchAll(/^```\w+\n(?:\/\/|#) (\w+\.\w+).*?\n(.*?)^```$/gms))
  file(name, code);

/** A program for Node, which `answer` makes one line of for each that it reads. */
function program(name, answer) {
  const code = `#!${process.execPath}\nrequire('node:readline').createInterface(process.stdin).on('line', (line) => console.log(${answer}));`;
  chmodSync(file(name, code), 0o755);
  return name;
}

function module(name, code) {
  file(name, code);
  return name;
}

async function contest(game, ...args) {
  const { stdout, ...rest } = await built(
    [game, 'match', '--json', '--timeout', '600', ...args],
    '',
    {},
    folder,
  );
  return { ...JSON.parse(stdout), ...rest };
}

const withoutNames = ({ matches, standings }) =>
  JSON.stringify({ matches, standings }).replace(/\.(mjs|py)/g, '');
const FLOOD = `(() => { for (;;) try { require('node:fs').writeSync(1, 'y'.repeat(9999)); } catch {} })()`;

describe.each([
  {
    game: 'pig',
    flags: ['--goal', '30'],
    good: [
      'hold10',
      module(
        'noisy.cjs',
        `exports.default = (game) => (console.log('{'), game.turnTotal > 14 ? 'hold' : 'roll');`,
      ),
    ],
    position: /^At scores \d+ to \d+ with a turn total of \d+, /,
    own: [
      [
        module(
          'coin.mjs',
          `let n = 0; export default () => (Math.sin(++n * n) > 0 ? 'hold' : 'roll');`,
        ),
        /changed its answer/,
      ],
      [
        module(
          'late.mjs',
          `export default ({ scores }) => (scores[0] === 7 ? process.exit() : 'hold');`,
        ),
        /^At scores 7 to 0 .* 4, it exited/,
      ],
      [program('twice', `'roll\\nroll'`), /kept printing/],
    ],
  },
  {
    game: 'entrap',
    flags: ['--seed', '1', '--games', '2'],
    good: ['random', 'easy'],
    position: /^On the board [.#HC]{100}, /,
    own: [
      [program('stays', `String(100 + line.indexOf('H')).slice(1)`), /is blocked/],
      [
        module(
          'cheats.mjs',
          'export default (game) => ({ row: 0, col: game.grid.indexOf(false), cheat: true });',
        ),
        /Nobody may cheat/,
      ],
    ],
  },
])('lab $game match', ({ game, flags, good, position, own }) => {
  const BAD = [
    [module('throws.mjs', 'export default () => { throw new Error("oops"); };'), /threw: oops/],
    [module('exits.mjs', 'export default () => process.exit();'), /exited with status 0/],
    [module('nonsense.mjs', 'export default async () => 42;'), /answered a promise/],
    [module('broken.mjs', 'export default ('), /SyntaxError/],
    [module('unstartable.rb', ''), /cannot be started.*--runner/],
    [program('crashes', 'undefined.x'), /status 1: TypeError/],
    [program('babbles', `'\\x1b[2Jmaybe'`), /answered "maybe"/],
    [program('floods', FLOOD), /kept printing/],
    ...own,
  ];

  test('each kind of bad entry is disqualified, and the rest are ranked as without it', async () => {
    const clean = await contest(game, ...flags, ...good);
    const result = await contest(
      game,
      ...flags,
      BAD[0][0],
      good[0],
      ...BAD.slice(1).map(([name]) => name),
      good[1],
    );
    expect([clean.status, clean.disqualified, result.status]).toEqual([0, [], 1]);
    expect([result.matches, result.standings]).toEqual([clean.matches, clean.standings]);
    expect(result.disqualified.map(({ name, cause }) => ({ name, cause }))).toEqual(
      BAD.map(([name, cause]) => ({ name, cause: expect.stringMatching(cause) })),
    );
    expect(result.disqualified[0].cause).toMatch(position);
  });

  test("a disqualification shows the last lines of the bot's stderr, as text", async () => {
    const notes = `Array.from({ length: 30 }, (_, at) => console.error('\\x1b[2Jnote', at))`;
    const bots = [
      program('mutters', `(${notes}, 'maybe')`),
      module('mutters.mjs', `export default () => (${notes}, 'maybe');`),
      program('silent', `'maybe'`),
    ];
    const { disqualified, stderr } = await contest(game, ...flags, good[0], ...bots);
    expect(disqualified.map((entry) => entry.stderr?.split('\n').length)).toEqual([
      12,
      12,
      undefined,
    ]);
    expect(disqualified[1].stderr).toMatch(/^note 18\n[^]*\nnote 29$/);
    expect(stderr).toMatch(/^mutters.mjs: .*\n {2}\| note 18\n/m);
  });

  test('a module that prints without end is stopped as a flood', async () => {
    const bot = module(
      'floods.mjs',
      `export default () => { for (;;) console.log('y'.repeat(9999)); };`,
    );
    const { disqualified } = await contest(game, ...flags, good[0], bot);
    expect(disqualified).toMatchObject([{ cause: expect.stringContaining('kept printing') }]);
  });

  test('an entry that loops is disqualified', async () => {
    const loops = [
      module('loops.mjs', 'export default () => { for (;;); };'),
      program('spins', '(() => { for (;;); })()'),
    ];
    const { disqualified, standings } = await contest(
      game,
      ...flags,
      '--timeout',
      '0.1',
      good[0],
      ...loops,
    );
    expect(disqualified.map(({ cause }) => cause)).toEqual(
      loops.map(() => expect.stringContaining('still running after 0.1 seconds')),
    );
    expect(standings).toEqual([{ name: good[0], rank: 1, share: 1 }]);
  });

  test('Ctrl-C leaves no child', async () => {
    const pid = join(folder, `${game}.pid`);
    const bot = module(
      'waits.mjs',
      `import fs from 'node:fs'; fs.writeFileSync(${JSON.stringify(pid)}, process.pid + ' '); for (;;);`,
    );
    const { child, finished } = start(
      [game, 'match', '--timeout', '600', good[0], bot],
      {},
      folder,
    );
    await expect.poll(() => existsSync(pid) && readFileSync(pid, 'utf8')).toMatch(/\d $/);
    child.kill('SIGINT');
    expect((await finished).status).toBe(130);
    const state = () =>
      String(spawnSync('ps', ['-o', 'stat=', '-p', readFileSync(pid, 'utf8').trim()]).stdout ?? '');
    await expect.poll(state).not.toMatch(/^\s*[^Z\s]/);
  });
});

test.skipIf(!HAS_PYTHON).each([
  ['pig', 'chaser', ['hold20', '--goal', '40']],
  ['entrap', 'roomy', ['easy', '--seed', '2', '--games', '6']],
])(
  "the manual's %s bot gets the same results as a module and in Python",
  async (game, bot, rest) => {
    const [asModule, inPython] = await Promise.all(
      ['mjs', 'py'].map((kind) => contest(game, `${bot}.${kind}`, ...rest, '--runner', 'python3')),
    );
    expect([asModule.status, inPython.status]).toEqual([0, 0]);
    expect(withoutNames(inPython)).toBe(withoutNames(asModule));
  },
);

test("Pig's figures agree with matchup, and a module is not asked where it cannot be", async () => {
  const wary = module(
    'wary.mjs',
    `export default ({ turnTotal }) => (turnTotal > 14 ? undefined.x : turnTotal > 8 ? 'hold' : 'roll');`,
  );
  const plain = program('plain', `line.split(' ')[2] > 8 ? 'Hold' : 'roll'`);
  const { matches } = await contest(
    'pig',
    wary,
    plain,
    'hold15',
    '--variant',
    'one-die',
    '--goal',
    '35',
  );
  const { first, second } = matchup(holdAt(9), holdAt(15), { variant: 'one-die', goal: 35 });
  expect(matches.slice(1)).toEqual(
    [wary, plain].map((a) => ({
      a,
      b: 'hold15',
      first: expect.closeTo(first, 9),
      second: expect.closeTo(second, 9),
    })),
  );
});

test("an Entrap pair's result does not depend on who else entered", async () => {
  const matches = async (entries) =>
    JSON.parse((await lab(`entrap match ${entries} --seed 3 --json`)).stdout).matches;
  const [pair] = await matches('easy random');
  expect((await matches('Random easy random')).at(-1)).toEqual(pair);
  expect([pair.wins + pair.losses, pair.wins > pair.losses]).toEqual([20, true]);
});

test('the text has a margin of error, and past six entries no pairs', async () => {
  expect((await lab('entrap match easy random --seed 3')).stdout).toMatch(
    /^# +Entry +Won +Share +Margin.*\n1 +easy +\d+ of 20 .*% +±\d[^]*easy against random/,
  );
  expect(
    (await lab('pig match hold1 hold2 hold3 hold4 hold5 hold6 hold7 --goal 9')).stdout,
  ).not.toContain('beats');
  expect((await lab('pig match hold9 hold9 --goal 9 --csv')).stdout).toMatch(
    /^name,rank,share\n(hold9,1,0\.[45]\d*\n){2}$/,
  );
});

test('--opponent takes a program in both games', async () => {
  const pig = await built(
    [
      'pig',
      '--opponent',
      program('timid', `'hold'`),
      '--goal',
      '20',
      '--first',
      'computer',
      '--dice',
      '3,4,2,2',
    ],
    'q',
    {},
    folder,
  );
  expect(pig.stdout).toContain('The computer holds. Its score is 7.');
  const entrap = await built(
    ['entrap', '--opponent', program('corner', `'88'`), '--first', 'player', '--seed', '1'],
    lines('33', '44'),
    {},
    folder,
  );
  expect(entrap).toMatchObject({
    stdout: expect.stringContaining('moves to 88.'),
    stderr: expect.stringMatching(/^corner: On the board.*88 is blocked/),
    status: 1,
  });
});

test.each([
  'entrap match easy',
  'entrap match easy genius',
  'entrap match easy hard --games 3',
  'entrap --opponent easy --level hard',
  'entrap --opponent genius',
])('lab %s is wrong usage', async (args) =>
  expect(await lab(args)).toMatchObject({ stdout: '', status: 2 }),
);
