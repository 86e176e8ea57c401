// The handout fixes no wording, so a verdict rests on how a program ends. It takes its dice from
// LAB_DICE, and must end normally with all of them, and not without the last roll.
import { printable } from '@lab/support';
import { indent, tailOf } from '../../report.ts';
import type { Fault, Input, Runner } from '../../suite.ts';
import { describeEnding, endedWell, wasStopped, type Run } from '../../../programs/ending.ts';
import { gameInputOf, type Script, type Words } from './dialogue.ts';

const LINES_SHOWN = { inFull: 10, inBrief: 3 };

/**
 * When a game must end. Only `goal` insists on `at once`, so that a program that gives the loser one
 * more turn is marked down once, and its other rules are still seen.
 */
export type End = 'at once' | 'within a turn';

/** What a program wrote last, and what it was given to read. */
export function describeExchange({ stdin }: Input, run: Run, inFull: boolean): string[] {
  const lines = tailOf(run.stdout, inFull ? LINES_SHOWN.inFull : LINES_SHOWN.inBrief);
  const typed = stdin.split('\n').slice(0, -1);
  return [
    lines.length > 0 ? 'The last that it wrote:' : 'It wrote nothing.',
    ...indent(lines),
    'It was answered, for as long as it asked:',
    ...indent([printable(typed.join(' '))]),
  ];
}

function faultOf({ turns }: Script, input: Input, run: Run, expected: string, hint: string): Fault {
  const story = ['The game should go like this:', ...indent(turns)];
  return {
    input,
    run,
    expected,
    actual: `It ${describeEnding(run.ending)}.`,
    describe: (inFull) => [story, describeExchange(input, run, inFull), [expected, hint]],
  };
}

/** With the loser's spare turn, unless the game must end at once. */
export function wholeInputOf(script: Script, words: Words, end: End): Input {
  const { dice, answers, spare } = script;
  if (end === 'at once') return gameInputOf(script, words);
  return gameInputOf(
    { dice: [...dice, ...spare.dice], answers: [...answers, ...spare.answers] },
    words,
  );
}

export async function endsTooLate(
  script: Script,
  words: Words,
  end: End,
  runOn: Runner,
): Promise<Fault | undefined> {
  const whole = wholeInputOf(script, words, end);
  const run = await runOn(whole);
  if (endedWell(run)) return undefined;
  return faultOf(
    script,
    whole,
    run,
    'With these dice the program should finish, and exit with status 0.',
    'If its dice or its answers ran out, it played on for too long.',
  );
}

/** It gets the same answers as for the whole game, so that only the dice can make it fail. */
async function endsTooSoon(
  script: Script,
  words: Words,
  end: End,
  runOn: Runner,
): Promise<Fault | undefined> {
  const { stdin } = wholeInputOf(script, words, end);
  const short = { ...gameInputOf({ ...script, dice: script.dice.slice(0, -2) }, words), stdin };
  const cut = await runOn(short);
  if (!endedWell(cut) && !wasStopped(cut)) return undefined;
  return faultOf(
    script,
    short,
    cut,
    'Without the last roll the program should run out of dice, and fail.',
    endedWell(cut)
      ? 'But it finished: it ended the game too soon, or its dice are not those of LAB_DICE.'
      : 'But it went on.',
  );
}

export async function judgeGame(
  script: Script,
  words: Words,
  end: End,
  run: Runner,
): Promise<Fault | undefined> {
  return (await endsTooLate(script, words, end, run)) ?? endsTooSoon(script, words, end, run);
}
