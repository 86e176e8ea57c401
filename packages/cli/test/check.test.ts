import { newGame } from '@lab/bowling';
import { Random } from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compareAll, compareResults } from '../src/bowling/check/compare.ts';
import { lineups } from '../src/bowling/check/lineups.ts';
import { scriptFor } from '../src/bowling/check/script.ts';
import { search, shrink } from '../src/bowling/check/search.ts';
import { seededGenerator } from '../src/options/chance.ts';
import { lab, STRIKES } from './lab.ts';
import { student } from './student.js';

const quiet = () => undefined;
const lineupsOf = (seed) => lineups(new Random(seededGenerator(seed)));
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const trialOf = (run) => ({ run, timeoutMs: 1000, compare: compareAll });
const withFault = (fault?) =>
  trialOf(async (input) => ({
    ending: { kind: 'exit', status: 0 },
    stdout: student(input, fault),
    stderr: '',
  }));

test('every input is what the course allows, and lab bowling prints what is expected', async () => {
  const series = lineupsOf(1);
  for (let run = 0; run < 200; run++) {
    const { input, output } = scriptFor(series.next().value.bowlers);
    expect(input).toMatch(/^((?!(done|undo)\n)[a-z]+\n((\d|10)\n){11,21})*done\n$/i);
    expect((await lab('bowling', input)).stdout).toBe(output);
  }
});

test('a correct program passes', async () => {
  expect(await search(withFault(), lineupsOf(1), 1000, quiet)).toEqual({ runs: 1000 });
});

test.each([
  ['no players', 0],
  ['a missing prompt', 1],
  ['the best starts at 0', 1],
  ['the worst starts at 300', 1],
  ['a tie for best', 2],
  ['a tie for worst', 2],
  ['rolls left over', 2],
  ['a score left over', 2],
  ['sorted names', 2],
  ['one entry for each name', 2],
])('%s is found, and shrunk to %i players', async (fault, players) => {
  for (const seed of seeds(10)) {
    const { counterexample } = await search(withFault(fault), lineupsOf(seed), 100, quiet);
    const { script } = await shrink(withFault(fault), counterexample, quiet);
    expect(script.bowlers).toHaveLength(players);
  }
});

test('a hang is neither shrunk nor shrunk to', async () => {
  const inputs = [];
  const trial = trialOf(async (input) => {
    inputs.push(input);
    const ending = input.includes('10\n10\n') ? { kind: 'exit', status: 1 } : { kind: 'hang' };
    return { ending, stdout: '', stderr: '' };
  });
  const series = lineupsOf(1);
  series.next();
  const { counterexample: gutter } = await search(trial, series, 1, quiet);
  expect(await shrink(trial, gutter, quiet)).toBe(gutter);
  expect(inputs).toHaveLength(1);
  const { counterexample: perfect } = await search(trial, series, 1, quiet);
  expect((await shrink(trial, perfect, quiet)).ending.kind).toBe('exit');
});

describe('comparing', () => {
  const script = scriptFor([{ name: 'Al', game: newGame({ rolls: STRIKES }) }]);
  const edited = (from, to) => script.output.replaceAll(from, to);
  const PROMPTS = /Enter.*?: /g;

  test.each([
    ['CRLF', edited('\n', '\r\n')],
    ['trailing space', edited('\n', ' \t\n')],
    ['no space after the last prompt', edited(' \n', '\n')],
    ['no last newline', script.output.trimEnd()],
    ['blank lines at the end', `${script.output}\n\n`],
  ])('ignores %s', (_, output) => {
    expect(compareAll(script, output)).toBeUndefined();
    expect(compareResults(script, output)).toBeUndefined();
  });

  test.each([
    ['no prompts', edited(PROMPTS, '')],
    ['prompts on their own lines', edited(': ', ':\n')],
    ['other prompts', edited(PROMPTS, 'pins scored? ')],
    ['prompts with no punctuation', edited(PROMPTS, 'next ').replace('\n', '')],
    ['prompts with no space', edited(PROMPTS, '>').replace('\n', '')],
    ['a greeting', `Welcome\n${script.output}`],
    ['blank lines', edited('\n', '\n\n')],
  ])('ignores %s only for results', (_, output) => {
    expect(compareAll(script, output)).toBeDefined();
    expect(compareResults(script, output)).toBeUndefined();
  });

  test.each([
    [edited('scored 300', 'scored 30'), 'Al scored 300.', 'Al scored 30.'],
    [edited('scored', 'got'), 'Al scored 300.', 'Al got 300.'],
    [edited('Al scored', 'Hal scored'), 'Al scored 300.', 'Hal scored 300.'],
    [edited('Al scored', ' scored 0.\nAl scored'), 'Al scored 300.', ' scored 0.'],
    [
      edited(/Al did.*\n/g, ''),
      'Al did the worst by scoring 300.',
      'Al won the game by scoring 300.',
    ],
    [`${script.output}Bye`, undefined, 'Bye'],
    ['', 'Al scored 300.', undefined],
  ])('finds wrong results %#', (output, expected, actual) => {
    expect(compareResults(script, output)).toMatchObject({ expected, actual });
  });

  test('names the answer before the first wrong prompt', () => {
    expect(compareAll(script, edited('frame 3, roll 1', 'frame 2, roll 2'))).toEqual({
      expected: 'Enter score for frame 3, roll 1: ',
      actual: 'Enter score for frame 2, roll 2: ',
      after: { prompt: 'Enter score for frame 2, roll 1: ', answer: '10' },
    });
  });
});
