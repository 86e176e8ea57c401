// Real programs, built and played through their shims. EVERY_FAULT=1 plants each fault alone, too.
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folder } from '../../../cli/test/folder.ts';
import { lab } from '../../../cli/test/lab.ts';
import { ANYWHERE, has } from '../../../cli/test/machine.ts';
import { FAULTS, FILES, programFor } from './programs.ts';

const TOOLS = { java: 'javac', c: 'gcc', cpp: 'g++', py: 'python3', mjs: process.execPath };

async function grade(name, text, ...flags) {
  const own = mkdtempSync(join(folder, 'student-'));
  writeFileSync(join(own, name), text);
  const reports = mkdtempSync(join(folder, 'reports-'));
  const args = [
    'pig',
    'grade',
    own,
    '--json',
    '--feedback',
    reports,
    '--timeout',
    '60',
    ...ANYWHERE,
  ];
  const [{ points, topics, cause }] = JSON.parse(
    (await lab([...args, ...flags])).stdout,
  ).submissions;
  expect([readdirSync(own), readFileSync(join(own, name), 'utf8')]).toEqual([[name], text]);
  const failed = topics.filter(({ status }) => status === 'failed').map((topic) => topic.name);
  return {
    points,
    failed,
    cause,
    report: readFileSync(join(reports, readdirSync(reports)[0]), 'utf8'),
  };
}

for (const file of FILES) {
  describe.runIf(has(TOOLS[file.split('.')[1]]))(file, () => {
    test('earns the one topic that it has right, and fails the five that it has wrong', async () => {
      const faults = Object.values(FAULTS)
        .slice(1)
        .map(([fault]) => fault);
      expect(await grade(file, programFor(file, Object.assign({}, ...faults)))).toMatchObject({
        points: 1,
        failed: Object.keys(FAULTS).slice(1),
      });
    });

    test('passes when it is right, with no sandbox too', async () => {
      expect(await grade(file, programFor(file), '--no-sandbox')).toMatchObject({ points: 6 });
    });

    const alone = Object.entries(FAULTS).flatMap(([topic, some]) =>
      some.map((one) => [one, topic]),
    );
    test.each(process.env.EVERY_FAULT ? alone : [])(
      'with %j fails %s alone',
      async (fault, topic) => {
        expect((await grade(file, programFor(file, fault))).failed).toEqual([topic]);
      },
    );
  });
}

test.each([
  ['loops', 'for (;;);', 0, /still running after 2 seconds/, '--timeout', '2'],
  ['floods', 'for (;;) console.log("Pig!");', 0, /kept printing/],
  ['crashes', 'null.roll();', 0, /exited with status 1/],
  ['never asks', 'console.log(Math.random());', null, /never asked for an answer/],
  ['needs a browser', 'document.title = "Pig";', null, /It uses document/],
  [
    'takes no word',
    'for (;;) require("fs").readSync(0, Buffer.alloc(99));',
    null,
    /were tried: y, n/,
  ],
])('a program that %s is stopped, and told so', async (_, text, points, words, ...flags) => {
  const graded = await grade('pig.js', text, ...flags);
  expect([graded.points, graded.report]).toEqual([points, expect.stringMatching(words)]);
});

test.runIf(has('javac'))(
  'a crash in Java is told with its line, and the next game is played',
  async () => {
    const { failed, report } = await grade(
      'Pig.java',
      programFor('Pig.java', { wipeOut: 'score / (a - b)' }),
    );
    expect(failed).toEqual(['two-1s']);
    expect(report).toMatch(/ArithmeticException[^]*Pig\.java:\d+/);
  },
);
