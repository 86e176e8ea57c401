import type { ComponentChildren, JSX } from 'preact';

/** Figures stand to the right, and text to the left. `false` leaves a column out. */
export type Column<Row> =
  readonly [heading: string, cell: (row: Row) => ComponentChildren, kind?: 'text' | 'name'] | false;

interface Props<Row> {
  readonly label: string;
  readonly rows: readonly Row[];
  readonly columns: readonly Column<Row>[];
  /** With this, only groups of rows are ruled off. */
  readonly startsGroup?: (row: Row, above: Row) => boolean;
}

/** Columns for rows that are lists of cells. */
export function cellsUnder(headings: readonly string[]): Column<readonly string[]>[] {
  return headings.map((heading, at) => [heading, (row): string => row.at(at) ?? '', 'text']);
}

export function Table<Row>({ label, rows, columns, startsGroup }: Props<Row>): JSX.Element {
  const shown = columns.filter((column) => column !== false);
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
        <tbody>
          {rows.map((row, at) => (
            <tr class={at > 0 && startsGroup?.(row, rows[at - 1]) === false ? 'joined' : undefined}>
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
          ))}
        </tbody>
      </table>
    </div>
  );
}
