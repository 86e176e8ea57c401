// How a table's columns are made to fit a width.

const GAP = 2;
/** The fewest columns to which a cell's text is cut; and the fewest, if a table may be split instead. */
const NARROWEST = 8;
const READABLE = 16;

export interface Shape {
  readonly widths: readonly number[];
  readonly headings: readonly string[];
  readonly textColumns: readonly number[];
}

function spanOf(widths: readonly number[]): number {
  return widths.reduce((sum, width) => sum + width + GAP, -GAP);
}

/** The widths, with the widest text cut short until they fit `width` or can be cut no more. */
export function squeeze(shape: Shape, width: number, fewest = NARROWEST): number[] {
  const { headings, textColumns } = shape;
  const widths = [...shape.widths];
  for (let excess = spanOf(widths) - width; excess > 0; excess--) {
    const widest = textColumns.reduce((a, b) => (widths[b] > widths[a] ? b : a));
    if (widths[widest] > Math.max(fewest, headings[widest].length)) widths[widest]--;
  }
  return widths;
}

/**
 * Fits a table to a screen. One that is too wide even with its text cut short is split into parts,
 * each a list of columns, which all begin with those that name a row: up to the first text column.
 */
export function fit(shape: Shape, screen: number): { widths: number[]; parts: number[][] } {
  const { headings, textColumns } = shape;
  const widths = squeeze(shape, screen, READABLE);
  const all = [...widths.keys()].filter((column) => widths[column] > 0);
  const fits = (part: readonly number[]): boolean =>
    spanOf(part.map((column) => widths[column])) <= screen;
  if (fits(all)) return { widths, parts: [all] };

  const keys = all.filter((column) => column <= textColumns[0]);
  const parts: number[][] = [];
  for (const column of all.slice(keys.length)) {
    const last = parts.at(-1);
    // A second column of names must stay with the figures that follow it.
    const isNames = textColumns.includes(column) && headings[column] !== '';
    if (last && !isNames && fits([...last, column])) last.push(column);
    else parts.push([...keys, column]);
  }
  return { widths, parts };
}
