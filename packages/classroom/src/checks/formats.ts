// A check's result for other programs to read.
import { printable, toJson } from '@lab/support';
import type { Result, Verdict } from './engine.ts';
import type { Fault } from './suite.ts';

/** How much more than was expected is kept of a flood. */
const FLOOD_KEPT = 500;

/** A topic with the text that explains it. */
export type Explained = Verdict & { readonly output: string };

function keysOf(fault: Fault | undefined): object | undefined {
  if (!fault) return undefined;
  const { input, expected, actual, run } = fault;
  const isFlood =
    run.ending.kind === 'flood' || actual.length > 10 * (expected.length + FLOOD_KEPT);
  return {
    input: input.stdin,
    env: input.env,
    expected,
    actual: isFlood ? actual.slice(0, expected.length + FLOOD_KEPT) : actual,
  };
}

export function asJson({ verdicts, runs, notes }: Result, seed: number): string {
  const topics = verdicts.map(({ name, ok, status, note, fault }) => ({
    name,
    ok,
    status,
    note,
    ...keysOf(fault),
  }));
  const ok = verdicts.every((verdict) => verdict.ok);
  return `${toJson({ ok, runs, seed, ...(notes.length > 0 && { notes }), topics })}\n`;
}

export function asGradescope(topics: readonly Explained[]): string {
  const tests = topics.map(({ name, ok, points, output, note }) => ({
    name,
    score: ok ? points : 0,
    max_score: points,
    status: ok ? 'passed' : 'failed',
    output: ok ? (note ?? output) : output,
  }));
  return `${toJson({ tests })}\n`;
}

/** XML has no way at all to write control characters, lone surrogates, U+FFFE or U+FFFF. */
function xmlText(text: string): string {
  const safe = text
    .split('\n')
    .map(printable)
    .join('\n')
    .replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd');
  return safe.replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function asJunit(topics: readonly Explained[], suite: string): string {
  const counts = `name="${suite}" tests="${topics.length}" failures="${topics.filter(({ ok }) => !ok).length}"`;
  const cases = topics.map(({ name, ok, status, output }) => {
    const failure = `>\n      <failure message="${name} ${status}">${xmlText(output)}</failure>\n    </testcase>`;
    return `    <testcase classname="${suite}" name="${name}"${ok ? '/>' : failure}`;
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${counts}>`,
    `  <testsuite ${counts}>`,
    ...cases,
    '  </testsuite>',
    '</testsuites>',
    '',
  ].join('\n');
}
