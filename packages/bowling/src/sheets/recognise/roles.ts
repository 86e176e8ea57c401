// Gives the columns beside the games their roles: the team, the week, the lane and so on.
import { show } from '@lab/validate';
import { nameKey } from '../bowlers.ts';
import { cellAt, isText, numberOf, numbersOf, pick, type Cells } from '../cells.ts';
import { hasRoleWord, labelOf, means, meansJust, meansOnly, type Label } from '../label.ts';
import { ROLES, type ChosenRoles } from '../options.ts';
import { gameColumnsOf, PAIRINGS, type Panel, type Plan } from '../plan.ts';
import type { Roles, GameFormat, Unknown } from '../plan.ts';
import type { Row } from '../rows.ts';
import type { LeagueColumn } from '../types.ts';

/** @param cell - The column's first, which may say more than its heading. */
type Test = (label: Label, cell: string, format: GameFormat) => boolean;

const VERSUS = /\S\s+(vs?\.?|versus|contra|contre|gegen)\s+\S/i;

const DATE = /\d[-/.]\d+[-/.]|\d\/\d|\p{L}{3}\.?[ -]\d|\d\.?[ -]\p{L}{3}/u;

/** Not the day of a birth or of a payment. */
const isDay = (label: Label): boolean =>
  hasRoleWord(label, 'date') && !hasRoleWord(label, 'personal') && !hasRoleWord(label, 'aside');
const isTeam = (label: Label): boolean => meansJust(label, 'team', 'name', 'id');
const isClub = ({ template }: Label): boolean => /club|verein|school|college|klubb/.test(template);
const isOpponent = (label: Label): boolean => meansJust(label, 'opponent', 'team', 'name', 'id');
const isOneGame = (format: GameFormat): boolean =>
  format.layout === 'totals'
    ? gameColumnsOf(format).length === 1
    : format.layout === 'ball-rows' || format.games.length === 1;

/** For each role, the tests of a heading, surest first. */
const HEADINGS: Record<LeagueColumn, readonly Test[]> = {
  team: [
    (label, cell): boolean => isTeam(label) && !isClub(label) && isText(cell) && !VERSUS.test(cell),
    (label): boolean => isTeam(label) && !isClub(label),
    isTeam,
  ],
  week: [
    (label): boolean =>
      hasRoleWord(label, 'week') && meansOnly(label, 'period', 'id', 'title', 'event'),
    (label): boolean => isDay(label) && meansOnly(label, 'period', 'game', 'title'),
    (label, _, format): boolean =>
      hasRoleWord(label, 'round') && meansOnly(label, 'game', 'id') && !isOneGame(format),
    // `Date played` and `Event date` have other meanings too, so their cells must agree.
    (label, cell): boolean => isDay(label) && !means(label, 'extreme') && DATE.test(cell),
  ],
  opponent: [(label): boolean => isOpponent(label) && !means(label, 'id'), isOpponent],
  match: [
    (label): boolean =>
      hasRoleWord(label, 'match') && meansOnly(label, 'id', 'name') && label.unknownWords <= 1,
    (label, cell): boolean => !means(label, 'other') && VERSUS.test(cell),
  ],
  lane: [
    (label): boolean => hasRoleWord(label, 'lane') && !/pattern|condition|oil/.test(label.template),
  ],
  average: [
    (label): boolean =>
      hasRoleWord(label, 'entering') &&
      (means(label, 'average') ? !means(label, 'team', 'opponent') : label.template === 'entering'),
    (label): boolean => meansJust(label, 'average', 'bowler') && label.isKnown,
  ],
  handicap: [
    (label): boolean =>
      meansJust(label, 'handicap', 'bowler') &&
      label.personal === 0 &&
      !/bonus|brutto/.test(label.template),
  ],
  // A column headed so is among the panel's flags. This one is only for a caller to name.
  blind: [],
  game: [
    (label, _, format): boolean =>
      meansJust(label, 'game', 'id') && label.isKnown && isOneGame(format),
  ],
};

function rolesOf(
  { names, format }: Panel,
  headings: Cells,
  first: Cells,
  chosen: ChosenRoles,
): Roles | Unknown {
  const games = gameColumnsOf(format);
  const home = names.columns.at(0) ?? games[0];
  // Of tables side by side, each has its own columns nearest, and usually before its names.
  const distance = (column: number): number =>
    column < home ? (home - column) / 2 : column - home;
  const free = [...headings.keys()]
    .filter((column) => !games.includes(column))
    .sort((a, b) => distance(a) - distance(b));
  const roles: Roles = {};
  for (const role of ROLES.filter((one) => chosen[one])) {
    const choice = String(chosen[role]).trim();
    const column =
      free.find((at) => nameKey(headings[at]) === nameKey(choice)) ??
      (/^[1-9]\d*$/.test(choice) ? Number(choice) - 1 : NaN);
    if (!(column < (headings.length || Infinity))) {
      const all = headings.slice(0, 20).filter(Boolean).map(show).join(', ');
      return { cause: `There is no column ${show(choice)}. The columns are ${all}.` };
    }
    roles[role] = column;
  }
  const uncounted = free.filter((at) => labelOf(headings[at]).counts.length === 0);
  for (const role of ROLES.filter((one) => chosen[one] === undefined)) {
    // One column says who played whom: the caller's, or else the surest.
    if (PAIRINGS.some((one) => one === role) && PAIRINGS.some((one) => one in roles)) continue;
    const open = uncounted.filter((at) => !Object.values(roles).includes(at));
    const found = HEADINGS[role].flatMap((test) =>
      open.filter((at) => test(labelOf(headings[at]), cellAt(first, at), format)),
    );
    if (found.length > 0) roles[role] = found[0];
  }
  return roles;
}

/** Says so if more rows have a total that adds the handicap once than one that adds it to each game. */
function withHandicap(panel: Panel, column: number | undefined, body: readonly Row[]): Panel {
  if (column === undefined || panel.format.layout !== 'totals') return panel;
  const columns = gameColumnsOf(panel.format);
  let lead = 0;
  let isUneven = false;
  for (const { cells } of body) {
    const handicap = numberOf(cellAt(cells, column));
    const games = pick(cells, columns).flatMap(numbersOf).filter(Boolean);
    if (games.length < 2 || !(handicap > 0)) continue;
    const pins = games.reduce((sum, game) => sum + game);
    const totals = cells.filter((_, at) => !columns.includes(at)).map(numberOf);
    lead += Number(totals.includes(pins + handicap));
    lead -= Number(totals.includes(pins + games.length * handicap));
    isUneven ||= handicap % games.length > 0;
  }
  if (lead <= 0) return panel;
  const message = `The handicaps are for the series. Where one does not divide among its games, a league gives the odd pins to the first games.`;
  const doubts = isUneven ? [{ code: 'series-handicap', message } as const] : [];
  return { ...panel, hasSeriesHandicap: true, doubts: [...(panel.doubts ?? []), ...doubts] };
}

export function withRoles(plan: Plan, body: readonly Row[], chosen: ChosenRoles): Plan {
  // Lines of text have nothing but numbers beside their names.
  const first = plan.lines ? [] : ((body.find((row) => !row.isTextual) ?? body.at(0))?.cells ?? []);
  const panels = plan.panels.map((panel) => {
    const roles = rolesOf(panel, plan.headings, first, chosen);
    return withHandicap({ ...panel, roles }, 'cause' in roles ? undefined : roles.handicap, body);
  });
  return { ...plan, panels };
}
