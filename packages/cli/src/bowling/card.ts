import { scorecard, type Frame, type Game } from '@lab/bowling';

export const CARD_WIDTH = 80;

interface Box {
  readonly heading: string;
  readonly width: number;
  readonly marks: string;
  readonly total: number | null;
}

/** Each ball takes three columns, so that a split can be ringed as it is on paper: `(8)`. */
function frameBox(frame: Frame, index: number): Box {
  const isTenth = index === 9;
  const balls = frame.marks.map((mark) => (mark.startsWith('S') ? `(${mark[1]})` : ` ${mark} `));
  if (!isTenth && frame.marks[0] === 'X') balls.unshift('   ');
  const width = isTenth ? 9 : 6;
  return { heading: String(index + 1), width, marks: balls.join(''), total: frame.runningTotal };
}

function drawBoxes(boxes: readonly Box[], ascii: boolean): string {
  const [rule, top, side, bottom] = ascii ? ['-', '+++', '|||', '+++'] : ['─', '┌┬┐', '│││', '└┴┘'];
  const line = ([left, between, right]: string, fill: (box: Box) => string): string =>
    left + boxes.map(fill).join(between) + right;
  return [
    line(top, ({ heading, width }) =>
      heading.padStart(Math.floor((width + heading.length) / 2), rule).padEnd(width, rule),
    ),
    line(side, (box) => box.marks.padEnd(box.width)),
    line(side, (box) => `${box.total ?? ''} `.padStart(box.width)),
    line(bottom, (box) => rule.repeat(box.width)),
  ].join('\n');
}

/** Ten boxes of marks over running totals, and one for the total: in 80 columns, or two rows in 45. */
export function drawCard(game: Game, ascii: boolean, columns = CARD_WIDTH): string {
  const { frames, total } = scorecard(game);
  const boxes = [...frames.map(frameBox), { heading: 'Total', width: 5, marks: '', total }];
  const rows = columns < CARD_WIDTH ? [boxes.slice(0, 5), boxes.slice(5)] : [boxes];
  return rows.map((row) => drawBoxes(row, ascii)).join('\n');
}
