import { handicap, parseGame } from '@lab/bowling';
import { nameKey, type Bowler } from '@lab/bowling/sheets';
import { printable, toJson } from '@lab/support';
import { printColumns, type Column, type Shown } from '../../terminal/columns.ts';
import { csvRow } from '../../terminal/csv.ts';
import type { Terminal } from '../../terminal/terminal.ts';
import { printCard } from '../print-card.ts';
import type { Collected } from './collected.ts';

export type HandicapRule = Parameters<typeof handicap>[1];

export interface Report {
  readonly collected: Collected;
  readonly bowlers: readonly Bowler[];
  readonly handicapRule: HandicapRule | undefined;
}

const NAMELESS = '(no name)';

function rate(made: number, chances: number): string {
  return chances === 0 ? '-' : `${Math.round((100 * made) / chances)}%`;
}

function handicapOf({ stats }: Bowler, handicapRule: HandicapRule): number {
  return handicap(stats.average ?? 0, handicapRule);
}

export async function printTable(
  terminal: Terminal,
  { bowlers, handicapRule }: Report,
): Promise<void> {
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
  if (handicapRule) columns.push(['Handicap', (bowler): Shown => handicapOf(bowler, handicapRule)]);
  await printColumns(terminal, bowlers, columns, [1]);
}

export async function printCards(
  terminal: Terminal,
  { collected }: Report,
  { ascii }: { readonly ascii?: boolean },
): Promise<void> {
  for (const game of collected.games) {
    const name = game.name ?? NAMELESS;
    const scoring = collected.scorings.get(game.file);
    if (game.marks === null) terminal.print(`${printable(name)}: ${game.total}, balls unknown\n`);
    else await printCard(terminal, { name, game: parseGame(game.marks, { scoring }) }, ascii);
    terminal.print('\n');
  }
}

export function printCsv(terminal: Terminal, { collected, bowlers, handicapRule }: Report): void {
  const keyOf = (name: string | null): string | null => (name === null ? null : nameKey(name));
  const handicaps = new Map(
    handicapRule && bowlers.map((bowler) => [keyOf(bowler.name), handicapOf(bowler, handicapRule)]),
  );
  const hasSheets = collected.games.some(({ sheet }) => sheet !== undefined);
  const extras = <T>(added: T, sheet: T): T[] => [
    ...(handicapRule ? [added] : []),
    ...(hasSheets ? [sheet] : []),
  ];
  terminal.print(
    csvRow(['file', 'line', 'name', 'total', 'marks', ...extras('handicap', 'sheet')]),
  );
  for (const { file, sheet, line, name, total, marks } of collected.games) {
    terminal.print(
      csvRow([
        file,
        line,
        name,
        total,
        marks,
        ...extras<unknown>(handicapRule && handicaps.get(keyOf(name)), sheet),
      ]),
    );
  }
}

export function printJson(terminal: Terminal, { collected, bowlers, handicapRule }: Report): void {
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
  printList('{"games"', collected.games);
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
      handicap: handicapRule && handicapOf(bowler, handicapRule),
    };
  });
  printList(',\n"problems"', collected.problems);
  printList(',\n"tables"', collected.tables);
  printList(',\n"skipped"', collected.skipped);
  terminal.print('}\n');
}
