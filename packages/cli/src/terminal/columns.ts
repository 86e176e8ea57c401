/** How many columns of a terminal some text takes. */
export type Measure = (text: string) => number;

/** A measure for `texts`. The full one takes 50 ms to load, so ASCII does without it. */
export async function measureFor(texts: readonly string[]): Promise<Measure> {
  if (texts.every((text) => /^[ -~]*$/.test(text))) return (text) => text.length;
  return (await import('string-width')).default;
}

/** The text, cut between whole characters to take at most `width` columns. */
export function clip(text: string, width: number, measure: Measure): string {
  if (measure(text) <= width) return text;
  let kept = '';
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (measure(`${kept}${segment}...`) > width) break;
    kept += segment;
  }
  return `${kept}...`;
}

/** The lines of a table whose `textColumn` is aligned left, and the others, numbers, right. */
export async function table(rows: readonly string[][], textColumn: number): Promise<string[]> {
  const measure = await measureFor(rows.map((row) => row[textColumn]));
  const clipped = rows.map((row) => row.map((cell) => clip(cell, 40, measure)));
  const widths = rows[0].map((_, column) =>
    clipped.reduce((width, row) => Math.max(width, measure(row[column])), 0),
  );
  const pad = (cell: string, column: number): string => {
    const space = ' '.repeat(widths[column] - measure(cell));
    return column === textColumn ? cell + space : space + cell;
  };
  return clipped.map((row) => row.map(pad).join('  ').trimEnd());
}
