import { handicap, parseGame, type Scoring } from '@lab/bowling';
import Papa from 'papaparse';
import { table } from '../../terminal/columns.ts';
import type { Terminal } from '../../terminal/terminal.ts';
import { printable, toJson } from '../../terminal/text.ts';
import { printCard } from '../card.ts';
import { keyOf, type Standing } from './roster.ts';

export type League = Parameters<typeof handicap>[1];

export interface Scored {
  readonly file: string;
  readonly line: number;
  readonly name: string | null;
  readonly total: number;
  readonly marks: string | null;
}

export interface Problem {
  readonly file: string;
  /** `null` when the whole file is at fault. */
  readonly line: number | null;
  readonly code: string;
  readonly message: string;
}

export interface Report {
  readonly games: readonly Scored[];
  readonly bowlers: readonly Standing[];
  readonly problems: readonly Problem[];
  readonly league: League | undefined;
}

const NAMELESS = '(no name)';

function rate(made: number, chances: number): string {
  return chances === 0 ? '-' : `${Math.round((100 * made) / chances)}%`;
}

export async function printTable(terminal: Terminal, { bowlers, league }: Report): Promise<void> {
  if (bowlers.length === 0) return;
  const columns: [string, (bowler: Standing) => string | number][] = [
    ['#', (bowler): number => bowler.rank],
    ['Bowler', (bowler): string => printable(bowler.name ?? NAMELESS)],
    ['Games', (bowler): number => bowler.games],
    ['Pinfall', (bowler): number => bowler.pinfall],
    ['Average', (bowler): number => bowler.average],
    ['High', (bowler): number => bowler.high],
  ];
  if (bowlers.some((bowler) => bowler.strikeChances > 0)) {
    columns.push(
      ['Strikes', (bowler): string => rate(bowler.strikes, bowler.strikeChances)],
      ['Spares', (bowler): string => rate(bowler.spares, bowler.spareChances)],
    );
  }
  if (league) columns.push(['Handicap', (bowler): number => handicap(bowler.average, league)]);
  const rows = bowlers.map((bowler) => columns.map(([, cell]) => String(cell(bowler))));
  const [head, ...body] = await table([columns.map(([heading]) => heading), ...rows], 1);
  terminal.print(`${[terminal.paint('bold', head), ...body].join('\n')}\n`);
}

export async function printCards(
  terminal: Terminal,
  { games }: Report,
  { scoring, ascii }: { readonly scoring: Scoring; readonly ascii?: boolean },
): Promise<void> {
  for (const game of games) {
    const name = game.name ?? NAMELESS;
    if (game.marks === null) terminal.print(`${printable(name)}: ${game.total}, balls unknown\n`);
    else await printCard(terminal, { name, game: parseGame(game.marks, { scoring }) }, ascii);
    terminal.print('\n');
  }
}

export function printCsv(terminal: Terminal, { games, bowlers, league }: Report): void {
  const printRow = (cells: unknown[]): void => {
    const safe = cells.map((cell) => (typeof cell === 'string' ? printable(cell).trim() : cell));
    terminal.print(`${Papa.unparse([safe], { escapeFormulae: true })}\n`);
  };
  const handicaps = new Map(
    league && bowlers.map((bowler) => [keyOf(bowler.name), handicap(bowler.average, league)]),
  );
  printRow(['file', 'line', 'name', 'total', 'marks', ...(league ? ['handicap'] : [])]);
  for (const { file, line, name, total, marks } of games) {
    printRow([file, line, name, total, marks, ...(league ? [handicaps.get(keyOf(name))] : [])]);
  }
}

export function printJson(terminal: Terminal, report: Report): void {
  const { league } = report;
  const bowlers = report.bowlers.map(({ name, games, pinfall, average, high }) => ({
    name,
    games,
    pinfall,
    average,
    high,
    handicap: league && handicap(average, league),
  }));
  // Item by item, because a long sheet's document may not fit in one string.
  const printList = (opening: string, items: readonly unknown[]): void => {
    terminal.print(`${opening}: [`);
    items.forEach((item, index) => {
      terminal.print(`${index > 0 ? ',' : ''}\n  ${toJson(item)}`);
    });
    terminal.print(']');
  };
  printList('{"games"', report.games);
  printList(',\n"bowlers"', bowlers);
  printList(',\n"problems"', report.problems);
  terminal.print('}\n');
}
