// Makes a plan of a table from its headings and a sample of its rows.
import { cellAt, isText, type Cells } from '../cells.ts';
import { labelOf, means, meansJust } from '../label.ts';
import type { Choice, Settings } from '../options.ts';
import { whyNoBowler } from '../phrases.ts';
import { EVIDENCE, gameColumnsOf, type Panel, type Plan, type Unknown } from '../plan.ts';
import type { Row } from '../rows.ts';
import { chosenBalls, frames, notation, rolls, slots } from './balls.ts';
import { chosen, columnsOf, indexesOf, listOf, type Column, type Columns } from './columns.ts';
import { couldBeNames, countsGames, isDates, isNameHeading } from './headings.ts';
import { findNames } from './names.ts';
import { byBowler, sideBySide, withoutOpponents } from './panels.ts';
import { isByFrame, stream } from './stream.ts';
import { totalsRules } from './totals.ts';
import { isSound, tryPlan, winnerOf, type Proposal, type Rule } from './trial.ts';

const MOST_COLUMNS = 1000;

interface Table {
  readonly headings: Cells;
  readonly body: readonly Row[];
  readonly settings: Settings;
}

/**
 * The rules, rank by rank. The first rank to propose anything decides, so that faulty balls are
 * reported, and not passed over for the totals beside them.
 */
function ranksFor(columns: Columns, given: Columns | undefined): Rule[][] {
  const balls = given ? [chosenBalls(given)] : [slots, rolls, frames, notation];
  const totals = !given && isByFrame(columns) ? [] : totalsRules(columns, given);
  return [...[...balls, stream(given)].map((rule) => [rule]), ...totals];
}

function untold(columns: Columns): Unknown {
  const games = columns.filter(({ isScores }) => isScores);
  const names = columns.filter(couldBeNames);
  const hint =
    games.length > 0
      ? `Scores may be in ${listOf(games, 'or')}`
      : `The columns are ${listOf(columns)}`;
  const more = names.length > 0 ? `; names in ${listOf(names, 'or')}` : '';
  const advice = 'Choose with `gameColumns` and `nameColumn`.';
  const cause = `No column can be told to hold single games. ${hint}${more}. ${advice}`;
  return { cause, evidence: EVIDENCE.none };
}

function choose(choice: Choice | undefined, columns: Columns): Column[] | Unknown | undefined {
  if (!choice) return undefined;
  const found = chosen(choice, columns);
  const missing = found.findIndex(({ length }) => length === 0);
  if (missing < 0) return [...new Set(found.flat())];
  return { cause: `There is no column "${choice[missing]}". The columns are ${listOf(columns)}.` };
}

/** What the columns that hold no games say of each row. */
function panelFor({ format, doubts = [] }: Proposal, columns: Columns, named?: Columns): Panel {
  const taken = gameColumnsOf(format);
  const others = columns.filter(({ index }) => !taken.includes(index));
  const found = named
    ? { names: { from: 'columns', columns: indexesOf(named) } as const, doubts: [] }
    : findNames(others);
  const known = others.filter(({ label }) => label.isKnown && label.counts.length === 0);
  const isFlag = ({ label }: Column): boolean => meansJust(label, 'absent', 'score', 'bowler');
  return {
    format,
    names: found.names,
    flags: indexesOf(known.filter(isFlag)),
    statuses: indexesOf(known.filter(({ label }) => means(label, 'status', 'present'))),
    presences: indexesOf(known.filter(({ label }) => meansJust(label, 'present'))),
    counters: indexesOf(others.filter((one) => countsGames(one) || isDates(one))),
    doubts: [...found.doubts, ...doubts],
  };
}

function panelOf(all: Columns, { headings, body, settings }: Table): Panel | Unknown {
  const [given, named] = [choose(settings.games, all), choose(settings.names, all)];
  if (given && 'cause' in given) return given;
  if (named && 'cause' in named) return named;
  const columns = all.filter((column) => !named?.includes(column));
  for (const rank of ranksFor(columns, given)) {
    const candidates = [];
    for (const rule of rank) {
      const proposals = rule.propose(columns, settings.scoring);
      if ('cause' in proposals) return proposals;
      for (const proposal of proposals) {
        const panel = panelFor(proposal, columns, named);
        const trial = tryPlan({ headings, panels: [panel] }, body, settings.scoring);
        if (isSound(trial) || !proposal.isTentative) candidates.push({ ...rule, panel, trial });
      }
    }
    const { winner, rival } = winnerOf(candidates) ?? {};
    if (!winner) continue;
    if (!rival) return winner.panel;
    const { format } = rival.panel;
    const others = listOf(columns.filter(({ index }) => gameColumnsOf(format).includes(index)));
    const message = `The games could also be ${others} (${format.layout}), since ${rival.reason}. To choose, use \`gameColumns\`.`;
    return {
      ...winner.panel,
      doubts: [...(winner.panel.doubts ?? []), { code: 'other-games', message }],
    };
  }
  return untold(all);
}

/** The bowlers' rows alone, since a footer's numbers say little of a column. */
function withoutFooters(headings: Cells, body: readonly Cells[]): readonly Cells[] {
  const columns = columnsOf(headings, [], headings.length);
  const names = columns.find(isNameHeading);
  const isLabel = (cell: string, at: number): boolean =>
    isText(cell) && !means(labelOf(cellAt(headings, at)), 'other', 'team', 'opponent');
  const isBowlers = (cells: Cells): boolean =>
    !whyNoBowler(cellAt(cells, names?.index) || (cells.find(isLabel) ?? ''));
  return body.some(isBowlers) ? body.filter(isBowlers) : body;
}

export function planOfTable(
  headings: Cells,
  body: readonly Row[],
  settings: Settings,
): Plan | Unknown {
  const rows = body.map(({ cells }) => cells);
  const width = Math.max(...[headings, ...rows].map((cells) => cells.findLastIndex(Boolean) + 1));
  if (width > MOST_COLUMNS)
    return { cause: `The table has ${width} columns, and the limit is ${MOST_COLUMNS}.` };
  const all = columnsOf(headings, withoutFooters(headings.slice(0, width), rows), width);
  const columns = settings.games ? all : withoutOpponents(all);
  const table = { headings, body, settings };
  const isChosen = Boolean(settings.names ?? settings.games);
  const sides = sideBySide(columns).flatMap((side) => {
    const panel = panelOf(side, table);
    return 'cause' in panel || (headings.length > 0 && side.every(({ heading }) => !heading))
      ? []
      : [panel];
  });
  const panels =
    sides.length > 1 || isChosen ? sides : byBowler(columns, columns.filter(countsGames));
  if (panels.length > 1) return { headings, panels };
  const whole = panelOf(columns, table);
  if (!('cause' in whole)) return { headings, panels: [whole] };
  const rest = sides.length > 0 ? sides : byBowler(columns, columns.filter(isDates));
  return rest.length > 0 && !isChosen ? { headings, panels: rest } : whole;
}
