// Whole programs with planted faults, run in this process. SEEDS=100 tries more seeds.
import { describe, expect, test } from 'vitest';
import { bowlingSuite } from '../src/bowling/check/suite.ts';
import { pointsFor } from '../src/checking/check.ts';
import { checkProgram } from '../src/checking/engine.ts';
import { student, WORDINGS } from './student.js';

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 2) }, (_, seed) => seed);
const BOWLING = bowlingSuite({});
const exited = (status, stdout = '') => ({ ending: { kind: 'exit', status }, stdout, stderr: '' });
const HANG = { ending: { kind: 'hang', seconds: 5 }, stdout: '', stderr: '' };

async function failures(suite, program, terms = {}) {
  const defaults = { seed: 1, runs: 100, timeout: 5, shrinks: true, points: pointsFor(suite) };
  const { verdicts } = await checkProgram(
    suite,
    async (...args) => program(...args),
    { ...defaults, ...terms },
    () => undefined,
  );
  return verdicts.filter(({ ok }) => !ok);
}

const names = (verdicts) => verdicts.map(({ name }) => name);
const bowler =
  (fault?, wording?) =>
  ({ stdin }) =>
    exited(0, student(stdin, fault, wording));

describe('bowling', () => {
  test.each([
    ['a third roll always', 'open-frames'],
    ['second rolls dropped', 'open-frames'],
    ['a miss and then ten is a strike', 'spares'],
    ['a strike is a flat 30', 'strikes'],
    ['a double looks one frame ahead', 'streaks'],
    ['no third roll after a strike and then 1 to 9', 'tenth-frame'],
    ['the third roll asked twice after 0 10', 'tenth-frame'],
    ['strikes in the ninth and tenth', 'last-frames'],
    ['X 5 X reads past the array', 'last-frames'],
    ["a score used as a name's index", 'players'],
    ['only the best and worst listed', 'players'],
    ['the best and worst swapped', 'players'],
    ['the best starts at 0', 'players'],
    ['a score left over', 'players'],
    ['a tie for best', 'ties'],
    ['a tie for worst', 'ties'],
    ['the worst starts at 300', 'whole-games'],
    ['rolls left over', 'whole-games'],
    ['no players', 'no-players'],
    ['a missing prompt', 'wording'],
  ])('%s fails %s first', async (fault, topic) => {
    for (const seed of SEEDS)
      expect(names(await failures(BOWLING, bowler(fault), { seed }))[0]).toBe(topic);
  });

  test.each([
    ['10 0 across two frames is a strike', 'spares'],
    ['X 0 in the tenth is skipped', 'last-frames'],
  ])('%s fails %s with no generated input', async (fault, topic) => {
    expect(names(await failures(BOWLING, bowler(fault), { runs: 0 }))[0]).toBe(topic);
  });

  test.each(Object.keys(WORDINGS))(
    'a right program with %s wording fails nothing else',
    async (wording) => {
      for (const seed of SEEDS) {
        const failed = await failures(BOWLING, bowler(undefined, wording), {
          seed,
          shrinks: false,
        });
        expect(names(failed)).toEqual(wording === 'handout' ? [] : ['wording']);
      }
    },
  );

  test.each(['terse', 'spanish'])('%s wording and a fault of logic both show', async (wording) => {
    expect(names(await failures(BOWLING, bowler('a tie for best', wording)))).toEqual([
      'ties',
      'wording',
    ]);
    expect(
      names(await failures(BOWLING, bowler('only the best and worst listed', wording)))[0],
    ).toBe('players');
  });

  test('a fault of logic is not also one of wording, but no right run at all is', async () => {
    expect(names(await failures(BOWLING, bowler('a tie for worst')))).toEqual(['ties']);
    const crash = { ending: { kind: 'signal', signal: 'SIGSEGV' }, stdout: '', stderr: '' };
    expect(await failures(BOWLING, () => crash)).toHaveLength(11);
  });

  test('a program that never gives a score does not pass on its words for no players', async () => {
    const program = ({ stdin }) => exited(0, stdin === 'done\n' ? student(stdin) : '');
    expect((await failures(BOWLING, program)).at(-1)).toMatchObject({
      name: 'wording',
      status: 'blocked',
    });
  });

  test('a fault that only a generated input finds is shrunk', async () => {
    const program = ({ stdin }) => exited(0, /7\n[^]*7\n[^]*7\n/.test(stdin) ? '' : student(stdin));
    const ballsThatHit = async (shrinks) => {
      const [{ fault }] = await failures(BOWLING, program, {
        points: new Map([['open-frames', 1]]),
        runs: 900,
        shrinks,
      });
      return fault.input.stdin.match(/^[1-9]/gm).length;
    };
    expect(await ballsThatHit(true)).toBeLessThan((await ballsThatHit(false)) * 0.6);
  });

  test.each([
    [(text) => `\x1b[2J\x9b${text}`, 'printed:  "\\u001b[2J\ufffd'],
    [(text) => text.replace(': ', ':\n'), 'a new line, then "Enter score'],
  ])('a difference in wording is made visible (%#)', async (spoil, words) => {
    const [{ fault }] = await failures(BOWLING, ({ stdin }) => exited(0, spoil(student(stdin))));
    expect(fault.describe(true).flat().join('\n')).toContain(words);
  });

  test('a hang costs the whole time limit once, and spoils only its own topics', async () => {
    const limits = [];
    const program = ({ stdin }, seconds) =>
      stdin.includes('\n10\n10\n') ? (limits.push(seconds), HANG) : exited(0, student(stdin));
    const failed = await failures(BOWLING, program, { timeout: 86_400 });
    expect(names(failed)).toEqual(['streaks', 'tenth-frame', 'last-frames', 'whole-games']);
    expect(limits.map((seconds) => seconds === 86_400)).toEqual([true, false, false, false]);
  });

  test('a program that hangs on anything is run twice', async () => {
    let runs = 0;
    expect(await failures(BOWLING, () => (runs++, HANG))).toHaveLength(11);
    expect(runs).toBe(2);
  });
});
