// Why a program's rules cannot be judged at all.
import type { Fault, Input, Runner } from '../../checking/suite.ts';
import { describeEnding, wasStopped, type Run } from '../../programs/subprocess.ts';
import { quote } from '../../terminal/text.ts';
import type { Dialogue } from './dialogue.ts';
import { describeExchange } from './judge.ts';

/** Enough to show any dice, and too few to reach a last line such as "That took 12 ms". */
const NUMBERS_COMPARED = 20;
const TIME_OF_DAY = /\b\d\d?(:\d\d)+([.,]\d+)?/g;

type Words = Readonly<Record<'expected' | 'actual' | 'hint', string>>;

function unclear(input: Input, run: Run, { expected, actual, hint }: Words): Fault {
  return {
    input,
    run,
    expected,
    actual,
    isUnclear: true,
    describe: (inFull) => [[expected, hint], describeExchange(input, run, inFull)],
  };
}

export function noDialogue(input: Input, run: Run, { roll, hold }: Dialogue): Fault {
  return unclear(input, run, {
    expected: `After each roll that adds points, the program should take ${quote(roll)} to roll again and ${quote(hold)} to hold.`,
    actual: `It fits no dialogue that is known, and ${describeEnding(run.ending)}.`,
    hint: 'For other words, give --answers. Its dice must be those of LAB_DICE.',
  });
}

/** Words may be picked at random, so only what could be a roll or a score counts. */
function numbersIn({ stdout }: Run): string {
  const numbers = stdout.replace(TIME_OF_DAY, '').match(/\b\d{1,3}\b/g) ?? [];
  return numbers.slice(0, NUMBERS_COMPARED).join();
}

/** A fault, if the program plays another game when it is given the same input again. */
export async function ownDice(input: Input, runOn: Runner): Promise<Fault | undefined> {
  const first = await runOn(input);
  if (wasStopped(first)) return undefined;
  const second = await runOn({ ...input, isRepeat: true });
  if (wasStopped(second) || numbersIn(first) === numbersIn(second)) return undefined;
  const actual = 'It wrote other numbers when it was run again on the same dice and answers.';
  const expected =
    'The program should take its dice from LAB_DICE, and leave nothing else to chance.';
  return unclear(input, first, { expected, actual, hint: actual });
}
