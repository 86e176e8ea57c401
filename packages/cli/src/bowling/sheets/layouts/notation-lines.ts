// No header; a game's marks on each line, perhaps after a name: Ada: X 7/ 9- …
import { parseGame } from '@lab/bowling';
import { isFooter, tryGame, type BareLayout, type Cells } from '../layout.ts';
import { isMarks, looksLikeGame, tokensOf } from '../looks.ts';
import { tidyName } from '../names.ts';

/** A name ends at a colon, or with the first cell, or failing those at the first word of marks. */
function splitName(cells: Cells): { name: string; marks: string; labelled: boolean } {
  const filled = cells.filter(Boolean);
  const line = filled.join(', ');
  const colon = line.lastIndexOf(':');
  if (colon >= 0)
    return { name: line.slice(0, colon), marks: line.slice(colon + 1), labelled: true };
  const [first, ...rest] = filled;
  if (rest.length > 0 && !tokensOf(first).every(isMarks) && !looksLikeGame(first, 3)) {
    return { name: first, marks: rest.join(', '), labelled: true };
  }
  const words = line.split(' ');
  const start = words.findIndex((word) => tokensOf(word).some(isMarks) || looksLikeGame(word, 3));
  const nameLength = Math.max(start, 0);
  return {
    name: words.slice(0, nameLength).join(' '),
    marks: words.slice(nameLength).join(' '),
    labelled: false,
  };
}

export const notationLines: BareLayout =
  ({ scoring }) =>
  (cells) => {
    const { name, marks, labelled } = splitName(cells);
    // `Ada: X 7/` is a game cut short, where `Week: 3` is a title.
    const hasMarks =
      looksLikeGame(marks, 3) ||
      (labelled && tokensOf(marks).some((token) => isMarks(token) && /\D/.test(token)));
    if (!hasMarks || isFooter(name)) return [];
    return [tryGame(tidyName(name), () => parseGame(marks, { scoring }))];
  };
