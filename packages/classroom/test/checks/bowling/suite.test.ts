// Whole programs with planted faults, run in this process.
import { describe, expect, test } from 'vitest';
import { bowlingSuite } from '../../../src/checks/bowling/suite.ts';
import { checkOf, pointsFor } from '../../../src/checks/check.ts';
import { checkProgram } from '../../../src/checks/engine.ts';
import { student, WORDINGS } from './student.js';

const BOWLING = bowlingSuite({});
const exited = (status, stdout = '') => ({ ending: { kind: 'exit', status }, stdout, stderr: '' });
const HANG = { ending: { kind: 'hang', seconds: 5 }, stdout: '', stderr: '' };

async function failures(suite, program, terms = {}) {
  const defaults = {
    seed: 1,
    runs: 100,
    timeout: 5,
    shrinks: true,
    points: pointsFor(checkOf(suite)),
  };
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
    ['a miss and then ten in the ninth', 'spares'],
    ['10 0 across two frames is a strike', 'spares'],
    ['a strike is a flat 30', 'strikes'],
    ['a double looks one frame ahead', 'streaks'],
    ['no third roll after a strike and then 1 to 9', 'tenth-frame'],
    ['the third roll asked twice after 0 10', 'tenth-frame'],
    ['strikes in the ninth and tenth', 'last-frames'],
    ['X 5 X reads past the array', 'last-frames'],
    ['X 0 in the tenth is skipped', 'last-frames'],
  ])('%s fails %s first, on one game, and whole-games is blocked', async (fault, topic) => {
    const failed = await failures(BOWLING, bowler(fault));
    expect(failed[0]).toMatchObject({ name: topic, status: 'failed' });
    expect(failed[0].fault.input.stdin).toMatch(/^John\n[\d\n]+done\n$/);
    expect(failed.find(({ name }) => name === 'whole-games').status).toBe('blocked');
  });

  test.each([
    ["a score used as a name's index", 'players'],
    ["the worst's score for the winner", 'players'],
    ['only the best and worst listed', 'players'],
    ['the best and worst swapped', 'players'],
    ['the best starts at 0', 'players'],
    ['a score left over', 'players'],
    ['the worst by name', 'players'],
    ['a tie for best', 'ties'],
    ['a tie for worst', 'ties'],
    ['the worst starts at 300', 'whole-games'],
    ['rolls left over', 'whole-games'],
    ['room for ten players', 'whole-games'],
    ['no players', 'no-players'],
    ['a missing prompt', 'wording'],
  ])('%s costs %s alone', async (fault, topic) => {
    expect(names(await failures(BOWLING, bowler(fault)))).toEqual([topic]);
  });

  test('a wait for Enter at the end costs only the wording', async () => {
    const stderr = '  File "bowling.py", line 28\nEOFError';
    const program = ({ stdin }) => {
      const run = exited(0, `${student(stdin)}Press Enter to exit`);
      return stdin.endsWith('done\n') ? { ...exited(1, run.stdout), stderr } : run;
    };
    expect(names(await failures(BOWLING, program))).toEqual(['wording']);
  });

  test.each([
    ['handout', ['players', 'no-players']],
    ['terse', ['players', 'no-players', 'wording']],
  ])(
    'a crash after the last line neither costs %s wording nor hides it',
    async (wording, failed) => {
      const ending = { kind: 'signal', signal: 'SIGSEGV' };
      const program = (input) => ({ ...bowler(undefined, wording)(input), ending });
      expect(names(await failures(BOWLING, program))).toEqual(failed);
    },
  );

  test('a program that keeps one score for each name is told that names repeat', async () => {
    const [{ name, fault }] = await failures(BOWLING, bowler('one score for each name'));
    expect(name).toBe('whole-games');
    expect(fault.describe(false).flat().join()).toContain('(Each Ada needs a line.)');
  });

  test('a program for one player earns all that one player can show', async () => {
    expect(names(await failures(BOWLING, bowler('one player only')))).toEqual([
      'players',
      'ties',
      'wording',
    ]);
  });

  test('a program that always names the first player has not earned ties', async () => {
    const program = ({ stdin }) => exited(0, student(stdin).replace(/^\w+(?= did| won)/gm, 'John'));
    expect(names(await failures(BOWLING, program))).toEqual(['players', 'ties']);
  });

  test('a program is given the same inputs on any seed', async () => {
    const inputsOn = async (seed) => {
      const inputs = [];
      const program = ({ stdin }) => (inputs.push(stdin), exited(0, student(stdin)));
      await failures(bowlingSuite({}), program, { seed });
      return inputs;
    };
    expect(await inputsOn(1)).toEqual(await inputsOn(2));
  });

  test("the rules' topics take every step of scoring between them", () => {
    const steps = new Set();
    for (const { game } of BOWLING.topics
      .slice(0, 6)
      .flatMap(({ hardCases }) => hardCases.flat())) {
      let [frame, ball, standing, isFresh, next, later] = [1, 1, 10, true, 0, 0];
      for (const pins of game.rolls) {
        steps.add([frame, ball, standing, isFresh, next, later, pins].join());
        const clears = pins === standing;
        const earns = clears && frame < 10;
        [next, later] = [later + Number(earns), Number(earns && ball === 1)];
        const endsFrame = frame < 10 && (clears || ball === 2);
        [frame, ball] = endsFrame ? [frame + 1, 1] : [frame, ball + 1];
        isFresh = endsFrame || clears;
        standing = isFresh ? 10 : standing - pins;
      }
    }
    // A full rack has 11 steps, and all part racks 65. A first ball can owe bonuses in up to four
    // ways, and a second in two.
    const frame = (ways) => ways * 11 + Math.min(ways, 2) * 65;
    expect(steps.size).toBe(frame(1) + frame(3) + 8 * frame(4) + 2 * 11 + (11 + 65));
  });

  test.each(Object.keys(WORDINGS))(
    'a right program with %s wording fails nothing else',
    async (wording) => {
      const failed = await failures(BOWLING, bowler(undefined, wording));
      expect(names(failed)).toEqual(wording === 'handout' ? [] : ['wording']);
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

  test('a program with no right run at all fails every topic', async () => {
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

  test('a failing game keeps only the frames that the fault needs', async () => {
    const program = ({ stdin }) => exited(0, /7\n[^]*7\n[^]*7\n/.test(stdin) ? '' : student(stdin));
    const [{ fault }] = await failures(BOWLING, program, { points: new Map([['open-frames', 1]]) });
    const frames = fault.input.stdin.match(/\d\n\d\n/g).filter((frame) => frame !== '0\n0\n');
    expect(frames.map((frame) => frame.includes('7'))).toEqual([true, true, true]);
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
    expect(limits.map((seconds) => seconds === 86_400)).toEqual([true, false, false, false, false]);
  });

  test('a program that hangs on anything is run twice', async () => {
    let runs = 0;
    expect(await failures(BOWLING, () => (runs++, HANG))).toHaveLength(11);
    expect(runs).toBe(2);
  });
});
