import { show } from '@lab/validate';
import { fail, readRecord } from '../errors.ts';
import { season } from '../league/season.ts';
import type { Rules, Season, Series, Week } from '../league/types.ts';
import { nameKey } from '../sheets/bowlers.ts';
import { droppedHandicaps } from './doubts.ts';
import type { League, LeagueProblem, Place, WeeklySheet } from './types.ts';

const NO_POINTS = { gamePoints: 0, seriesPoints: 0, bowlerPoints: 0 };

const keyOf = (week?: string, team?: string | null, opponent?: string | null): string =>
  `${week}\n${team}\n${opponent}`;

/** The weeks up to the one that is named, by its name or by the one number in its name. */
function weeksThrough({ weeks }: League, last: string | undefined): Set<string> {
  if (last === undefined) return new Set(weeks);
  const named = weeks.findIndex((week) => nameKey(week) === nameKey(last));
  const at =
    named >= 0 ? named : weeks.findIndex((week) => /^\D*0*(\d+)\D*$/.exec(week)?.[1] === last);
  if (at >= 0) return new Set(weeks.slice(0, at + 1));
  const span =
    weeks.length > 0
      ? `The weeks go from ${show(weeks[0])} to ${show(weeks.at(-1))}.`
      : 'The sheet has none.';
  return fail('invalid-options', `There is no week ${show(last)}. ${span}`);
}

/** A match's problems, each at the first row of its team. */
function placed({ series, places }: League, problems: Season['problems']): LeagueProblem[] {
  const firsts = new Map<string, Place>();
  const isFirst = ({ week, team, opponent }: Series): boolean =>
    !firsts.has(keyOf(week, team, opponent));
  if (problems.length > 0)
    series.forEach(
      (one, at) => isFirst(one) && firsts.set(keyOf(one.week, one.team, one.opponent), places[at]),
    );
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
 * @throws `invalid-options` for rules that make no sense, or a week that the league does not have.
 */
export function weeklySheet(league: League, rules: Rules = {}, week?: string): WeeklySheet {
  readRecord('league', league, [
    'series',
    'places',
    'weeks',
    'isPaired',
    'accounts',
    'problems',
    'notices',
  ]);
  const weeks = weeksThrough(league, week);
  // Rules that make no sense are refused even where they would not be used.
  season([], rules);
  const played = league.series.filter((series) => weeks.has(series.week));
  const result = season(played, league.isPaired ? rules : { ...rules, ...NO_POINTS });
  const typos = league.problems.filter(
    (problem) => problem.week === undefined || weeks.has(problem.week),
  );
  return {
    ...result,
    weeks: typos.length > 0 ? marked(result.weeks, typos) : result.weeks,
    problems: [...typos, ...placed(league, result.problems)],
    notices: [
      ...league.notices,
      ...(rules.handicap ? [] : droppedHandicaps(played)),
      ...result.notices,
    ],
  };
}

/** A season's rules in one line: `90% of 220; points: game 1, series 1; lineup 4, absent -10, vacant 120`. */
export function rulesInWords({ rules, teams }: Pick<Season, 'rules' | 'teams'>): string {
  const { handicap, maxHandicap, lineup, absentee, vacancy } = rules;
  const given = teams.some(({ pinfall, total }) => total > pinfall)
    ? "Sheet's handicaps"
    : 'Scratch';
  const basis = handicap ? `${handicap.percent}% of ${handicap.basis}` : given;
  const kinds = { game: rules.gamePoints, series: rules.seriesPoints, bowler: rules.bowlerPoints };
  const points = Object.entries(kinds).flatMap(([kind, amount]) =>
    amount > 0 ? [`${kind} ${amount}`] : [],
  );
  return [
    maxHandicap === undefined ? basis : `${basis}, max ${maxHandicap}`,
    points.length > 0 ? `points: ${points.join(', ')}` : 'no points',
    `lineup ${lineup}, absent -${absentee}, vacant ${vacancy}`,
  ].join('; ');
}
