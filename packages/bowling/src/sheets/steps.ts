// Goes through sheets table by table. What comes of each row is a step, with the row still attached.
import { Copies } from './copies.ts';
import { HeldTable } from './held-table.ts';
import type { Settings } from './options.ts';

import { problem, skipped, type Step } from './read/source.ts';
import { TableReader } from './read/table.ts';
import { Finder, NO_GAMES } from './recognise/finder.ts';
import { MISREAD } from './recognise/trial.ts';
import { Rows } from './rows.ts';
import type { Reading, Sheet } from './types.ts';

/** Steps come some rows at a time, which is much quicker than one by one. */
export type Steps = Iterable<readonly Step[]>;

const MOST_REFUSALS = 2;

function isResult(reading: Reading): boolean {
  if (reading.kind === 'skipped') return reading.reason === 'absent' || reading.reason === 'copy';
  return reading.kind !== 'table';
}

function refusal(line: number | null, message: string): Step[] {
  return [{ readings: [problem(line, { code: 'unknown-layout', message })] }];
}

function* tablesOf(rows: Rows, settings: Settings, copies: Copies): Generator<readonly Step[]> {
  const finder = new Finder(rows, settings);
  /** Where each cause first arose. A template repeats its table, but needs one message. */
  const refused = new Map<string, number>();
  let held: HeldTable | undefined;
  let tables = 0;
  for (let row = rows.peek(); row; row = rows.peek()) {
    const found = finder.tableAt(row);
    rows.take();
    if (found) {
      if (held) yield held.close();
      const { table, heading } = found;
      tables++;
      held = undefined;
      if ('cause' in table) refused.set(table.cause, refused.get(table.cause) ?? row.line);
      else {
        const reader = new TableReader(table, settings.scoring, () => rows.peek(), heading);
        held = new HeldTable(reader, row.line, copies);
        if (found.isHeader) continue;
      }
    }
    const steps = held
      ? held.add(row)
      : [{ readings: [skipped(row.line, tables > 0 ? 'unknown layout' : 'title')] }];
    if (steps) yield steps;
  }
  if (held) yield held.close();
  const lines = [...refused.values()].slice(MOST_REFUSALS);
  for (const [at, [cause, line]] of [...refused].slice(0, MOST_REFUSALS).entries()) {
    const isLast = at === MOST_REFUSALS - 1 && lines.length > 0;
    const others = isLast
      ? ` Nor were ${lines.length} more tables read, from line ${lines[0]} on.`
      : '';
    yield refusal(tables > 1 ? line : null, cause + others);
  }
}

export function* stepsOf(
  rows: Iterable<unknown>,
  settings: Settings,
  copies = new Copies(),
): Steps {
  let anyResult = false;
  for (const steps of tablesOf(new Rows(rows), settings, copies)) {
    anyResult ||= steps.some(({ readings }) => readings.some(isResult));
    yield steps;
  }
  if (!anyResult) yield refusal(null, NO_GAMES);
}

function holdsGames({ rows }: Sheet, settings: Settings): boolean {
  let isHeaded = false;
  for (const steps of stepsOf(rows, settings))
    for (const reading of steps.flatMap(({ readings }) => readings)) {
      if (reading.kind === 'table') isHeaded = reading.games.length > 0;
      // Prose can pass for faulty lines of marks, but not for a header.
      const isFault =
        reading.kind === 'problem' &&
        (reading.code === 'unknown-layout' ? reading.message.startsWith(MISREAD) : isHeaded);
      if (reading.kind === 'game' || isFault) return true;
    }
  return false;
}

/** The steps of each sheet. A tab of notes is no fault, as long as another has games. */
export function stepsOfSheets(sheets: readonly Sheet[], settings: Settings): Steps[] {
  const copies = new Copies();
  const tabs = sheets.filter(({ sheet }) => sheet !== undefined);
  const withGames = new Set(tabs.filter((tab) => holdsGames(tab, settings)));
  const files = new Set([...withGames].map(({ file }) => file));
  return sheets.map((one, index): Steps => {
    const { file, sheet, rows } = one;
    if (files.has(file) && !withGames.has(one))
      return [[{ readings: [skipped(1, 'sheet with no games')] }]];
    return {
      [Symbol.iterator](): Iterator<readonly Step[]> {
        copies.open(index, sheet === undefined ? file : `${file}[${sheet}]`);
        return stepsOf(rows, settings, copies)[Symbol.iterator]();
      },
    };
  });
}
