import { handicap, parseGame } from '@lab/bowling';
import { nameKey, type Bowler } from '@lab/bowling/sheets';
import { printColumns, type Column, type Shown } from '../../terminal/columns.ts';
import { csvRow } from '../../terminal/csv.ts';
import type { Terminal } from '../../terminal/terminal.ts';
import { printable, toJson } from '../../terminal/text.ts';
import { printCard } from '../print-card.ts';
import type { Ledger } from './ledger.ts';

export type League = Parameters<typeof handicap>[1];

export interface Report {
  readonly ledger: Ledger;
  readonly bowlers: readonly Bowler[];
  readonly league: League | undefined;
}

const NAMELESS = '(no name)';

function rate(made: number, chances: number): string {
  return chances === 0 ? '-' : `${Math.round((100 * made) / chances)}%`;
}

function handicapOf({ stats }: Bowler, league: League): number {
  return handicap(stats.average ?? 0, league);
}

export async function printTable(terminal: Terminal, { bowlers, league }: Report): Promise<void> {
  if (bowlers.length === 0) return;
  const columns: Column<Bowler>[] = [
    ['#', ({ rank }): Shown => rank],
    ['Bowler', ({ name }): Shown => name ?? NAMELESS],
    ['Games', ({ stats }): Shown => stats.games],
    ['Pinfall', ({ stats }): Shown => stats.pinfall],
    ['Average', ({ stats }): Shown => stats.average ?? '-'],
    ['High', ({ stats }): Shown => stats.high ?? '-'],
  ];
  if (bowlers.some(({ highSeries }) => highSeries !== null)) {
    columns.push(['High series', ({ highSeries }): Shown => highSeries ?? '-']);
  }
  if (bowlers.some(({ stats }) => stats.strikeChances > 0)) {
    columns.push(
      ['Strikes', ({ stats }): Shown => rate(stats.strikes, stats.strikeChances)],
      ['Spares', ({ stats }): Shown => rate(stats.spares, stats.spareChances)],
    );
  }
  if (league) columns.push(['Handicap', (bowler): Shown => handicapOf(bowler, league)]);
  await printColumns(terminal, bowlers, columns, [1]);
}

export async function printCards(
  terminal: Terminal,
  { ledger }: Report,
  { ascii }: { readonly ascii?: boolean },
): Promise<void> {
  for (const game of ledger.games) {
    const name = game.name ?? NAMELESS;
    const scoring = ledger.scorings.get(game.file);
    if (game.marks === null) terminal.print(`${printable(name)}: ${game.total}, balls unknown\n`);
    else await printCard(terminal, { name, game: parseGame(game.marks, { scoring }) }, ascii);
    terminal.print('\n');
  }
}

export function printCsv(terminal: Terminal, { ledger, bowlers, league }: Report): void {
  const keyOf = (name: string | null): string | null => (name === null ? null : nameKey(name));
  const handicaps = new Map(
    league && bowlers.map((bowler) => [keyOf(bowler.name), handicapOf(bowler, league)]),
  );
  const hasSheets = ledger.games.some(({ sheet }) => sheet !== undefined);
  const extras = <T>(added: T, sheet: T): T[] => [
    ...(league ? [added] : []),
    ...(hasSheets ? [sheet] : []),
  ];
  terminal.print(
    csvRow(['file', 'line', 'name', 'total', 'marks', ...extras('handicap', 'sheet')]),
  );
  for (const { file, sheet, line, name, total, marks } of ledger.games) {
    terminal.print(
      csvRow([
        file,
        line,
        name,
        total,
        marks,
        ...extras<unknown>(league && handicaps.get(keyOf(name)), sheet),
      ]),
    );
  }
}

export function printJson(terminal: Terminal, { ledger, bowlers, league }: Report): void {
  // Item by item, because a long sheet's document may not fit in one string.
  const printList = <T>(
    opening: string,
    items: readonly T[],
    shape = (item: T): unknown => item,
  ): void => {
    terminal.print(`${opening}: [`);
    items.forEach((item, index) => {
      terminal.print(`${index > 0 ? ',' : ''}\n  ${toJson(shape(item))}`);
    });
    terminal.print(']');
  };
  printList('{"games"', ledger.games);
  printList(',\n"bowlers"', bowlers, (bowler) => {
    const { games, pinfall, average, high } = bowler.stats;
    const highSeries = bowler.highSeries ?? undefined;
    return {
      name: bowler.name,
      games,
      pinfall,
      average,
      high,
      highSeries,
      handicap: league && handicapOf(bowler, league),
    };
  });
  printList(',\n"problems"', ledger.problems);
  printList(',\n"tables"', ledger.tables);
  printList(',\n"skipped"', ledger.skipped);
  terminal.print('}\n');
}
