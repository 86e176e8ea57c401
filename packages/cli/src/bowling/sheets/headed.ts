import { isFooter, isPlayed, type Cells, type Context, type RowReader } from './layout.ts';
import { HEADED } from './layouts/index.ts';

/** Whether a row could take over from `header`: a subtitle such as `Game 2`, or a footer, cannot. */
function canReplace(header: Cells, cells: Cells): boolean {
  const filled = cells.filter(Boolean);
  if (filled.length < Math.min(header.filter(Boolean).length, 2)) return false;
  const numbers = filled.filter((cell) => /^\d+$/.test(cell));
  return numbers.length === 0 || (numbers.length <= 12 && !isFooter(filled[0]));
}

/**
 * Reads each row under the latest header, so that joined files may differ in their columns. What
 * comes before the first header is a title.
 */
export function underHeaders(context: Context): RowReader {
  let header: Cells = [];
  let reader: RowReader = () => [];
  return (cells) => {
    const findings = reader(cells);
    if (findings.some(isPlayed) || !canReplace(header, cells)) return findings;
    for (const layout of HEADED) {
      const next = layout(cells, context);
      if (!next) continue;
      [header, reader] = [cells, next];
      return [];
    }
    return findings;
  };
}
