// Whole programs with planted faults, run in this process. SEEDS=100 tries more seeds.
import { describe, expect, test } from 'vitest';
import { pointsFor } from '../src/checking/check.ts';
import { checkProgram } from '../src/checking/engine.ts';
import { pigSuite } from '../src/pig/check/suite.ts';
import { pigStudent } from './pig-student.js';

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 2) }, (_, seed) => seed);
const PIG = pigSuite({ answers: ['y', 'n'] });
const exited = (status, stdout = '') => ({ ending: { kind: 'exit', status }, stdout, stderr: '' });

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

describe.each(['reaching', 'holding'])('Pig, won on %s 100', (winsOn) => {
  const player = (fault?) => (input) => exited(pigStudent(input, fault, winsOn));

  test('a right program passes', async () => {
    for (const seed of SEEDS)
      expect(await failures(PIG, player(), { seed, runs: 500 })).toEqual([]);
  });

  test.each([
    ['points are never banked', 'holding'],
    ['the turn is not passed', 'holding'],
    ['the computer plays on', 'goal'],
    ['100 is not enough', 'goal'],
    ['99 is enough', 'goal'],
    ['it holds above 20', 'computer-holds'],
    ['it holds at 19', 'computer-holds'],
    ['it holds at 18', 'computer-holds'],
    ['a 1 loses nothing', 'one-1'],
    ['a 1 loses the score', 'one-1'],
    ['the turn goes on after a 1', 'one-1'],
    ['only the first die busts', 'one-1'],
    ['the score survives two 1s', 'two-1s'],
    ["the computer's score survives", 'two-1s'],
  ])('%s fails %s first', async (fault, topic) => {
    for (const seed of SEEDS)
      expect(names(await failures(PIG, player(fault), { seed }))[0]).toBe(topic);
  });
});
