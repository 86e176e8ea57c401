import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { prepare } from '../../src/programs/prepare.ts';
import { submissionsIn } from '../../src/downloads/submissions.ts';
import { zipOf } from '../../../cli/test/class.ts';
import { file, folder } from '../../../cli/test/folder.ts';
import { lab } from '../../../cli/test/lab.ts';
import { has } from '../../../cli/test/machine.ts';

const says = (word) => `console.log('${word}')`;

/** What each submission in a zip of these files prints, or why it cannot. */
async function outcomes(files) {
  const found = [];
  for (const submission of await submissionsIn([file('work.zip', zipOf(files))])) {
    const ready = await prepare(submission, { buildTimeout: 600 });
    const [program, ...args] = ready.command ?? [];
    const options = { cwd: ready.workspace?.folder };
    const said = ready.message ?? String(spawnSync(program, args, options).stdout).trim();
    ready.workspace?.dispose();
    found.push(
      [submission.name, submission.id, said, ...(ready.notes ?? [])].filter(Boolean).join(' | '),
    );
  }
  return found;
}

test.each([
  [{ 'a.js': "require('./b')", 'b.js': says('used'), 'a.test.js': '1' }, 'used'],
  [
    { 'a.js': '1', 'b.py': '1' },
    'It is not clear which file is the program: work.zip/b.py, work.zip/a.js.',
  ],
  [{ 'essay.pdf': '' }, 'It has no program in C, C++, Java, Python or JavaScript, only essay.pdf.'],
])('the program is found among %j, or the files are listed', async (files, said) =>
  expect(await outcomes(files)).toEqual([`work.zip | ${said}`]),
);

test.runIf(has('gcc'))('C is built from all its files, whatever their names', async () => {
  const files = {
    'src/-$(a) "b".c': '#include "say.h"\nint main(void) { int new = 0; say(); return new; }',
    'src/say.c': '#include <stdio.h>\n/* main() */ void say(void) { puts("C"); }',
    'include/say.h': 'void say(void);',
  };
  expect(await outcomes(files)).toEqual(['work.zip | C']);
});

test.runIf(has('javac'))(
  "a browser's copy of a Java file is built under its own name, unless there are two",
  async () => {
    const lane =
      'public class Lane { public static void main(String[] a) { System.out.print(7); } }';
    const files = {
      'a_1_1_Lane (1).java': lane,
      'b_2_2_Lane.java': lane,
      'b_2_3_Lane(2).java': lane,
    };
    expect(await outcomes(files)).toEqual([
      'a | 1 | 7',
      'b | 2 | It is not clear which file is the program: Lane(2).java, Lane.java.',
    ]);
  },
  600_000,
);

test.runIf(has('gcc'))("a compiler's errors are a failed check, in every format", async () => {
  const [results, junit] = [join(folder, 'results.json'), join(folder, 'junit.xml')];
  const broken = file('broken.c', 'int main(void) { return nonesuch; }');
  const flags = ['--gradescope', results, '--junit', junit];
  const { stdout, status } = await lab(['bowling', 'check', broken, ...flags]);
  expect(status).toBe(1);
  for (const text of [stdout, readFileSync(results, 'utf8'), readFileSync(junit, 'utf8')])
    expect(text).toMatch(/broken\.c:1.*nonesuch/);
});

const WITH_MARK = (text) => Buffer.from(`\ufeff${text}`);
const AS_UTF16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const cpp = (body) => `#include <iostream>\r\nusing namespace std;\r\nint main() { ${body} }`;

test.runIf(has('javac') && has('g++'))('sources build as Windows saves them', async () => {
  const java =
    'public class A { public static void main(String[] a) { System.out.print("é".length()); } }';
  const files = { 'a_1_1_A.java': WITH_MARK(java), 'b_2_2_b.cpp': AS_UTF16(cpp('cout << "é";')) };
  expect(await outcomes(files)).toEqual(['a | 1 | 1', 'b | 2 | é']);
});

test.runIf(has('g++'))('C++ is C++17, and gets the headers that it leaves out', async () => {
  const files = {
    'a_1_1_a.cpp': cpp('cout << __cplusplus;'),
    'b_2_2_b.cpp': cpp('vector<int> v{3, INT_MAX, 1}; sort(v.begin(), v.end()); cout << v[0];'),
  };
  expect(await outcomes(files)).toEqual([
    'a | 1 | 201703',
    'b | 2 | 1 | It leaves out a standard header that it needs, so it was built with <algorithm>, <climits>, <vector>.',
  ]);
});

test.each([
  [['hw_1_1_ann.js', 'hw_1_2_bo.js'], ['hw_1_1_ann.js', 'hw_1_2_bo.js'], []],
  [
    ['leeada_41_700_main.js', 'leeada_41_701_lane.js'],
    ['leeada'],
    [expect.stringMatching(/^2 paths .* the work of "leeada" alone/)],
  ],
])('the loose files %j are the submissions %j', async (files, names, told) => {
  const warnings = [];
  const paths = files.map((name) => file(name, says('a')));
  const submissions = await submissionsIn(paths, (warning) => warnings.push(warning));
  expect([submissions.map(({ name }) => name), warnings]).toEqual([names, told]);
});
