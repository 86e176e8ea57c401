// Finds a league's columns by their headings.
import { isWhole } from '@lab/validate';
import { readRecord, reject } from '../errors.ts';
import { nameKey } from '../sheets/bowlers.ts';
import { cellAt, isText } from '../sheets/cells.ts';
import { labelOf, means, meansOnly, wordsOf, type Label } from '../sheets/label.ts';
import { gameColumnsOf, type Panel } from '../sheets/plan.ts';
import type { RowStep } from '../sheets/read/source.ts';
import { LEAGUE_WORDS } from '../sheets/vocabulary.ts';
import type { LeagueColumn, LeagueOptions } from './types.ts';

export type Columns = Partial<Record<LeagueColumn, number>>;
export type Chosen = NonNullable<LeagueOptions['columns']>;

/** @param cell - The column's first, which may say more than its heading. */
type Test = (label: Label, panel: Panel, cell: string) => boolean;

const VERSUS = /\S\s+(vs?\.?|versus|contra|contre|gegen)\s+\S/i;

function says(kind: keyof typeof LEAGUE_WORDS): (label: Label) => boolean {
  const words = LEAGUE_WORDS[kind].split(/\s+/).flatMap(wordsOf);
  return ({ template }) => template.split(' ').some((word) => words.includes(word));
}

const [saysWeek, saysDate, saysRound] = [says('week'), says('date'), says('round')];
const [saysMatch, saysLane, saysEntering] = [says('match'), says('lane'), says('entering')];
const isTeam = (label: Label): boolean =>
  means(label, 'team') && meansOnly(label, 'team', 'name', 'id');
const isClub = ({ template }: Label): boolean => /club|verein|school|college|klubb/.test(template);
const isOpponent = (label: Label): boolean =>
  means(label, 'opponent') && meansOnly(label, 'opponent', 'team', 'name', 'id');
const isSingle = ({ source }: Panel): boolean =>
  source.layout === 'totals'
    ? gameColumnsOf(source).length === 1
    : source.layout === 'ball-rows' || source.games.length === 1;

/** For each column, the tests of a heading, surest first. */
const HEADINGS: Record<LeagueColumn, readonly Test[]> = {
  team: [
    (label, _, cell): boolean =>
      isTeam(label) && !isClub(label) && isText(cell) && !VERSUS.test(cell),
    (label): boolean => isTeam(label) && !isClub(label),
    isTeam,
  ],
  week: [
    (label): boolean => saysWeek(label) && meansOnly(label, 'period', 'id', 'title'),
    (label): boolean => saysDate(label) && meansOnly(label, 'period', 'game', 'title'),
    (label, panel): boolean =>
      saysRound(label) && meansOnly(label, 'game', 'id') && !isSingle(panel),
  ],
  opponent: [(label): boolean => isOpponent(label) && !means(label, 'id'), isOpponent],
  match: [
    (label): boolean => saysMatch(label) && meansOnly(label, 'id', 'name') && label.strangers <= 1,
    (label, _, cell): boolean => !means(label, 'other') && VERSUS.test(cell),
  ],
  lane: [(label): boolean => saysLane(label) && !/pattern|condition|oil/.test(label.template)],
  average: [
    (label): boolean =>
      saysEntering(label) &&
      (means(label, 'average') ? !means(label, 'team', 'opponent') : label.template === 'entering'),
    (label): boolean =>
      means(label, 'average') && meansOnly(label, 'average', 'bowler') && label.strangers === 0,
  ],
  handicap: [
    (label): boolean =>
      means(label, 'handicap') &&
      meansOnly(label, 'handicap', 'bowler') &&
      label.personal === 0 &&
      !/bonus|brutto/.test(label.template),
  ],
  // The reader knows a column headed so. This one is only for a caller to name.
  blind: [],
  game: [
    (label, panel): boolean =>
      means(label, 'game') &&
      meansOnly(label, 'game', 'id') &&
      label.strangers === 0 &&
      isSingle(panel),
  ],
};
const KINDS = Object.keys(HEADINGS) as LeagueColumn[];

export function readChosen(columns: Chosen = {}): Chosen {
  for (const [kind, column] of Object.entries(readRecord('columns', columns, KINDS))) {
    const isHeading = typeof column === 'string' && column.trim() !== '';
    // Absences are marked by the reader, before any league is made.
    const isNone = column === undefined || (column === null && kind !== 'blind');
    if (!isHeading && !isNone && !isWhole(column, 1, Infinity))
      reject(`columns.${kind}`, column, 'a heading, or a column number from 1');
  }
  return columns;
}

/** The league's columns for the panel of a row of scores, or the choice that names none. */
export function columnsFor(
  { plan: { headings }, panel, row }: RowStep,
  chosen: Chosen,
): Columns | { missing: string } {
  const games = gameColumnsOf(panel.source);
  const home = panel.names.columns.at(0) ?? games[0];
  // Of tables side by side, each has its own columns nearest, and usually before its names.
  const distance = (column: number): number =>
    column < home ? (home - column) / 2 : column - home;
  const free = [...headings.keys()]
    .filter((column) => !games.includes(column))
    .sort((a, b) => distance(a) - distance(b));
  const columns: Columns = {};
  for (const kind of KINDS.filter((one) => chosen[one])) {
    const choice = String(chosen[kind]).trim();
    const column =
      free.find((at) => nameKey(headings[at]) === nameKey(choice)) ??
      (/^[1-9]\d*$/.test(choice) ? Number(choice) - 1 : NaN);
    if (!(column < (headings.length || Infinity))) return { missing: choice };
    columns[kind] = column;
  }
  const isPairing = (kind: string): boolean =>
    kind === 'opponent' || kind === 'match' || kind === 'lane';
  for (const kind of KINDS.filter((one) => chosen[one] === undefined)) {
    // One column says who played whom: the caller's, or else the surest.
    if (isPairing(kind) && Object.keys(columns).some(isPairing)) continue;
    const open = free.filter(
      (at) => !Object.values(columns).includes(at) && labelOf(headings[at]).counts.length === 0,
    );
    const column = HEADINGS[kind]
      .flatMap((test) =>
        open.filter((at) => test(labelOf(headings[at]), panel, cellAt(row.cells, at))),
      )
      .at(0);
    if (column !== undefined) columns[kind] = column;
  }
  return columns;
}
