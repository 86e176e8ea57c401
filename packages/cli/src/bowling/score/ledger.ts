import { formatGame } from '@lab/bowling';
import type { Reading } from '@lab/bowling/sheets';
import type { Terminal } from '../../terminal/terminal.ts';
import { count, printable, quote } from '../../terminal/text.ts';
import type { Place } from './sources.ts';

type Placed<Kind> = Place & Omit<Extract<Reading, { kind: Kind }>, 'kind'>;
export type Scored = Omit<Placed<'game'>, 'game'> & { readonly marks: string | null };

function headings(list: readonly string[]): string {
  const shown = list.map((heading) => (/^column \d+$/.test(heading) ? heading : quote(heading)));
  return shown.length > 2 ? `${shown[0]} to ${shown[shown.length - 1]}` : shown.join(' and ');
}

function describe({ layout, names, games }: Extract<Reading, { kind: 'table' }>): string {
  const kind = layout.replace('-', ' ');
  if (games.length === 0) return `no header, ${kind} line by line`;
  const from = `games from ${headings(games)}${layout === 'totals' ? '' : ` (${kind})`}`;
  return names.length > 0 ? `names from ${headings(names)}, ${from}` : from;
}

/** One way of reading a file, and the rows that it skipped. */
interface Account {
  readonly notices: Set<string>;
  readonly reasons: Set<string>;
  skipped: number;
}

/** Keeps what the reports need of the readings, and tells on stderr how each file was read. */
export class Ledger {
  readonly games: Scored[] = [];
  readonly problems: Placed<'problem'>[] = [];
  readonly tables: Placed<'table'>[] = [];
  readonly skipped: Placed<'skipped'>[] = [];
  hasProblems = false;
  private readonly terminal: Terminal;
  private readonly keeps: 'nothing' | 'games' | 'all';
  private readonly accounts = new Map<string, Account>();
  private account = newAccount();

  constructor(terminal: Terminal, keeps: 'nothing' | 'games' | 'all') {
    this.terminal = terminal;
    this.keeps = keeps;
  }

  add(place: Place, reading: Reading): void {
    if (reading.kind === 'game') {
      const { line, name, total, game } = reading;
      if (this.keeps !== 'nothing')
        this.games.push({
          file: place.file,
          sheet: place.sheet,
          line,
          name,
          total,
          marks: game && formatGame(game),
        });
      return;
    }
    const { kind, ...fields } = reading;
    if (this.keeps === 'all') {
      const lists: Record<typeof kind, object[]> = {
        problem: this.problems,
        table: this.tables,
        skipped: this.skipped,
      };
      lists[kind].push({ ...place, ...fields });
    }
    if (reading.kind === 'problem') {
      this.hasProblems = true;
      const sheet = place.sheet === undefined ? '' : `[${place.sheet}]`;
      this.terminal.warn(
        `${printable(place.file + sheet)}${reading.line === null ? '' : `:${reading.line}`}: ${printable(reading.message)}`,
      );
    } else if (reading.kind === 'table') {
      const text = describe(reading);
      // The titles above a file's first table are counted with it.
      this.account =
        this.accounts.get(text) ?? (this.accounts.size === 0 ? this.account : newAccount());
      this.accounts.set(text, this.account);
      if (reading.notice) this.account.notices.add(reading.notice);
    } else {
      this.account.skipped++;
      this.account.reasons.add(reading.reason);
    }
  }

  /** Gives one line for each different reading of the file. */
  closeFile(file: string): void {
    for (const [text, { skipped, reasons, notices }] of this.accounts) {
      const skips =
        skipped > 0 ? `; ${count(skipped, 'row')} skipped (${[...reasons].sort().join(', ')})` : '';
      this.terminal.warn(printable([`${file}: ${text}${skips}.`, ...notices].join(' ')));
    }
    this.accounts.clear();
    this.account = newAccount();
  }
}

function newAccount(): Account {
  return { notices: new Set(), reasons: new Set(), skipped: 0 };
}
