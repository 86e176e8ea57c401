import { readList, readRecord } from '../rules/errors.ts';
import { withAliases } from './aliases.ts';
import { droppedHandicaps } from './doubts.ts';
import { readRules } from './rules.ts';
import { seasonThrough } from './season.ts';
import type { League, LeagueProblem, Place, Rules, Season, Week, WeeklySheet } from './types.ts';
import { placeOfWeek } from './week-label.ts';

const NO_POINTS = { gamePoints: 0, seriesPoints: 0, bowlerPoints: 0 };

const keyOf = (week?: string, team?: string | null, opponent?: string | null): string =>
  `${week}\n${team}\n${opponent}`;

/** A match's problems, each at the first row of its team. */
function placed({ series, places }: League, problems: Season['problems']): LeagueProblem[] {
  const firsts = new Map<string, Place>();
  // Backwards, so that the first row is the one that stays.
  for (let at = problems.length > 0 ? series.length - 1 : -1; at >= 0; at--)
    firsts.set(keyOf(series[at].week, series[at].team, series[at].opponent), places[at]);
  return problems.map((problem) => ({
    ...(firsts.get(keyOf(problem.week, problem.team, problem.opponent)) ?? places[0]),
    ...problem,
  }));
}

function marked(weeks: readonly Week[], problems: readonly LeagueProblem[]): readonly Week[] {
  const doubtful = new Set(
    problems.flatMap(({ week, team, opponent, teams = [] }) => [
      ...teams.map((name) => keyOf(week, name, null)),
      keyOf(week, team, opponent),
      keyOf(week, opponent, team),
    ]),
  );
  return weeks.map(({ week, sides }) => ({
    week,
    sides: sides.map((side) =>
      doubtful.has(keyOf(week, side.team, side.opponent)) ? { ...side, provisional: true } : side,
    ),
  }));
}

/**
 * The season of a league that `readLeague` read, as it stood after `week`, or after the last. A match
 * with a problem is marked as provisional.
 * @throws `invalid-options` for rules that make no sense, or a week or a team that the league does not have.
 */
export function weeklySheet(league: League, rules: Rules = {}, week?: string): WeeklySheet {
  readRecord('league', league, [
    'series',
    'places',
    'weeks',
    'pairings',
    'isPaired',
    'accounts',
    'problems',
    'doubts',
    'notices',
  ]);
  const last = week === undefined ? Infinity : placeOfWeek(league.weeks, week);
  const weeks = new Set(league.weeks.slice(0, last + 1));
  // Rules that make no sense are refused even where they would not be used.
  readList('league.series', league.series);
  const series = withAliases(league.series, readRules(rules, () => 1).aliases);
  const used = league.isPaired ? rules : { ...rules, ...NO_POINTS };
  const result = seasonThrough(series, used, (name) => weeks.has(name));
  const typos = league.problems.filter(
    (problem) => problem.week === undefined || weeks.has(problem.week),
  );
  const dropped = rules.handicap
    ? []
    : droppedHandicaps(series.filter((one) => weeks.has(one.week)));
  const doubts = [...dropped, ...result.doubts];
  const after = league.weeks.at(league.weeks.indexOf(result.weeks.at(-1)?.week ?? '') + 1);
  const next = league.pairings.find((pairings) => pairings.week === after);
  return {
    ...result,
    ...(next && { next }),
    weeks: typos.length > 0 ? marked(result.weeks, typos) : result.weeks,
    problems: [...typos, ...placed({ ...league, series }, result.problems)],
    doubts: [...league.doubts, ...doubts],
    notices: [...league.notices, ...doubts.map(({ message }) => message)],
  };
}

/** A season's rules in one line: `90% of 220; points: game 1, series 1; lineup 4, absent -10, vacant 120`. */
export function rulesInWords({ rules, teams }: Pick<Season, 'rules' | 'teams'>): string {
  const { handicap, maxHandicap, lineup, legal, absentee, vacancy } = rules;
  const given = teams.some(({ pinfall, total }) => total > pinfall)
    ? "Sheet's handicaps"
    : 'Scratch';
  const basis = handicap ? `${handicap.percent}% of ${handicap.basis}` : given;
  const kinds = { game: rules.gamePoints, series: rules.seriesPoints, bowler: rules.bowlerPoints };
  const points = Object.entries(kinds).flatMap(([kind, amount]) =>
    amount > 0 ? [`${kind} ${amount}`] : [],
  );
  const fewest = legal === Math.ceil(lineup / 2) ? '' : `, legal ${legal}`;
  return [
    maxHandicap === undefined ? basis : `${basis}, max ${maxHandicap}`,
    points.length > 0 ? `points: ${points.join(', ')}` : 'no points',
    `lineup ${lineup}${fewest}, absent -${absentee}, vacant ${vacancy}`,
  ].join('; ');
}
