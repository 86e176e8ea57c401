// A counterexample, told so that someone in their first programming course can act on it.
import { newGame } from '@lab/bowling';
import type { Ending } from '../../programs/subprocess.ts';
import { count, printable } from '../../terminal/text.ts';
import { drawCard } from '../card.ts';
import type { Difference } from './compare.ts';
import type { Script } from './script.ts';
import type { Counterexample } from './search.ts';

const LONGEST_PIECE = 160;
const STDERR_LINES = 8;

const SIGNALS: Readonly<Record<string, string | undefined>> = {
  SIGSEGV: 'which usually means an index outside an array or vector',
  SIGABRT: 'which usually means an uncaught exception or a failed assertion',
  SIGFPE: 'which usually means a division by zero',
};

export interface Circumstances {
  readonly command: readonly string[];
  readonly timeout: number;
  readonly ascii?: boolean;
}

function indent(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

function shellWord(word: string): string {
  return /^[\w./:=@%+,-]+$/.test(word) ? word : `'${printable(word).replaceAll("'", "'\\''")}'`;
}

function describeInput({ bowlers }: Script): string[] {
  const games = bowlers.map(({ name, game }) => `${name} ${game.rolls.join(' ')}`);
  const heading = `The input has ${count(bowlers.length, 'player')}. Each word was on a line of its own:`;
  return [heading, ...indent([...games, 'done'])];
}

function drawCards({ bowlers }: Script, ascii = false): string[] {
  // The program was given only the pins, so fouls and splits are left out.
  return bowlers.flatMap(({ name, game }) => [
    name,
    drawCard(newGame({ rolls: game.rolls }), ascii),
  ]);
}

function showPiece(piece: string | undefined, showsBreak: boolean): string {
  if (piece === undefined) return 'nothing more';
  if (piece === '\n') return 'an empty line';
  const text = piece.replace('\n', '');
  const short = text.length > LONGEST_PIECE ? `${text.slice(0, LONGEST_PIECE)}...` : text;
  // Escapes make a tab or a colour code visible, and harmless.
  const quoted = printable(JSON.stringify(short));
  return showsBreak && piece.startsWith('\n') ? `a new line, then ${quoted}` : quoted;
}

function describeDifference({ expected, actual, after }: Difference): string[] {
  const showsBreak = expected?.startsWith('\n') === false || actual?.startsWith('\n') === false;
  return [
    after
      ? `The first difference comes after "${after.prompt}${after.answer}":`
      : 'The first difference:',
    `  expected: ${showPiece(expected, showsBreak)}`,
    `  printed:  ${showPiece(actual, showsBreak)}`,
  ];
}

export function describeEnding(ending: Ending, timeout: number): string[] {
  const outOfStep = 'A loop may never end, or it may ask for more input than there is.';
  switch (ending.kind) {
    case 'exit':
      return ending.status === 0 ? [] : [`The program exited with status ${ending.status}, not 0.`];
    case 'signal': {
      const cause = [ending.signal, SIGNALS[ending.signal]].filter(Boolean).join(', ');
      return [`The program crashed with ${cause}.`];
    }
    case 'hang':
      return [
        `The program was still running after ${count(timeout, 'second')}, and was stopped.`,
        outOfStep,
        'If it is only slow, raise --timeout.',
      ];
    case 'flood':
      return ['The program kept printing, and was stopped.', outOfStep];
  }
}

function describeStderr(stderr: string): string[] {
  const lines = stderr.trimEnd().split(/\r?\n/).slice(-STDERR_LINES).map(printable);
  return stderr.trim() ? ['The last that it wrote to stderr:', ...indent(lines)] : [];
}

function describeReplay({ exchanges }: Script, command: readonly string[]): string[] {
  const answers = exchanges.map(({ answer }) => answer).join(' ');
  return [
    'To run it on this input yourself:',
    `  printf '%s\\n' ${answers} | ${command.map(shellWord).join(' ')}`,
  ];
}

/** The paragraphs of the report. */
export function describeCounterexample(
  { script, difference, ending, stderr }: Counterexample,
  { command, timeout, ascii }: Circumstances,
): string[] {
  return [
    describeInput(script),
    drawCards(script, ascii),
    difference ? describeDifference(difference) : [],
    describeEnding(ending, timeout),
    describeStderr(stderr),
    describeReplay(script, command),
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'));
}
