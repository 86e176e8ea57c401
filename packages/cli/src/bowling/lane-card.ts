import { scorecard, whoIsUp, type Game } from '@lab/bowling';
import type { Bowler } from '@lab/classroom/handout';
import { clip, type Measure } from '../terminal/columns.ts';
import type { Paint } from '../terminal/terminal.ts';
import { CARD_WIDTH } from './card.ts';

const NAME_WIDTH = 18;
const HEADINGS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'Max'];
/**
 * The widths of the boxes under those headings, and the columns that each mark takes at least. With
 * more than `mostRuled` bowlers, rules between them would push the card off a screen of 24 lines.
 */
const WIDE = { widths: [...new Array<number>(9).fill(4), 6, 5], mark: 2, mostRuled: 7 };
const NARROW = { widths: [...new Array<number>(9).fill(3), 5, 5], mark: 1, mostRuled: 5 };
/** Ends a name that runs right to left, which would otherwise take the marks along with it. */
const LEFT_TO_RIGHT = '\u200e';

export interface Look {
  readonly ascii: boolean;
  readonly paint: Paint;
  readonly measure: Measure;
}

/** Each kind of line is its left end, what parts its boxes, and its right end. */
const BOXES = { rule: '─', side: '│││', top: '┌┬┐', middle: '├┼┤', bottom: '└┴┘' };
const ASCII = { rule: '-', side: '|||', top: '+++', middle: '+++', bottom: '+++' };

function line([left, between, right]: string, cells: readonly string[]): string {
  return left + cells.join(between) + right;
}

function labelOf(name: string, isUp: boolean, { paint, measure }: Look): string {
  const fitted = clip(name, NAME_WIDTH, measure);
  const end = /[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(fitted) ? LEFT_TO_RIGHT : '';
  const space = ' '.repeat(NAME_WIDTH - measure(fitted));
  return (isUp ? paint('bold', `> ${fitted}`) : `  ${fitted}`) + end + space;
}

/** A game's two rows of boxes: marks over running totals. */
function boxesOf(game: Game, { widths, mark }: typeof WIDE): [string[], string[]] {
  const { frames, max } = scorecard(game);
  const marks = frames.map((frame) => frame.marks.map((ball) => ball.padStart(mark)).join(''));
  const totals = frames.map(({ runningTotal }) => String(runningTotal ?? ''));
  return [
    [...marks, ''].map((text, at) => text.padEnd(widths[at])),
    [...totals, `${max} `].map((text, at) => text.padStart(widths[at])),
  ];
}

/**
 * One card for a whole lane, which shows who is up. It takes 80 columns or, where there are fewer,
 * 49, with each name above its boxes.
 */
export function drawLane(bowlers: readonly Bowler[], look: Look, columns = CARD_WIDTH): string {
  const { rule, side, top, middle, bottom } = look.ascii ? ASCII : BOXES;
  const isNarrow = columns < CARD_WIDTH;
  const size = isNarrow ? NARROW : WIDE;
  const margin = (fill: string): string[] => (isNarrow ? [] : [fill.repeat(NAME_WIDTH + 2)]);
  const rules = size.widths.map((width) => rule.repeat(width));
  const headings = size.widths.map((width, at) =>
    HEADINGS[at].padStart(Math.ceil((width + HEADINGS[at].length) / 2), rule).padEnd(width, rule),
  );
  const up = whoIsUp(bowlers.map(({ game }) => game));

  const rows = bowlers.map(({ name, game }, index) => {
    const label = labelOf(name, index === up, look);
    const [marks, totals] = boxesOf(game, size);
    const blank = ' '.repeat(rules.join(rule).length - NAME_WIDTH - 2);
    const above = isNarrow ? [[label + blank], marks] : [[label, ...marks]];
    return [...above, [...margin(' '), ...totals]].map((cells) => line(side, cells)).join('\n');
  });
  const isRuled = bowlers.length <= size.mostRuled;
  return [
    line(top, [...margin(rule), ...headings]),
    rows.join(isRuled ? `\n${line(middle, [...margin(rule), ...rules])}\n` : '\n'),
    line(bottom, [...margin(rule), ...rules]),
  ].join('\n');
}
