// Goes through sheets table by table. What comes of each row is a step, with the row still attached.
import { Copies } from './copies.ts';
import { HeldTable } from './held-table.ts';
import type { Settings } from './options.ts';
import type { Unknown } from './plan.ts';
import { problem, skipped, type Owner, type RowStep, type Step } from './read/step.ts';
import { TableReader } from './read/table.ts';
import { Finder, NO_GAMES } from './recognise/finder.ts';
import { Rows } from './rows.ts';
import { Survey } from './survey.ts';
import { Titles } from './titles.ts';
import type { Reading, Sheet, SkipReason } from './types.ts';
import { Filter, refusingNone } from './where.ts';

/** Steps come some rows at a time, which is much quicker than one by one. */
export type Steps = Iterable<readonly Step[]>;

const MOST_REFUSALS = 2;

/** What a sheet is read beside. */
interface Context {
  readonly settings: Settings;
  readonly copies: Copies;
  readonly survey?: Survey;
}

function isResult(reading: Reading): boolean {
  if (reading.kind === 'skipped')
    return ['absent', 'copy', 'filtered', 'no evidence'].includes(reading.reason);
  return reading.kind !== 'table';
}

function hasResult(step: Step): boolean {
  // A tab that only lists games again has been understood.
  if ('row' in step && step.listing && step.owner.skipReason === step.listing.kind) return true;
  return step.readings.some(isResult);
}

function refusal(line: number | null, refused: Unknown): Step[] {
  return [
    { readings: [problem(line, { code: 'unknown-layout', message: refused.cause })], refused },
  ];
}

/** Takes a row's games away, if the other rows show that nobody bowled them. */
function surveyed(step: RowStep, survey: Survey | undefined): RowStep {
  const reason = survey?.isRepeat(step)
    ? step.listing?.kind
    : survey?.isPlaceholder(step) && 'absent';
  if (!reason) return step;
  const owner: Owner = { ...step.owner, skipReason: reason, isPlaceholder: reason === 'absent' };
  const name = owner.name ?? '';
  return { ...step, owner, readings: [{ kind: 'skipped', line: step.row.line, reason, name }] };
}

function* tablesOf(
  sheet: Sheet,
  { settings, copies, survey }: Context,
): Generator<readonly Step[]> {
  const rows = new Rows(sheet.rows);
  const filter = new Filter(settings.where);
  const titles = new Titles(sheet);
  const sift = (step: RowStep): RowStep => filter.applyTo(surveyed(titles.mark(step), survey));
  const finder = new Finder(rows, settings);
  /** Where each cause first arose. A template repeats its table, but needs one message. */
  const refused = new Map<string, Unknown & { line: number }>();
  let held: HeldTable | undefined;
  let tables = 0;
  let unread: SkipReason = 'title';
  for (let row = rows.peek(); row; row = rows.peek()) {
    const found = finder.tableAt(row);
    rows.take();
    titles.see(row);
    if (found) {
      if (held) yield held.close();
      const { table, heading } = found;
      tables++;
      held = undefined;
      unread = survey?.leavesOut(found, sheet.file) ? 'no evidence' : 'unknown layout';
      if (unread === 'no evidence') {
        const name = row.cells.filter(Boolean).join(', ');
        yield [{ readings: [{ kind: 'skipped', line: row.line, reason: unread, name }] }];
        continue;
      }
      if ('cause' in table)
        refused.set(table.cause, refused.get(table.cause) ?? { ...table, line: row.line });
      else {
        const reader = new TableReader(table, settings.scoring, () => rows.peek(), heading);
        held = new HeldTable(reader, row.line, copies);
        if (found.isHeader) continue;
      }
    }
    const steps = held ? held.add(row, sift) : [{ readings: [skipped(row.line, unread)] }];
    if (steps) yield steps;
  }
  if (held) yield held.close();
  const all = [...refused.values()];
  const untold = all.slice(MOST_REFUSALS);
  for (const [at, table] of all.slice(0, MOST_REFUSALS).entries()) {
    const isLast = at === MOST_REFUSALS - 1 && untold.length > 0;
    const others = isLast
      ? ` Nor were ${untold.length} more tables read, from line ${untold[0].line} on.`
      : '';
    yield refusal(tables > 1 ? table.line : null, { ...table, cause: table.cause + others });
  }
}

function* stepsIn(sheet: Sheet, context: Context): Steps {
  let anyResult = false;
  for (const steps of tablesOf(sheet, context)) {
    anyResult ||= steps.some(hasResult);
    yield steps;
  }
  if (!anyResult) yield refusal(null, { cause: NO_GAMES });
}

/** A sheet's steps with no other beside it, and with every row kept. */
function alone(sheet: Sheet, settings: Settings): Steps {
  return stepsIn(sheet, { settings: { ...settings, where: [] }, copies: new Copies() });
}

function surveyOf(sheets: readonly Sheet[], settings: Settings): Survey {
  // A generator's rows come only once, and the reading needs them.
  const open = sheets.filter(({ rows, hidden }) => !hidden && !('next' in rows));
  return new Survey(open, { ...settings, where: [] }, (sheet) => alone(sheet, settings));
}

function holdsGames(sheet: Sheet, settings: Settings): boolean {
  let isHeaded = false;
  for (const steps of alone(sheet, settings))
    for (const step of steps) {
      if ('refused' in step && step.refused?.isMisread) return true;
      for (const reading of step.readings) {
        if (reading.kind === 'table') isHeaded = reading.games.length > 0;
        // Prose can pass for faulty lines of marks, but not for a header.
        const isFault = isHeaded && reading.kind === 'problem' && reading.code !== 'unknown-layout';
        if (reading.kind === 'game' || isFault) return true;
      }
    }
  return false;
}

/** The steps of each sheet. A tab of notes is no fault, as long as another has games. */
export function stepsOfSheets(sheets: readonly Sheet[], settings: Settings): Steps[] {
  const copies = new Copies();
  const survey = surveyOf(sheets, settings);
  const tabs = sheets.filter(({ sheet, hidden }) => sheet !== undefined && !hidden);
  const withGames = new Set(tabs.filter((tab) => holdsGames(tab, settings)));
  const files = new Set([...withGames].map(({ file }) => file));
  const all = sheets.map((one, index): Steps => {
    const { file, sheet, hidden } = one;
    if (hidden && files.has(file)) return [[{ readings: [skipped(1, 'hidden sheet')] }]];
    if (hidden) return [refusal(null, { cause: 'The tab is hidden. To read it, use `sheet`.' })];
    if (files.has(file) && !withGames.has(one))
      return [[{ readings: [skipped(1, 'sheet with no games')] }]];
    return {
      [Symbol.iterator](): Iterator<readonly Step[]> {
        copies.open(index, sheet === undefined ? file : `${file}[${sheet}]`);
        return stepsIn(one, { settings, copies, survey })[Symbol.iterator]();
      },
    };
  });
  return settings.where.length > 0 ? refusingNone(all, settings.where) : all;
}
