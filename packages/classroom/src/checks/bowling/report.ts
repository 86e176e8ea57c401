import { newGame, type Game } from '@lab/bowling';
import { count, printable } from '@lab/support';
import { indent, shorten, tailOf } from '../report.ts';
import type { Lineup } from './cases.ts';
import type { Difference } from './compare.ts';
import type { Flaw } from './flaws.ts';
import type { Reading } from './reading.ts';
import type { Script } from './script.ts';

const LAST_LINES = 4;

export type DrawCard = (game: Game) => string;

export function describeLineup(lineup: Lineup, drawCard: DrawCard | undefined): string[][] {
  const games = lineup.map(({ name, game }) => `${name} ${game.rolls.join(' ')}`);
  const heading = `The input has ${count(lineup.length, 'player')}. Each word was on a line of its own:`;
  // The program was given only the pins, so fouls and splits are left out.
  const cards = lineup.flatMap(({ name, game }) =>
    drawCard ? [name, drawCard(newGame({ rolls: game.rolls }))] : [],
  );
  return [[heading, ...indent([...games, 'done'])], cards];
}

function shown(lines: readonly string[]): string[] {
  return indent(tailOf(lines.join('\n'), LAST_LINES));
}

export function describeFlaw(flaw: Flaw, { lines }: Reading): string[] {
  if (flaw.kind === 'unclear') return [`${flaw.doubt} It printed:`, ...shown(flaw.lines)];
  const expected = `Expected, in any words: ${flaw.expected}`;
  if (flaw.line !== undefined) return [expected, 'It printed:', ...shown([flaw.line])];
  return lines.length > 0
    ? [expected, 'No line says so. Its output ended:', ...shown(lines)]
    : [expected, 'It printed no results.'];
}

/** The first prompt that is not the handout's, and the first that asks for another thing altogether. */
export function describePrompts({ exchanges }: Script, { prompts }: Reading): string[] {
  const departures = [/[^a-z\d]/gi, /\D/g].map((ignored) =>
    prompts.findIndex(
      (prompt, at) => prompt.replace(ignored, '') !== exchanges.at(at)?.prompt.replace(ignored, ''),
    ),
  );
  return [...new Set(departures)]
    .filter((at) => at >= 0)
    .flatMap((at) => [
      `Prompt ${at + 1} is not the handout's:`,
      `  expected: ${showPiece(exchanges.at(at)?.prompt.trim(), false)}`,
      `  printed:  ${showPiece(prompts[at], false)}`,
    ]);
}

export function describeLabels(labels: readonly string[]): string | undefined {
  if (labels.length === 0) return undefined;
  const quoted = labels.map((label) => showPiece(label, false)).join(' and ');
  return `The check does not know ${quoted}, and went by the handout's order: the worst, then the winner.`;
}

function showPiece(piece: string | undefined, showsBreak: boolean): string {
  if (piece === undefined) return 'nothing more';
  if (piece === '\n') return 'an empty line';
  const short = shorten(piece.replace(/^\n/, ''));
  // Escapes make a tab or a colour code visible, and harmless.
  const quoted = printable(JSON.stringify(short));
  return showsBreak && piece.startsWith('\n') ? `a new line, then ${quoted}` : quoted;
}

export function describeDifference({ expected, actual, after }: Difference): string[] {
  const showsBreak = expected?.startsWith('\n') === false || actual?.startsWith('\n') === false;
  return [
    after
      ? `The first difference comes after "${after.prompt}${after.answer}":`
      : 'The first difference:',
    `  expected: ${showPiece(expected, showsBreak)}`,
    `  printed:  ${showPiece(actual, showsBreak)}`,
  ];
}
