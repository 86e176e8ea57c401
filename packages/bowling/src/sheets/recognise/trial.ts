// Rules propose, and a trial decides: each plan reads the first rows, and the best reading wins.
import type { Scoring } from '../../rules/types.ts';
import { cellAt, numberOf } from '../cells.ts';
import type { Plan, GameFormat, Unknown } from '../plan.ts';
import { TableReader } from '../read/table.ts';
import type { Row } from '../rows.ts';
import type { Notice, Reading } from '../types.ts';
import { LOW_GAME, type Columns } from './columns.ts';

/** A plan is wrong if it cannot read more rows than this, and more than this share of them. */
const MOST_FAULTS = 20;
const MOST_FAULTY = 1 / 3;
/** A second reading with this share of the winner's merit is a doubt. */
const CLOSE = 0.8;

export interface Proposal {
  readonly format: GameFormat;
  /** Whether the headings leave it open, so that it stands only if its trial is sound. */
  readonly isTentative?: boolean;
  readonly doubts?: readonly Notice[];
}

/** One way to tell which columns hold the games. */
export interface Rule {
  /** Why they would. It completes "The games could be in these columns, since…". */
  readonly reason: string;
  /** What each game that it reads is worth, beside those of its rank. 1 by default. */
  readonly weight?: number;
  propose(columns: Columns, scoring: Scoring): readonly Proposal[] | Unknown;
}

export interface Trial {
  games: number;
  pins: number;
  readonly totals: number[];
  /** One for each game of a likely size, and another if a recorded sum bears it out. */
  merit: number;
  /** The rows that could not be read. A sum that disagrees is not among them. */
  faults: number;
  firstFault?: Reading & { kind: 'problem' };
}

function sumColumnOf(format: GameFormat): number | undefined {
  return format.layout === 'totals' ? format.series[0].sum : format.total;
}

export function tryPlan(plan: Plan, body: readonly Row[], scoring: Scoring): Trial {
  const trial: Trial = { games: 0, pins: 0, totals: [], merit: 0, faults: 0 };
  let at = 0;
  const reader = new TableReader(plan, scoring, () => body.at(at + 1));
  for (; at < body.length; at++) {
    let isFaulty = false;
    for (const { row, panel, readings } of reader.read(body[at])) {
      const hasSum = numberOf(cellAt(row.cells, sumColumnOf(panel.format))) > 0;
      const isBorneOut = hasSum && readings.every(({ kind }) => kind === 'game');
      for (const reading of readings) {
        if (reading.kind === 'game') {
          trial.games++;
          trial.totals.push(reading.total);
          trial.pins += reading.total;
          if (reading.game ?? reading.total > LOW_GAME) trial.merit += isBorneOut ? 2 : 1;
        } else if (reading.kind === 'problem' && !reading.code.endsWith('mismatch')) {
          trial.firstFault ??= reading;
          isFaulty = true;
        } else isFaulty ||= reading.kind === 'skipped' && reading.reason === 'after a fault';
      }
    }
    trial.faults += Number(isFaulty);
  }
  return trial;
}

/** Whether a trial reads games, with no more faults than typos explain. */
export function isSound({ games, faults }: Trial): boolean {
  return games > (faults > 2 ? 2 * faults : 0);
}

/** The candidate of the most merit, the earliest among equals, and a close one that disagrees. */
export function winnerOf<T extends { readonly trial: Trial; readonly weight?: number | undefined }>(
  candidates: readonly T[],
): { winner: T; rival: T | undefined } | undefined {
  const meritOf = ({ trial, weight = 1 }: T): number => weight * trial.merit;
  const [winner, ...others] = candidates.toSorted((a, b) => meritOf(b) - meritOf(a));
  const isRival = (other: T): boolean =>
    meritOf(other) > CLOSE * meritOf(winner) && other.trial.pins !== winner.trial.pins;
  return candidates.length > 0 ? { winner, rival: others.find(isRival) } : undefined;
}

/** A refusal, if so many rows fail under a plan that the plan must be what is wrong. */
export function misreadingOf(
  plan: Plan,
  body: readonly Row[],
  { faults, firstFault }: Trial,
): Unknown | undefined {
  if (faults <= MOST_FAULTS || faults <= MOST_FAULTY * body.length) return undefined;
  const cause =
    `This table does not read as ${plan.panels[0].format.layout.replace('-', ' ')}: ${faults} of its first ${body.length} rows fail. ` +
    `On line ${firstFault?.line}: ${firstFault?.message} If it holds games, choose them with \`gameColumns\`.`;
  return { cause, isMisread: true };
}
