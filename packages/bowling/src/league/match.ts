// Who counts in a game, and who takes its points.
import { handicapFor } from './rules.ts';
import type { FullRules, Series } from './types.ts';

/** A listed bowler, with the night's average and handicap. */
export interface Starter {
  readonly series: Series;
  readonly average: number | null;
  readonly handicap: number;
}

/** What one place in the lineup counts for in one game. */
export interface Place {
  readonly pins: number;
  readonly average: number;
  readonly handicap: number;
}

/** For each game that was played, its places. */
export type Card = readonly (readonly Place[])[];

export const pinsOf = (places: readonly Place[]): number =>
  places.reduce((sum, { pins }) => sum + pins, 0);
export const totalOf = (places: readonly Place[]): number =>
  places.reduce((sum, { pins, handicap }) => sum + pins + handicap, 0);

const absentPins = (average: number, rules: FullRules): number =>
  Math.max(average - rules.absentee, 0);

/** Everyone with a score; then, while places are left, the absent, and last the vacancies. */
export function placesIn(game: number, starters: readonly Starter[], rules: FullRules): Place[] {
  const { lineup, vacancy } = rules;
  const vacant = (): Place => ({
    pins: vacancy,
    average: vacancy,
    handicap: handicapFor(rules, vacancy),
  });
  let free = starters.reduce(
    (left, { series }) => left - Number((series.games[game] ?? null) !== null),
    lineup,
  );
  const places: Place[] = [];
  for (const { series, average, handicap } of starters) {
    const score = series.games[game] ?? null;
    if (score !== null)
      places.push({
        pins: typeof score === 'number' ? score : score.blind,
        average: average ?? vacancy,
        handicap,
      });
    else if (free-- > 0)
      places.push(
        average === null ? vacant() : { pins: absentPins(average, rules), average, handicap },
      );
  }
  while (places.length < lineup) places.push(vacant());
  return places;
}

/** What a team plays when it has nobody to play: itself, with everyone absent. */
function shadowOf(card: Card, rules: FullRules): Card {
  return card.map((places) =>
    places.map((place) => ({ ...place, pins: absentPins(place.average, rules) })),
  );
}

export function pointsOnOffer(games: number, rules: FullRules): number {
  return games * (rules.gamePoints + rules.lineup * rules.bowlerPoints) + rules.seriesPoints;
}

/** The points that `card` takes from a rival's, or else from its shadow. */
export function pointsFor(card: Card, rival: Card | undefined, rules: FullRules): number {
  const other = rival ?? shadowOf(card, rules);
  // A tie splits the points, but to equal the shadow is to win.
  const share = (lead: number): number => (lead === 0 && rival ? 0.5 : Number(lead >= 0));
  let points = 0;
  let seriesLead = 0;
  card.forEach((places, game) => {
    const lead = totalOf(places) - totalOf(other[game]);
    seriesLead += lead;
    points += rules.gamePoints * share(lead);
    for (let at = 0; rules.bowlerPoints > 0 && at < rules.lineup; at++)
      points += rules.bowlerPoints * share(totalOf([places[at]]) - totalOf([other[game][at]]));
  });
  return points + rules.seriesPoints * share(seriesLead);
}
