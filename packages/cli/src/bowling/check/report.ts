import { newGame } from '@lab/bowling';
import { indent, shorten, tailOf } from '../../checking/report.ts';
import { count, printable } from '../../terminal/text.ts';
import { drawCard } from '../card.ts';
import type { Lineup } from './cases.ts';
import type { Difference } from './compare.ts';

const LAST_LINES = 4;

export function describeLineup(lineup: Lineup, withCards: boolean, ascii: boolean): string[][] {
  const games = lineup.map(({ name, game }) => `${name} ${game.rolls.join(' ')}`);
  const heading = `The input has ${count(lineup.length, 'player')}. Each word was on a line of its own:`;
  // The program was given only the pins, so fouls and splits are left out.
  const cards = lineup.flatMap(({ name, game }) => [
    name,
    drawCard(newGame({ rolls: game.rolls }), ascii),
  ]);
  return [[heading, ...indent([...games, 'done'])], withCards ? cards : []];
}

export function describeMissing(line: string, output: string): string[] {
  // With no echo, all the prompts share one long line.
  const last = tailOf(output.replace(/^.{120,}: /gm, ''), LAST_LINES);
  return [
    `Expected, in any words: ${line}`,
    last.length > 0 ? 'Its output ended:' : 'It printed no results.',
    ...indent(last),
  ];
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
