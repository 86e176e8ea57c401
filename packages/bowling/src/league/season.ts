import { fail } from '../rules/errors.ts';
import { withAliases } from './aliases.ts';
import { nearBowlers } from './doubts.ts';
import { Ledger } from './ledger.ts';
import { isBowled, nightsOf, postponedIn, usualLineup } from './nights.ts';
import { readRules, readSeries } from './rules.ts';
import { rulingsIn, waitingFor } from './rulings.ts';
import type { Rules, Season, Series, Week } from './types.ts';

/**
 * The season as it stood when only some of its weeks had come. The rules may name the others.
 * @param all - Series that were checked, under their right names.
 */
export function seasonThrough(
  all: readonly Series[],
  given: Rules,
  hasCome: (week: string) => boolean,
): Season {
  const nights = nightsOf(all);
  const listed = [...nights].filter(([week]) => hasCome(week));
  const bowled = new Map(listed.filter(([, night]) => isBowled(night)));
  const rules = readRules(given, () => usualLineup(bowled.values()));
  if (rules.legal > rules.lineup && bowled.size > 0)
    fail(
      'invalid-options',
      `A legal lineup of ${rules.legal} is more than the lineup of ${rules.lineup}.`,
    );
  const rulings = rulingsIn(nights, rules);
  const names = listed.map(([week]) => week);
  const end = names.findLastIndex((week) => bowled.has(week)) + 1;
  const start = names.slice(0, end).findIndex((week) => week === rulings.fromWeek);
  const counted = new Set(names.slice(Math.max(start, 0), end));
  const ledger = new Ledger(rules);
  const weeks: Week[] = [];
  for (const [at, [week, night]] of listed.entries()) {
    if (at === start) ledger.restart();
    if (bowled.has(week)) weeks.push(ledger.play(week, night));
  }
  const adjustments = rulings.adjustments.filter(({ week }) => counted.has(week));
  for (const adjustment of adjustments) ledger.adjust(adjustment);
  const doubts = [
    ...ledger.members.doubts,
    ...nearBowlers(ledger.members.oneTimers(), bowled),
    ...waitingFor(names.slice(end), rulings),
  ];
  return {
    teams: ledger.standings(),
    bowlers: ledger.members.list(),
    weeks,
    adjustments,
    postponed: listed.slice(Math.max(start, 0)).flatMap(([, night]) => postponedIn(night)),
    countedFrom: start < 0 ? null : names[start],
    highs: { teams: ledger.highs.teams.highs, bowlers: ledger.highs.bowlers.highs },
    rules,
    problems: ledger.problems,
    doubts,
    notices: doubts.map(({ message }) => message),
  };
}

/**
 * A league's standings, bowlers and matches. Weeks go in the order in which they first appear, and
 * a team's series in a match are its lineup, in order. A week in which nobody bowled is left out.
 * @throws `invalid-options` for rules that make no sense or name a team or a week that is not there,
 * or a series of the wrong shape. A match that breaks the rules is among the `problems` instead.
 */
export function season(series: Iterable<Series>, rules: Rules = {}): Season {
  const all = readSeries(series);
  return seasonThrough(withAliases(all, readRules(rules, () => 1).aliases), rules, () => true);
}
