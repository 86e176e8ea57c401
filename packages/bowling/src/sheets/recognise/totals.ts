// The rules for a table that has only its games' totals. To add one, give it a name and a reason.
import { PERFECT } from '../../rules/stats.ts';
import { numbersOf } from '../cells.ts';
import { means, meansJust, meansOnly } from '../label.ts';
import type { SeriesColumns } from '../plan.ts';
import type { Notice } from '../types.ts';
import { addsHandicap, combinations, hasHandicap, meanOf, sumOf } from './arithmetic.ts';
import { byCount, familiesOf, indexesOf, listOf, mostly } from './columns.ts';
import type { Column, Columns } from './columns.ts';
import { sortFamilies, type Families } from './families.ts';
import { couldBeGames, PLAIN_SCORE, rankAsTotal, SURE_TOTAL } from './headings.ts';
import type { Proposal, Rule } from './trial.ts';

interface TotalsRule extends Omit<Rule, 'propose'> {
  /** The columns of each series in a row. */
  find(families: Families): readonly Columns[];
}

/** These rest on a heading or on the sheet's own sums, and are tried together. */
const EVIDENCE: Record<string, TotalsRule> = {
  numbered: {
    reason: 'their headings number them as games',
    weight: 3,
    find({ said, likely, scratch }) {
      const isApart = (games: Columns): boolean => !said.flat().some((one) => games.includes(one));
      return [...said, ...likely.filter((games) => isApart(games) && sumOf(games, scratch))];
    },
  },
  listed: {
    reason: 'one cell lists several scores',
    weight: 3,
    find({ scratch }) {
      const lists = scratch.filter(
        (one) =>
          one.isScores &&
          isList(one) &&
          meansOnly(one.label, 'game', 'gameCount', 'score', 'scratch', 'series', 'marks', 'pins'),
      );
      return lists.length === 1 ? [lists] : [];
    },
  },
  addedUp: {
    reason: 'another column adds them up',
    find({ scratch }) {
      const found: Columns[] = [];
      for (const games of combinations(scratch.filter(couldBeGames)))
        if (!games.some((one) => found.flat().includes(one)) && sumOf(games, scratch))
          found.push(games);
      return found.filter(
        (games) => !found.some((other) => other !== games && addsHandicap(other, games)),
      );
    },
  },
  headedScore: {
    reason: 'the heading says that it is the score',
    weight: 2,
    find: ({ scratch }) => single(scratch, PLAIN_SCORE),
  },
};

/** These are tried only where there is no evidence. */
const GUESSES: Record<string, TotalsRule> = {
  alike: {
    reason: 'they hold scores under headings that differ only by a count',
    weight: 3,
    find: ({ likely }) => (likely.length === 1 ? likely : []),
  },
  averaged: {
    reason: 'another column is their mean',
    find: ({ scratch }) =>
      combinations(scratch.filter(couldBeGames))
        .filter((games) => meanOf(games, scratch))
        .slice(0, 1),
  },
  headedTotal: {
    reason: 'the heading could be that of a score',
    find: ({ scratch }) => single(scratch, Number.MAX_VALUE),
  },
  looks: {
    reason: 'there is no header, and they look like scores',
    find({ scratch }) {
      const scores = isHeadless(scratch) ? scratch.filter(couldBeGames) : [];
      const [first, last] = [scores.at(0)?.index ?? Infinity, scores.at(-1)?.index ?? 0];
      const isGames = ({ index, median, numbers }: Column): boolean =>
        index >= first &&
        median <= PERFECT &&
        (index <= last || numbers.some((value) => value > scores[0].median / 2));
      return [scratch.filter(isGames)];
    },
  },
};

const isList = ({ used }: Column): boolean => mostly(used, (cell) => numbersOf(cell).length > 1);
const isHeadless = (columns: Columns): boolean => columns.every(({ heading }) => heading === '');

/** A season's summary has totals too: they pass 300, or stand beside a count of games. */
function isOfManyGames({ label, numbers, used }: Column, columns: Columns): boolean {
  const over = numbers.filter((value) => value > PERFECT).length;
  if (means(label, 'score') && !means(label, 'series')) return over > 1 && 2 * over > used.length;
  return (
    3 * over > used.length || columns.some((one) => means(one.label, 'gameCount') && one.median > 1)
  );
}

/** The column that is most surely headed as one game's total, without the handicap. */
function single(columns: Columns, worstRank: number): Columns[] {
  const rank = ({ label }: Column): number => rankAsTotal(label);
  const fits = (one: Column): boolean => one.isScores || (rank(one) <= SURE_TOTAL && !one.isText);
  const all = columns.filter(
    (one) => rank(one) <= worstRank && fits(one) && !isOfManyGames(one, columns),
  );
  const scratch = all.filter((total) => !all.some((game) => hasHandicap(total, game, columns)));
  const used = scratch.filter(
    (one) => one.used.length > 0 || scratch.every((other) => other.used.length === 0),
  );
  const best = used.filter((one) => rank(one) === Math.min(...used.map(rank)));
  return best.every(({ label }) => label.template === best[0].label.template) ? [best] : [];
}

/** A column that is headed as the series, though the sample does not bear that out. */
function headedSum(games: Columns, columns: Columns): Column | undefined {
  const isHeaded = ({ label }: Column): boolean =>
    label.isKnown && meansJust(label, 'series', 'scratch', 'pins', 'score');
  const isAnothers = (sum: Column): boolean =>
    familiesOf(columns).some((family) => sumOf(family, [sum]));
  const sums = games.length > 1 || isList(games[0]) ? columns.filter(isHeaded) : [];
  return sums.find((sum) => !games.includes(sum) && !isAnothers(sum));
}

function proposalOf(found: readonly Columns[], columns: Columns, isGiven: boolean): Proposal {
  const doubts: Notice[] = [];
  const used = new Set(found.flat());
  const series = found.map((games): SeriesColumns => {
    const proven = sumOf(games, columns);
    let sum = proven?.sum ?? (isGiven || found.length > 1 ? undefined : headedSum(games, columns));
    for (const explained of [sum, proven?.handicap, meanOf(games, columns)])
      if (explained) used.add(explained);
    // Where many rows all disagree with it, it is something else, and one notice says so.
    if (sum && !proven && sum.numbers.filter((value) => value > 0).length > 2) {
      doubts.push({
        code: 'unexplained-series',
        message: `${listOf([sum])} is not the sum of these games; if some are missing, name them all with \`gameColumns\`.`,
      });
      sum = undefined;
    }
    const handicap = proven?.handicap ?? columns.find(({ label }) => meansJust(label, 'handicap'));
    const isNumbered =
      !isGiven &&
      games.every(
        ({ label }) => label.template === games[0].label.template && label.counts.length === 1,
      );
    return {
      games: indexesOf(isNumbered ? games.toSorted(byCount) : games),
      sum: sum?.index,
      handicap: handicap?.index,
    };
  });
  const isUnexplained = isHeadless(columns) && series[0].sum === undefined;
  const left = columns.filter(
    (one) => !used.has(one) && (couldBeGames(one) || (isUnexplained && one.median > 0)),
  );
  if (!isGiven && left.length > 0)
    doubts.push({
      code: 'uncounted-columns',
      message: `Not counted: ${listOf(left)}. To count other columns, use \`gameColumns\`.`,
    });
  return { format: { layout: 'totals', series }, doubts };
}

/** The rules in their two ranks, or the one for columns that the caller has named as the games. */
export function totalsRules(columns: Columns, given?: Columns): Rule[][] {
  if (given)
    return [[{ reason: 'they were chosen', propose: () => [proposalOf([given], columns, true)] }]];
  let families: Families | undefined;
  const ruleOf = (rule: TotalsRule): Rule => ({
    ...rule,
    propose(): Proposal[] {
      const found = rule
        .find((families ??= sortFamilies(columns)))
        .filter(({ length }) => length > 0);
      const isTentative = Object.values(GUESSES).includes(rule);
      return found.length > 0 ? [{ ...proposalOf(found, columns, false), isTentative }] : [];
    },
  });
  return [EVIDENCE, GUESSES].map((rank) => Object.values(rank).map(ruleOf));
}
