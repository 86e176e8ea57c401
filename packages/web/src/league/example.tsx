import type { JSX } from 'preact';
import { cellsUnder, Table } from '../ui/table.tsx';
import sample from './sample.csv?raw';

const [HEADINGS, ...ROWS] = sample.split('\n', 6).map((line) => line.split(','));

export function Example(): JSX.Element {
  return (
    <section class="panel stack">
      <h2>What a sheet needs</h2>
      <p>
        A row for each bowler’s games. For standings, add the team, the week, and the opponent or
        the lane. The columns may be in any order, and titles and totals may stay in.
      </p>
      <Table label="An example" rows={ROWS} columns={cellsUnder(HEADINGS)} />
    </section>
  );
}
