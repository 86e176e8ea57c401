// What both games' contests report.
import { describeDisqualification, type Disqualification } from '@lab/classroom/contests';
import { Failure, printable, toJson } from '@lab/support';
import { folded } from '../terminal/columns.ts';
import { csvRow } from '../terminal/csv.ts';
import type { Terminal } from '../terminal/terminal.ts';

/** With more entries than this, the text shows the ranking and not every pair. */
const MOST_PAIRED = 6;

export interface Contest {
  readonly matches: readonly object[];
  readonly standings: readonly {
    readonly name: string;
    readonly rank: number;
    readonly share: number;
  }[];
  readonly disqualified: readonly Disqualification[];
}

export interface ContestView {
  readonly printRanking: () => Promise<void>;
  /** A sentence for each match. */
  readonly pairs: readonly string[];
}

/** @throws a `Failure` with the causes, after the report, if any entry was disqualified. */
export async function reportContest(
  terminal: Terminal,
  contest: Contest,
  { printRanking, pairs }: ContestView,
  flags: { readonly json?: boolean; readonly csv?: boolean },
): Promise<void> {
  const { standings, disqualified } = contest;
  if (flags.json) {
    terminal.print(`${toJson(contest)}\n`);
  } else if (flags.csv) {
    terminal.print(
      [['name', 'rank', 'share'], ...standings.map(({ name, rank, share }) => [name, rank, share])]
        .map(csvRow)
        .join(''),
    );
  } else {
    if (standings.length > 1) await printRanking();
    else
      terminal.print(
        `${standings.length > 0 ? `Only ${printable(standings[0].name)} is` : 'No entry is'} left.\n`,
      );
    const out =
      disqualified.length > 0
        ? [`Disqualified: ${disqualified.map(({ name }) => name).join(', ')}.`]
        : [];
    for (const lines of [standings.length > MOST_PAIRED ? [] : pairs, out]) {
      if (lines.length > 0)
        terminal.print(`\n${await folded(terminal, lines.map(printable).join('\n'))}\n`);
    }
  }
  if (disqualified.length > 0)
    throw new Failure(disqualified.map(describeDisqualification).join('\n'));
}
