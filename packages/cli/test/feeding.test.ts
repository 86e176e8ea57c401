import { expect, test } from 'vitest';
import { oneAtATime } from '../src/programs/feeding.ts';
import { runSubprocess } from '../src/programs/subprocess.ts';

const ANSWERS = 'a\n\nb\nc\n';
const node = (source) => [process.execPath, '-e', source];
const EACH_READ = `for (const buffer = Buffer.alloc(99); ; ) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
  const length = fs.readSync(0, buffer);
  if (length === 0) break;
  fs.writeSync(1, buffer.toString('utf8', 0, length).split('\\n')[0] + ';');
}`;
const EACH_READER = `const ask = () => {
  const reader = readline.createInterface({ input: process.stdin });
  reader.once('line', (line) => (fs.writeSync(1, line + ';'), reader.close(), setTimeout(ask, 20)));
};
ask();`;

// Elsewhere a silence is the only sign of a question, and a busy machine makes silences.
test.runIf(process.platform === 'linux').each([
  ['keeps one line of each read', node(EACH_READ)],
  ['makes a reader for each question', node(EACH_READER)],
  ['has a timer far ahead', node(`setTimeout(() => {}, 1e9).unref(); ${EACH_READER}`)],
  ['is started by a script', ['sh', '-c', '"$@"; exit', 'sh', ...node(EACH_READ)]],
  [
    'reads all before it writes',
    node(`fs.writeSync(1, fs.readFileSync(0, 'utf8').replaceAll('\\n', ';'))`),
  ],
])('a program that %s gets every answer', async (_, command) => {
  expect(await runSubprocess(command, oneAtATime(ANSWERS), 600)).toMatchObject({
    ending: { kind: 'exit', status: 0 },
    stdout: 'a;;b;c;',
  });
});

test.each([
  ['', 600, 'exit'],
  ['for (;;);', 0.2, 'hang'],
])('a program that never asks (%j) is not waited for', async (source, seconds, kind) => {
  expect((await runSubprocess(node(source), oneAtATime(ANSWERS), seconds)).ending.kind).toBe(kind);
});
