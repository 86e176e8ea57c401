// A game that went wrong, told so that a beginner can act on it.
import { outcomeOf } from '@lab/pig';
import { describeEnding } from '../../../programs/ending.ts';
import { plainLines } from '../../plain-lines.ts';
import { indent, tailOf } from '../../report.ts';
import type { Fault } from '../../suite.ts';
import { adds, totalOf, type Side, type Turn } from './game.ts';
import type { Played } from './table.ts';
import { textBetween, type Transcript } from './transcript.ts';

const LINES_SHOWN = { inFull: 10, inBrief: 4 };
const ROLLS_SHOWN = 5;

export const VOICES = {
  human: { who: 'You', whom: 'you', whose: 'Your' },
  computer: { who: 'The computer', whom: 'the computer', whose: 'Its' },
} satisfies Record<Side, object>;

/** What went wrong: the rule, what happened, and the turn whose lines show it. */
export interface Complaint {
  readonly expected: string;
  readonly actual: string;
  readonly turn?: Turn | undefined;
}

/** The turns as far as the program took them. */
export function turnsTaken({ turns, rolled }: Played): Turn[] {
  let left = rolled;
  return turns.flatMap((turn) => {
    const rolls = turn.rolls.slice(0, Math.max(left, 0));
    left -= turn.rolls.length;
    if (rolls.length === turn.rolls.length) return turn;
    return rolls.length === 0 ? [] : { ...turn, rolls, score: turn.from + totalOf(rolls) };
  });
}

/** What the program wrote from a turn's last roll on, for as many rolls. */
export function textAfter({ turns, transcript }: Played, turn: Turn, rolls = Infinity): string {
  const dice = turn.rolls[0].length;
  const end = turns.slice(0, turns.indexOf(turn) + 1).flatMap((one) => one.rolls).length;
  const last = Math.min(end, Math.ceil(transcript.draws.length / dice)) - 1;
  return textBetween(transcript, last * dice, (last + rolls) * dice);
}

/** "You had 37, and rolled two 1s with 15 at stake." */
export function describeOne({ side, from, rolls }: Turn): string {
  const at = rolls.findIndex((roll) => !adds(roll));
  const ones = outcomeOf(rolls[at]) === 'bust' ? 'a 1' : 'two 1s';
  const stake = at > 0 ? ` with ${totalOf(rolls.slice(0, at))} at stake` : '';
  return `${VOICES[side].who} had ${from}, and rolled ${ones}${stake}.`;
}

function describeTurn({ side, rolls, score }: Turn): string {
  const { who, whose } = VOICES[side];
  const dice =
    rolls.length > ROLLS_SHOWN && rolls.every(adds)
      ? `${totalOf(rolls)} in ${rolls.length} rolls with no 1`
      : rolls.map((roll) => roll.join('+')).join(', ');
  return `${who} rolled ${dice}, so ${whose.toLowerCase()} score should be ${score}.`;
}

function firstLines(text: string): string {
  return plainLines(text)
    .filter((line) => line.trim())
    .slice(0, LINES_SHOWN.inBrief)
    .join('\n');
}

function linesOf(heading: string, text: string, inFull: boolean): string[] {
  const lines = tailOf(text, inFull ? LINES_SHOWN.inFull : LINES_SHOWN.inBrief);
  return lines.length > 0 ? [heading, ...indent(lines)] : [];
}

/** @param more - Paragraphs to put before the program's last lines. */
export function faultIn(
  { run, asks, outcome }: Transcript,
  { expected, actual }: Complaint,
  more: (inFull: boolean) => string[][] = () => [],
): Fault {
  return {
    input: { stdin: asks.map(({ word }) => `${word}\n`).join('') },
    isLive: true,
    run,
    expected,
    actual,
    isEndingAllowed: outcome !== 'broke',
    describe: (inFull) => [
      [expected, actual],
      ...more(inFull),
      linesOf('The last that it wrote:', run.stdout, inFull),
    ],
  };
}

export function faultOf(played: Played, complaint: Complaint): Fault {
  const { turn } = complaint;
  const fault = faultIn(played.transcript, complaint, (inFull) => [
    inFull
      ? ['The game, on dice that the check chose:', ...indent(turnsTaken(played).map(describeTurn))]
      : [],
    turn ? linesOf('At that roll it wrote:', firstLines(textAfter(played, turn, 2)), inFull) : [],
  ]);
  const faces = played.script.faces.slice(0, played.transcript.draws.length);
  return { ...fault, input: { ...fault.input, env: { LAB_DICE: faces.join() } } };
}

/** The program did ask, and take answers, while it was learned. So the check may have lost its place. */
function unclearOf(played: Played, complaint: Complaint): Fault {
  return { ...faultOf(played, complaint), isUnclear: true };
}

/** A game in which the dice went astray, or the program did. */
export function mishapIn(played: Played): Fault | undefined {
  const { slip, transcript } = played;
  const expected = 'The game should go on.';
  if (slip?.kind === 'not asked')
    return unclearOf(played, {
      expected:
        'After each of your rolls that has no 1, you should be asked whether to roll again.',
      actual: 'But the program rolled again, or took the dice away, without asking.',
      turn: slip.turn,
    });
  if (slip) {
    const { turn } = slip;
    const before = turn.rolls.every(adds) ? `${VOICES[turn.side].who} held.` : describeOne(turn);
    return faultOf(played, {
      expected: `${before} That should end the turn.`,
      actual: `But ${VOICES[turn.side].whom} kept the dice.`,
      turn,
    });
  }
  if (transcript.outcome === 'stalled')
    return unclearOf(played, { expected, actual: 'It took none of the answers that were tried.' });
  if (transcript.outcome !== 'broke') return undefined;
  const last = turnsTaken(played).at(-1);
  return faultOf(played, {
    expected: last && !last.rolls.every(adds) ? `${describeOne(last)} ${expected}` : expected,
    actual: `But the program ${describeEnding(transcript.run.ending)}.`,
  });
}
