// Who counts in a game, and who takes its points.
import { handicapFor } from './rules.ts';
import { hasBowled } from './nights.ts';
import type { FullRules, Series } from './types.ts';

/** A listed bowler, with the night's average and handicap. */
export interface Starter {
  readonly series: Series;
  readonly average: number | null;
  readonly handicap: number;
}

/** What one place in the lineup counts for in one game. */
export interface LineupSpot {
  readonly pins: number;
  readonly average: number;
  readonly handicap: number;
}

/** A team in one game. */
export interface TeamGame {
  readonly places: readonly LineupSpot[];
  /** Whether too few bowled, so that the places count for nothing. */
  readonly isForfeit: boolean;
}

/** A team in each game that was played. */
export type Card = readonly TeamGame[];

export const pinsOf = ({ places, isForfeit }: TeamGame): number =>
  isForfeit ? 0 : places.reduce((sum, { pins }) => sum + pins, 0);
export const totalOf = ({ places, isForfeit }: TeamGame): number =>
  isForfeit ? 0 : places.reduce((sum, { pins, handicap }) => sum + pins + handicap, 0);

/** A starter's handicap in a game for which they have a score. */
export function handicapIn(game: number, starter: Starter, rules: FullRules): number {
  const { games, handicap = 0, oddPins = 0 } = starter.series;
  const isOdd = oddPins > 0 && games.slice(0, game).filter((one) => one !== null).length < oddPins;
  return isOdd && !rules.handicap ? handicapFor(rules, 0, handicap + 1) : starter.handicap;
}

const absentPins = (average: number, rules: FullRules): number =>
  Math.max(average - rules.absentee, 0);

/** Everyone with a score; then, while places are left, the absent, and last the vacancies. */
function placesIn(game: number, starters: readonly Starter[], rules: FullRules): LineupSpot[] {
  const { lineup, vacancy } = rules;
  const vacant = (): LineupSpot => ({
    pins: vacancy,
    average: vacancy,
    handicap: handicapFor(rules, vacancy),
  });
  let free = starters.reduce(
    (left, { series }) => left - Number((series.games[game] ?? null) !== null),
    lineup,
  );
  const places: LineupSpot[] = [];
  for (const starter of starters) {
    const { series, average, handicap } = starter;
    const score = series.games[game] ?? null;
    if (score !== null)
      places.push({
        pins: typeof score === 'number' ? score : score.blind,
        average: average ?? vacancy,
        handicap: handicapIn(game, starter, rules),
      });
    else if (free-- > 0)
      places.push(
        average === null ? vacant() : { pins: absentPins(average, rules), average, handicap },
      );
  }
  while (places.length < lineup) places.push(vacant());
  return places;
}

export function cardOf(
  games: readonly number[],
  starters: readonly Starter[],
  rules: FullRules,
): Card {
  // Even with no legal lineup, a team of whom nobody came has forfeited.
  const fewest = starters.some(({ series }) => hasBowled(series)) ? rules.legal : 1;
  return games.map((game) => {
    let bowling = 0;
    for (const { series } of starters) if (typeof series.games[game] === 'number') bowling++;
    return { places: placesIn(game, starters, rules), isForfeit: bowling < fewest };
  });
}

/** What a team plays when it has nobody to play: itself, with everyone absent. */
function shadowOf({ places }: TeamGame, rules: FullRules): TeamGame {
  return {
    places: places.map((place) => ({ ...place, pins: absentPins(place.average, rules) })),
    isForfeit: false,
  };
}

const isForfeited = (card: Card): boolean => card.every(({ isForfeit }) => isForfeit);

/** A tie splits the points, but to equal the shadow is to win. */
const shareOf = (lead: number, isShadow: boolean): number =>
  lead === 0 && !isShadow ? 0.5 : Number(lead >= 0);

export function pointsOnOffer(games: number, rules: FullRules): number {
  return games * (rules.gamePoints + rules.lineup * rules.bowlerPoints) + rules.seriesPoints;
}

/** The points that `card` takes from a rival's, or from its shadow where the rival has no game. */
export function pointsFor(card: Card, rival: Card | undefined, rules: FullRules): number {
  if (isForfeited(card)) return 0;
  let points = 0;
  let seriesLead = 0;
  let hasShadow = false;
  for (const [game, own] of card.entries()) {
    const met = rival?.[game];
    // A game that both teams forfeit is no part of the series between them.
    if (own.isForfeit && met?.isForfeit && rival && !isForfeited(rival)) continue;
    const other = met && !met.isForfeit ? met : shadowOf(own, rules);
    const isShadow = other !== met;
    const lead = totalOf(own) - totalOf(other);
    seriesLead += lead;
    hasShadow ||= isShadow;
    if (own.isForfeit) continue;
    points += rules.gamePoints * shareOf(lead, isShadow);
    for (let at = 0; rules.bowlerPoints > 0 && at < rules.lineup; at++) {
      const [ours, theirs] = [own.places[at], other.places[at]];
      const gap = ours.pins + ours.handicap - theirs.pins - theirs.handicap;
      points += rules.bowlerPoints * shareOf(gap, isShadow);
    }
  }
  return points + rules.seriesPoints * shareOf(seriesLead, hasShadow);
}
