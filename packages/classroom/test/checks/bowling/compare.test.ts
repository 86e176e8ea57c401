import { newGame } from '@lab/bowling';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compareAll, compareExactly, compareResults } from '../../../src/checks/bowling/compare.ts';
import { scriptFor } from '../../../src/checks/bowling/script.ts';
import { bowlingSuite } from '../../../src/checks/bowling/suite.ts';
import { pigSuite } from '../../../src/checks/pig/scripted/suite.ts';
import { lab, STRIKES } from '../../../../cli/test/lab.ts';

const casesOf = ({ hardCases, cases }) => [...hardCases, ...(cases ? fc.sample(cases, 15) : [])];

test('every input is what the course allows, and lab bowling prints what is expected', async () => {
  for (const lineup of bowlingSuite({}).topics.flatMap(casesOf)) {
    const { input, output } = scriptFor(lineup);
    expect(input).toMatch(/^((?!(done|undo)\n)[a-z]+\n((\d|10)\n){11,21})*done\n$/i);
    expect((await lab('bowling', input)).stdout).toBe(output);
  }
});

test('lab pig passes its own check', async () => {
  const run = async ({ stdin, env }) => {
    const { status, ...output } = await lab(['pig', '--dice', env.LAB_DICE], stdin);
    return { ending: { kind: 'exit', status }, ...output };
  };
  for (const topic of pigSuite({ answers: ['roll', 'hold'] }).topics) {
    for (const plan of casesOf(topic)) expect(await topic.judge(plan, run)).toBeUndefined();
  }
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
    expect(compareExactly(script, output)).toBeDefined();
    expect(compareExactly(script, script.output)).toBeUndefined();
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
