// Runs the manual's examples, and follows its links.
//
// A `ts` block must compile, and in it `expression; // => value` is a claim. In a `console` block, the first line is a
// command and the rest is its output. Any other block of code opens with a comment that names it,
// and is a file that the
// page's commands can use.
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { file, folder } from '../../packages/cli/test/folder.ts';
import { exampleClass } from '../../packages/cli/test/example-class.ts';
import { built } from '../../packages/cli/test/lab.ts';
import { ANYWHERE } from '../../packages/cli/test/machine.ts';
import base from '../../tsconfig.base.json' with { type: 'json' };
import { blocksOf, runExample } from '../examples.ts';
import { LIBRARIES, ROOT } from '../libraries.ts';

const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs')).flatMap((page) =>
    page.endsWith('.md') ? `docs/${page}` : [],
  ),
  ...[...LIBRARIES, 'cli', 'web'].map((name) => `packages/${name}/README.md`),
];

// The reader's own program, which forgets to clear one player's rolls before the next.
const student = new URL('../../packages/classroom/test/checks/bowling/student.js', import.meta.url)
  .href;
const bowling = `#!${process.execPath}
  import('${student}').then(({ student }) =>
    process.stdout.write(student(require('node:fs').readFileSync(0, 'utf8'), 'rolls left over')));`;
chmodSync(file('bowling', bowling), 0o755);
file('submissions.zip', exampleClass());

function runScript(code) {
  expect.assertions(code.split('// =>').length - 1);
  return runExample(code);
}

async function runTranscript(transcript) {
  const [, command, output] = /^\$ (.*?)\n(.*)$/s.exec(transcript);
  const [program, ...args] = command.match(/'.*?'|\S+/g).map((word) => word.replaceAll("'", ''));
  const input = (output.match(/(?<=\(y\/n\): ).*\n/g) ?? []).join('');
  // No busy machine is this slow.
  if (args.includes('--')) args.splice(args.indexOf('--'), 0, '--timeout', '600');
  else if (args.includes('grade')) args.push('--timeout', '600', ...ANYWHERE);
  expect(program).toBe('lab');
  expect((await built(args, input, {}, folder)).stdout).toBe(output);
}

function anchorsOf(path) {
  const headings = readFileSync(path, 'utf8').match(/(?<=^#+ ).*/gm);
  return headings.map((text) =>
    text
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

describe.each(PAGES)('%s', (page) => {
  const path = join(ROOT, page);
  const text = readFileSync(path, 'utf8');

  for (const code of ['js', 'python', 'java', 'csv'].flatMap((language) =>
    blocksOf(text, language),
  )) {
    const [, name, content] = /^(?:\/\/|#) ([\w-]+\.\w+).*?\n(.*)/s.exec(code);
    file(name, content);
  }
  for (const [index, code] of blocksOf(text, 'ts').entries()) {
    test(`script ${index + 1} is true`, () => runScript(code));
  }
  for (const transcript of blocksOf(text, 'console')) {
    test(transcript.split('\n')[0], () => runTranscript(transcript));
  }

  test('has no broken link', () => {
    const broken = (text.match(/(?<=\]\()(?!https:)[^)]+/g) ?? []).filter((link) => {
      const [target, anchor] = link.split('#');
      const linked = target ? join(dirname(path), target) : path;
      return !existsSync(linked) || (anchor && !anchorsOf(linked).includes(anchor));
    });
    expect(broken).toEqual([]);
  });
});

test('every example compiles under strict TypeScript', () => {
  const examples = new Map(
    PAGES.flatMap((page) =>
      blocksOf(readFileSync(join(ROOT, page), 'utf8'), 'ts').map((code, index) => [
        join(ROOT, `${page}.${index + 1}.mts`),
        code,
      ]),
    ),
  );
  const { options } = ts.convertCompilerOptionsFromJson(base.compilerOptions, ROOT);
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => examples.get(path) ?? ts.sys.readFile(path);
  const program = ts.createProgram(
    [...examples.keys()],
    { ...options, types: ['node'], pathsBasePath: ROOT },
    host,
  );
  // The source that they import has a type check of its own.
  const faults = [...examples.keys()].flatMap((path) =>
    ts.getPreEmitDiagnostics(program, program.getSourceFile(path)),
  );
  expect(ts.formatDiagnostics(faults, host)).toBe('');
});
