// Whether a table's numbers are bowlers' games. Dues add up too, and a schedule also says `Game 1`.
import { cellAt } from '../cells.ts';
import { labelOf, means, NAMING, type Label } from '../label.ts';
import { groupedBy } from '../maps.ts';
import { EVIDENCE, gameColumnsOf, type Plan } from '../plan.ts';
import type { Row } from '../rows.ts';
import { meanOf } from './arithmetic.ts';
import { columnsOf, LOW_GAME, middle } from './columns.ts';
import type { Trial } from './trial.ts';

/** With no bowler beside them, numbers up to this may be lanes or teams. */
const HIGHEST_LANE = 80;
/** Fewer numbers than this can be equal, or round, by chance. */
const FEWEST = 4;

const isDated = (label: Label): boolean =>
  means(label, 'period') || label.template.startsWith('# #');

function isMostlyOne(totals: readonly number[]): boolean {
  const most = Math.max(...groupedBy(totals, (total) => total).map(({ length }) => length));
  return totals.length >= FEWEST && 2 * most > totals.length;
}

function isConfirmed({ headings, panels: [{ format }] }: Plan, body: readonly Row[]): boolean {
  if (format.layout !== 'totals') return false;
  if (format.series.some(({ sum }) => sum !== undefined)) return true;
  const rows = body.map(({ cells }) => cells);
  const columns = columnsOf(headings, rows, headings.length);
  const games = columns.filter(({ index }) => gameColumnsOf(format).includes(index));
  return games.length > 1 && meanOf(games, columns) !== undefined;
}

export function evidenceFor(plan: Plan, body: readonly Row[], trial: Trial): number | undefined {
  const { names, format, counters = [] } = plan.panels[0];
  const { totals } = trial;
  const labelsOf = (columns: readonly number[]): Label[] =>
    columns.map((column) => labelOf(cellAt(plan.headings, column)));
  const games = labelsOf(names.from === 'heading' ? counters : gameColumnsOf(format));
  const isHeaded = games.some((label) =>
    means(label, 'game', 'gameCount', 'score', 'scratch', 'pins', 'frame', 'ball', 'marks'),
  );
  const isOfTeams = labelsOf(names.columns).some((label) => means(label, 'team'));
  const isOfPeople = labelsOf(names.columns).some((label) => means(label, ...NAMING)) && !isOfTeams;
  const hasBalls = format.layout !== 'totals';
  const hasMarks =
    hasBalls && body.some(({ cells }) => cells.some((cell) => /\bX+\b|\d\/(?!\d)/i.test(cell)));
  // An `X` under each week is a tick.
  if (hasBalls && !isHeaded && games.some(isDated)) return EVIDENCE.against;
  const isMeant = hasMarks || (isHeaded && (isOfPeople || hasBalls));
  if (totals.length === 0) return isMeant ? undefined : EVIDENCE.none;
  if (hasBalls && (isHeaded || hasMarks)) return EVIDENCE.some;
  if (middle(totals) <= LOW_GAME || (!isHeaded && isMostlyOne(totals))) return EVIDENCE.against;
  if (isOfTeams || (!isOfPeople && middle(totals) <= HIGHEST_LANE)) return EVIDENCE.none;
  if (isHeaded) return EVIDENCE.some;
  // Amounts for each week have their total too, and money comes in small or round sums.
  const isMoney = middle(totals) <= HIGHEST_LANE || totals.every((total) => total % 5 === 0);
  return isMoney || games.some(isDated) || !isConfirmed(plan, body) ? EVIDENCE.none : EVIDENCE.some;
}
