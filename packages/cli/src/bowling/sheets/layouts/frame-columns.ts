// A column of marks for each frame, headed 1 to 10, F1 or Frame 1.
import { parseGame, type Game, type Scoring } from '@lab/bowling';
import { Mistake } from '../../../terminal/failure.ts';
import { columnsMatching } from '../headings.ts';
import { isBlank, withoutDecimals, type Cells, type HeadedLayout } from '../layout.ts';
import { tableReader } from '../table.ts';

// Some sheets number the fill balls 11 and 12.
const HEADINGS = Array.from(
  { length: 12 },
  (_, index) => new RegExp(`^((frame|frm|fr|f) )?0?${index + 1}( (st|nd|rd|th)( frame)?)?$`),
);

function readFrames(cells: Cells, scoring: Scoring): Game {
  const blank = cells.slice(0, 10).findIndex((cell) => isBlank(cell));
  if (blank >= 0) throw new Mistake(`Frame ${blank + 1}: it is blank.`, 'unfinished');
  // Spaces inside a cell would let its balls pass for separate frames.
  return parseGame(cells.map((cell) => cell.replace(/[\s,|]/g, '')).join(' '), { scoring });
}

export const frameColumns: HeadedLayout = (header, { scoring }) => {
  const headings = header.map(withoutDecimals);
  const numbered = HEADINGS.map((heading) => columnsMatching(headings, heading));
  const columns = numbered.flat();
  // A flat list of rolls can hold 1 to 10 too, but among other numbers, or out of order.
  const numbers = columnsMatching(headings, /^\d\d?$/);
  const isData = numbers.some((column, index) => column !== columns[index]);
  if (isData || columns.length < 9 || numbered.some((found) => found.length > 1)) return undefined;
  const missing = numbered.findIndex((found) => found.length === 0);
  if (missing >= 0 && missing < 10) {
    throw new Mistake(`The header has no column for frame ${missing + 1}.`, 'unknown-layout');
  }
  return tableReader(header, [{ columns, read: (cells): Game => readFrames(cells, scoring) }]);
};
