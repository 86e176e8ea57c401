// The one place that decides what kind a row is. Recognition tries its plans through it too.
import { show } from '@lab/validate';
import { nameKey } from '../bowlers.ts';
import { cellAt, isBall, isBlank, isError, pick, type Cells } from '../cells.ts';
import { hasRoleWord, labelOf, means, meansJust, NAMING } from '../label.ts';
import { memo } from '../maps.ts';
import { couldBeName, isTitle, whyNoBowler } from '../phrases.ts';
import { gameColumnsOf, type Panel, type Plan } from '../plan.ts';
import type { Row } from '../rows.ts';
import type { SkipReason } from '../types.ts';
import { NO, YES } from '../vocabulary.ts';
import { Footers } from './footers.ts';
import { Notes } from './notes.ts';
import type { Owner } from './step.ts';

/** Two marks, as on paper, or a word that says "the same as above". */
const DITTO = /^("|''|〃|ditto)$/i;
const NOBODY: Owner = { name: null, isWritten: false };

/** The owner of a row that has this name, or `null` if it has none of its own. */
const ownerNamed = memo((text): Owner | null => {
  // Nan and Na are people.
  if (DITTO.test(text) || (isBlank(text) && !/^N(an|a)$/.test(text))) return null;
  const fault = isError(text) ? `The name is ${show(text)}, a spreadsheet's error.` : undefined;
  return { name: text.normalize('NFC'), isWritten: true, skipReason: whyNoBowler(text), fault };
});

const isTeamLabel = memo(
  (text) => labelOf(text).personal === 0 && meansJust(labelOf(text), 'team', 'id', 'score'),
);

/** A ruled line, a second row of headings, or a title that runs over several cells. */
function isSubheader(cells: Cells, inGames: Cells): boolean {
  const isHeading = (cell: string): boolean =>
    means(
      labelOf(cell),
      ...NAMING,
      'game',
      'frame',
      'ball',
      'score',
      'scratch',
      'pins',
      'series',
      'period',
    );
  if (cells.every((cell) => /^(:?[-=_]{3,}:?)?$/.test(cell))) return true;
  if (inGames.length === 0 || inGames.some(isError)) return false;
  if (inGames.length > 20 && inGames.every((cell) => /^[123]$/.test(cell))) return true;
  if (inGames.every((cell) => cell.length > 1 && isHeading(cell))) return true;
  return isTitle(cells.find(Boolean) ?? '') && inGames.every((cell) => /^\p{L}{3}/u.test(cell));
}

/** Tells, row by row, whose each is in one panel, or why it is nobody's. */
export class RowKinds {
  private readonly plan: Plan;
  private readonly panel: Panel;
  private readonly games: readonly number[];
  private readonly footers: Footers | undefined;
  private readonly notes: Notes | undefined;
  private readonly teams: number | undefined;
  private carried: Owner;
  private team = '';

  /** @param heading - A name that stood alone above the table. */
  constructor(plan: Plan, panel: Panel, below: () => Row | undefined, heading?: string) {
    [this.plan, this.panel, this.games] = [plan, panel, gameColumnsOf(panel.format)];
    this.footers = panel.format.layout === 'totals' ? new Footers(this.games, below) : undefined;
    const { names, roles = {} } = panel;
    const hasNames = names.from === 'columns' && names.columns.length > 0;
    this.notes = this.footers && hasNames ? new Notes(this.games) : undefined;
    this.teams = hasNames && 'team' in roles ? roles.team : undefined;
    const name = names.from === 'heading' ? names.name : names.columns.length === 0 && heading;
    this.carried = name ? (ownerNamed(name) ?? NOBODY) : NOBODY;
  }

  of(row: Row): Owner {
    this.enterTeam(cellAt(row.cells, this.teams));
    const aside = row.isTextual ? this.asideOf(row.cells) : undefined;
    if (aside) return { ...NOBODY, skipReason: aside };
    const name = this.nameIn(row.cells);
    const written = ownerNamed(name);
    let owner = written ?? { ...this.carried, isWritten: false };
    const mark = this.markIn(row.cells, written !== null);
    if (mark && !written?.skipReason) owner = { ...owner, skipReason: mark };
    if (!owner.skipReason && this.isTeams(name)) owner = { ...owner, skipReason: 'subtotal' };
    owner = this.footers?.judge(row, owner) ?? owner;
    if (!owner.skipReason && this.notes?.isNote(row, name))
      owner = { ...owner, skipReason: 'note' };
    const isPerson = !owner.skipReason || owner.skipReason === 'absent';
    if (written && isPerson && this.panel.names.from === 'columns') this.carried = written;
    return owner;
  }

  /** A name carries down only within its team. */
  private enterTeam(team: string): void {
    if (team === '' || team === this.team) return;
    if (nameKey(team) !== nameKey(this.team)) this.carried = NOBODY;
    this.team = team;
  }

  /** `Team 2`, among the bowlers, holds a team's totals. */
  private isTeams(name: string): boolean {
    if (!this.notes || name === '' || !isTeamLabel(name)) return false;
    const { name: above } = this.carried;
    return above !== null && !isTeamLabel(above) && this.teams !== this.panel.names.columns[0];
  }

  private nameIn(cells: Cells): string {
    const { names } = this.panel;
    if (names.from === 'heading') return '';
    if (names.columns.length === 1) return cellAt(cells, names.columns[0]);
    const parts = pick(cells, names.columns).filter(Boolean);
    if (names.from === 'columns') return parts.find(isError) ?? parts.join(' ');
    // A shared (Baker) game is nobody's.
    return new Set([...new Set(parts)].map(nameKey)).size === 1 ? parts[0] : '';
  }

  /** What the columns that the plan sets aside for it say of a row. */
  private markIn(cells: Cells, isNamed: boolean): SkipReason | undefined {
    const { flags = [], statuses = [], presences = [], counters = [] } = this.panel;
    if (flags.length + statuses.length + counters.length === 0) return undefined;
    const saysAbsent = (column: number): boolean => means(labelOf(cellAt(cells, column)), 'absent');
    const isTicked = (column: number): boolean => YES.test(cellAt(cells, column));
    const saysNo = (column: number): boolean => NO.test(cellAt(cells, column));
    if (flags.some(isTicked) || presences.some(saysNo)) return 'absent';
    if (flags.some(saysAbsent) || statuses.some(saysAbsent)) return 'absent';
    for (const column of counters) {
      const cell = cellAt(cells, column);
      const skipReason = cell >= 'A' ? whyNoBowler(cell) : undefined;
      if (skipReason && !(isNamed && skipReason === 'absent')) return skipReason;
    }
    return undefined;
  }

  /** What kind of row this is, if it only speaks of the rows around it. */
  private asideOf(cells: Cells): SkipReason | undefined {
    const [text = '', ...others] = cells.filter(Boolean);
    const isLone = others.length === 0 && !isBall(text) && !isError(text);
    if (isLone && (couldBeName(text) || isTitle(text) || !/\d/.test(text)))
      return this.takeHeading(text, cells.indexOf(text));
    const inGames = pick(cells, this.games).filter(Boolean);
    // `Name,Paid` heads something else.
    const other =
      labelOf(text).personal === 0 && inGames.find((cell) => hasRoleWord(labelOf(cell), 'aside'));
    if (other) this.notes?.title(other);
    else if (!isSubheader(cells, inGames)) return undefined;
    this.footers?.startBlock();
    return 'title';
  }

  /** Text alone on its row may head the games below it. */
  private takeHeading(text: string, column: number): SkipReason {
    const { from, columns } = this.panel.names;
    const [isName, skipReason] = [couldBeName(text), whyNoBowler(text)];
    this.notes?.title(text);
    if (columns.length > 0 && from === 'columns' && isTeamLabel(text)) this.carried = NOBODY;
    const isInNames = from !== 'heading' && columns.includes(column);
    const isOtherColumn =
      columns.length > 0 &&
      !isInNames &&
      (from === 'heading' || cellAt(this.plan.headings, column));
    if (skipReason === 'absent' && isInNames) this.carried = { ...NOBODY, name: text, skipReason };
    else if (text !== '' && !skipReason && !isTitle(text) && !isOtherColumn) {
      const isOwn = isInNames ? isName || !this.plan.lines : isName && columns.length === 0;
      // Whoever the games below belong to, it is not safe to give them to the bowler above.
      if (isOwn || isName || isInNames) this.carried = ownerNamed(isOwn ? text : '') ?? NOBODY;
    }
    if (!isOtherColumn && (!isInNames || !isName || this.plan.lines)) this.footers?.startBlock();
    return skipReason === 'absent' ? skipReason : isName ? 'name alone' : 'title';
  }
}
