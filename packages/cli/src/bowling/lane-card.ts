import { scorecard, whoIsUp } from '@lab/bowling';
import { clip, type Measure } from '../terminal/columns.ts';
import type { Paint } from '../terminal/terminal.ts';
import type { Bowler } from './transcript.ts';

const NAME_WIDTH = 18;
const HEADINGS = ['', '1', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'Max'];
const WIDTHS = [NAME_WIDTH + 2, ...new Array<number>(9).fill(4), 6, 5];
/** With more bowlers, rules between them would push the card off a screen of 24 lines. */
const MOST_RULED = 7;
/** Ends a name that runs right to left, which would otherwise take the marks along with it. */
const LEFT_TO_RIGHT = '\u200e';

export interface Look {
  readonly ascii: boolean;
  readonly paint: Paint;
  readonly measure: Measure;
}

/** One card for a whole lane, in 80 columns: marks over running totals, and who is up. */
export function drawLane(bowlers: readonly Bowler[], { ascii, paint, measure }: Look): string {
  const [rule, side, top, middle, bottom] = ascii
    ? ['-', '|||', '+++', '+++', '+++']
    : ['─', '│││', '┌┬┐', '├┼┤', '└┴┘'];
  const line = ([left, between, right]: string, cells: readonly string[]): string =>
    left + cells.join(between) + right;
  const rules = WIDTHS.map((width) => rule.repeat(width));
  const up = whoIsUp(bowlers.map(({ game }) => game));

  const rows = bowlers.map(({ name, game }, index) => {
    const { frames, max } = scorecard(game);
    const fitted = clip(name, NAME_WIDTH, measure);
    const end = /[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(fitted) ? LEFT_TO_RIGHT : '';
    const label =
      (index === up ? paint('bold', `> ${fitted}`) : `  ${fitted}`) +
      end +
      ' '.repeat(NAME_WIDTH - measure(fitted));
    const marks = frames.map((frame, at) =>
      frame.marks
        .map((mark) => mark.padStart(2))
        .join('')
        .padEnd(WIDTHS[at + 1]),
    );
    const totals = ['', ...frames.map(({ runningTotal }) => runningTotal ?? ''), `${max} `];
    return [
      line(side, [label, ...marks, ' '.repeat(WIDTHS[11])]),
      line(
        side,
        totals.map((total, at) => String(total).padStart(WIDTHS[at])),
      ),
    ].join('\n');
  });
  const headings = HEADINGS.map((heading, at) =>
    heading.padStart(Math.ceil((WIDTHS[at] + heading.length) / 2), rule).padEnd(WIDTHS[at], rule),
  );
  const between = bowlers.length <= MOST_RULED ? `\n${line(middle, rules)}\n` : '\n';
  return [line(top, headings), rows.join(between), line(bottom, rules)].join('\n');
}
