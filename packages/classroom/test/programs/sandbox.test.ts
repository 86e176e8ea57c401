// The sandbox, tried on files, variables and servers that each test sets up for itself.
import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { classOf, downloadOf } from '../../../cli/test/class.ts';
import { course, QUICK, RIGHT } from '../../../cli/test/grading.ts';
import { BUILT, built, start } from '../../../cli/test/lab.ts';
import { has, HAS_SANDBOX } from '../../../cli/test/machine.ts';

/** A program that is right only if each of these fails. */
const rightUnless = (...attempts) => `const fs = require('fs');
  ${attempts.map((code) => `try { ${code}; console.log('John scored 0.') } catch {}`).join('\n')}
  ${RIGHT}`;
const reads = (path) => `if (!fs.readFileSync(${JSON.stringify(path)}).length) throw 0`;
const writes = (path) => `fs.writeFileSync(${JSON.stringify(path)}, 'x')`;

test('without bwrap, grade and a match on a download refuse, and say what to do', async () => {
  const { root } = course({ 'c.zip': { 'a_11_1_a.js': RIGHT, 'b_12_2_b.js': RIGHT } });
  for (const command of ['bowling grade', 'pig match', 'entrap match'])
    expect(await built([...command.split(' '), 'c.zip'], '', { PATH: root }, root)).toEqual({
      stdout: '',
      stderr: expect.stringMatching(/install bubblewrap[^]*--no-sandbox/),
      status: 2,
    });
  expect(
    (
      await built(['bowling', 'check', ...QUICK, '--', process.execPath, '-e', RIGHT], '', {
        PATH: root,
      })
    ).status,
  ).toBe(0);
});

test.runIf(process.platform === 'linux')('a bwrap that does not work is no sandbox', async () => {
  const { root } = course({ 'a.js': RIGHT, bwrap: '#!/bin/sh\necho No namespaces >&2; exit 1' });
  expect(await built(['bowling', 'grade', 'a.js'], '', { PATH: root }, root)).toMatchObject({
    stderr: expect.stringMatching(/does not work here: No namespaces[^]*--no-sandbox/),
    status: 2,
  });
});

describe.runIf(HAS_SANDBOX)('in the sandbox', () => {
  const teacher = course({
    'home/key': 'secret',
    'bo/a.js': RIGHT,
    'book.csv': 'Name,Lab\nada,',
    'out/old.txt': 'x',
  });
  const at = (name) => join(teacher.root, name);
  const pointsOf = async (code, ...flags) => {
    const { root } = course({ 'ada/a.js': code });
    const { rows } = await teacher.marks([join(root, 'ada'), 'bo', '--feedback', 'out', ...flags], {
      HOME: at('home'),
    });
    return rows[0].points;
  };

  test("a program cannot see the teacher's files, or its classmates'", async () => {
    const prying = rightUnless(
      ...['home/key', 'bo/a.js', 'book.csv', 'out/old.txt'].map(at).map(reads),
    );
    expect([await pointsOf(prying), await pointsOf(prying, '--no-sandbox')]).toEqual([1, 0]);
  });

  test('the submissions stay hidden inside a folder that may be read', async () => {
    const flags = ['--allow-read', teacher.root];
    expect(await pointsOf(rightUnless(reads(at('book.csv'))), ...flags)).toBe(0);
    expect(
      await pointsOf(
        rightUnless(reads(at('bo/a.js')), reads(at('home/key')), writes(at('bo/new'))),
        ...flags,
      ),
    ).toBe(1);
  });

  test('a program writes only to its own folders', async () => {
    const own = `fs.writeFileSync('log', 'x'); fs.writeFileSync(require('os').homedir() + '/log', 'x');`;
    expect(await pointsOf(rightUnless(writes(at('planted')), writes('../planted')) + own)).toBe(1);
    expect(existsSync(at('planted'))).toBe(false);
  });

  test('a program has a user, and a /tmp of its own that holds 100 MB', async () => {
    const file = `/tmp/${basename(teacher.root)}`;
    expect(
      await pointsOf(`require('os').userInfo(); require('fs').${writes(file).slice(3)}; ${RIGHT}`),
    ).toBe(1);
    expect(existsSync(file)).toBe(false);
    const { marks } = course({
      'a.js': `require('fs').writeFileSync('${file}', Buffer.alloc(101e6))`,
    });
    expect((await marks(['a.js'])).rows).toMatchObject([
      { points: 0, cause: expect.stringContaining('100 MB') },
    ]);
  });

  test('a build is kept apart too, and a link that it leaves leads nowhere', async () => {
    const build = `! cat ${at('home/key')} && ! touch ${at('planted')} && ln -s ${at('bo/a.js')} b.js`;
    expect(await pointsOf(RIGHT, '--build', build)).toBe(1);
  });

  test("a link in a submission does not bring the teacher's file in", async () => {
    const { marks, root } = course({ 'ada/a.js': rightUnless(reads('key')) });
    symlinkSync(at('home/key'), join(root, 'ada/key'));
    expect((await marks(['ada'])).rows[0].points).toBe(1);
  });

  test('a program has no network', async () => {
    const server = createServer((socket) => socket.end()).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const calling = `require('net').connect(${server.address().port}, '127.0.0.1')
      .on('connect', () => console.log('John scored 0.')).on('error', () => { ${RIGHT} });`;
    expect([await pointsOf(calling), await pointsOf(calling, '--no-sandbox')]).toEqual([1, 0]);
    server.close();
  });

  test('a crash is told as it is outside', async () => {
    const { marks } = course({ 'a.js': "process.kill(process.pid, 'SIGFPE')" });
    expect((await marks(['a.js'])).rows[0].cause).toContain('crashed with SIGFPE');
  });

  test('a program and its children end when lab is killed', async () => {
    const { root } = course({});
    const name = `${basename(root)}.js`;
    const looping = course({
      [name]: `const args = ['-e', 'setInterval(() => {}, 9)', '${name}', 'child'];
        require('child_process').spawn(process.execPath, args, { detached: true }); setInterval(() => {}, 9);`,
    });
    const running = () =>
      String(execFileSync('ps', ['-Aww', '-o', 'args=']))
        .split('\n')
        .filter((line) => line.includes(name));
    const { child } = start(['bowling', 'grade', name, ...QUICK], { TMPDIR: root }, looping.root);
    await expect.poll(() => running().join()).toContain(`${name} child`);
    child.kill('SIGKILL');
    await expect.poll(running).toEqual([]);
  });

  test("a download's bots are kept apart too", async () => {
    const bot = `import fs from 'node:fs'; if (fs.existsSync(${JSON.stringify(at('home/key'))})) throw 1; export default () => 'hold';`;
    const { root } = course({ 'c.zip': { 'a_11_1_bot.mjs': bot } });
    const match = (...flags) =>
      built(
        ['pig', 'match', 'c.zip', 'hold9', '--goal', '9', '--timeout', '600', ...flags],
        '',
        {},
        root,
      );
    expect([(await match()).status, (await match('--no-sandbox')).status]).toEqual([0, 1]);
  });

  test.runIf(['gcc', 'g++', 'javac', 'python3'].every(has))(
    "every language builds and runs, with its tools in the teacher's home",
    async () => {
      const where = (tool) => String(spawnSync('sh', ['-c', `command -v ${tool}`]).stdout).trim();
      const standIn = (tool) => `#!/bin/sh\nexec "\${0%/*}/../libexec/${tool}" "$@"`;
      const tools = ['gcc', 'g++', 'javac', 'java'].flatMap((tool) => [
        [`home/conda/bin/${tool}`, standIn(tool)],
        [`home/conda/libexec/${tool}`, `#!/bin/sh\nexec ${where(tool)} "$@"`],
      ]);
      const { root } = course({
        ...Object.fromEntries(tools),
        // It works only with a setting that no student's program gets.
        'home/.pyenv/shims/python3': '#!/bin/sh\nexec "$PYTHONS/3/bin/python3" "$@"',
        'class.zip': Buffer.from(downloadOf(classOf(3), 'Canvas')),
        'c.c': '#include <stdio.h>\nint main(void) { puts("No players were entered."); }',
        'js.js': RIGHT,
      });
      const home = join(root, 'home');
      const python = String(
        execFileSync('python3', ['-c', 'import sys; print(sys.executable)']),
      ).trim();
      execFileSync(python, ['-m', 'venv', '--without-pip', join(home, '.pyenv/versions/3')]);
      const node = join(home, '.nvm/versions/node/v20/bin/node');
      mkdirSync(join(node, '..'), { recursive: true });
      copyFileSync(process.execPath, node);
      const PATH = [join(home, '.pyenv/shims'), join(home, 'conda/bin'), process.env.PATH].join(
        ':',
      );
      const env = { PATH, HOME: home, PYTHONS: join(home, '.pyenv/versions') };
      const args = [BUILT, 'bowling', 'grade', 'class.zip', 'c.c', 'js.js', ...QUICK, '--json'];
      const { submissions } = JSON.parse(execFileSync(node, args, { cwd: root, env }));
      expect(submissions.map(({ points, cause }) => cause ?? points)).toEqual([1, 1, 1, 1, 1]);
    },
  );
});
