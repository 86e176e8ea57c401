import type { ComponentChildren, JSX } from 'preact';

/** Figures stand to the right, and text to the left. `false` leaves a column out. */
export type Column<Row> =
  readonly [heading: string, cell: (row: Row) => ComponentChildren, kind?: 'text' | 'name'] | false;

interface Props<Row> {
  readonly label: string;
  readonly rows: readonly Row[];
  readonly columns: readonly Column<Row>[];
  /** Keeps a row with the one above it: no rule parts them, and no page does. */
  readonly joins?: (row: Row, above: Row) => boolean;
  /** Heads each group of rows. */
  readonly titleOf?: ((first: Row) => string) | undefined;
}

/** Columns for rows that are lists of cells. */
export function cellsUnder(headings: readonly string[]): Column<readonly string[]>[] {
  return headings.map((heading, at) => [heading, (row): string => row.at(at) ?? '', 'text']);
}

export function Table<Row>({ label, rows, columns, joins, titleOf }: Props<Row>): JSX.Element {
  const shown = columns.filter((column) => column !== false);
  const groups: Row[][] = [];
  rows.forEach((row, at) => {
    if (at > 0 && joins?.(row, rows[at - 1])) groups[groups.length - 1].push(row);
    else groups.push([row]);
  });
  const drawRow = (row: Row): JSX.Element => (
    <tr>
      {shown.map(([, cell, kind]) =>
        kind === 'name' ? (
          <th scope="row" class={kind}>
            {cell(row)}
          </th>
        ) : (
          <td class={kind}>{cell(row) ?? '–'}</td>
        ),
      )}
    </tr>
  );
  return (
    // A table that is wider than a phone scrolls by itself, and the keyboard can scroll it too.
    <div class="table" role="group" aria-label={label} tabIndex={0}>
      <table aria-label={label}>
        <thead>
          <tr>
            {shown.map(([heading, , kind]) => (
              <th class={kind}>{heading}</th>
            ))}
          </tr>
        </thead>
        {groups.map((group) => (
          <tbody>
            {titleOf && (
              <tr>
                <th scope="rowgroup" class="text" colSpan={shown.length}>
                  {titleOf(group[0])}
                </th>
              </tr>
            )}
            {group.map(drawRow)}
          </tbody>
        ))}
      </table>
    </div>
  );
}
