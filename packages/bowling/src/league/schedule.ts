// Who meets whom, and on which lanes.
import { show } from '@lab/validate';
import { fail, readEach, readRecord, readWhole, reject } from '../rules/errors.ts';
import { nameKey } from '../sheets/bowlers.ts';

/** Where one team bowls in one week. Lanes 1 and 2 meet, as do 3 and 4. */
export interface Slot {
  /** From 1. */
  readonly week: number;
  /** `null` for a bye. */
  readonly lane: number | null;
  readonly team: string;
}

interface Team {
  readonly name: string;
  /** How often it has been on each pair of lanes. */
  readonly visits: number[];
  /** The pair that it was on last, and for how many weeks running. */
  stay: { readonly pair: number; readonly weeks: number };
  /** Its weeks on an odd lane, less those on an even one. */
  lean: number;
}
type Match = readonly [Team, Team];

const MOST_TEAMS = 400;
const MOST_WEEKS = 200;

function readTeams(teams: readonly string[]): string[] {
  const seen = new Set<string>();
  const names = readEach('teams', teams, (team) => {
    if (typeof team !== 'string' || nameKey(team) === '') return reject('A team', team, 'a name');
    if (nameKey(team) === 'bye')
      fail('invalid-options', `Leave out ${show(team)}: the odd team out gets a bye anyway.`);
    if (seen.has(nameKey(team))) fail('invalid-options', `The team ${show(team)} is there twice.`);
    seen.add(nameKey(team));
    return team.trim();
  });
  readWhole('The number of teams', names.length, 2, MOST_TEAMS);
  return names;
}

/** The circle method: the teams face each other across a ring, which turns a place each week. */
function roundOf(teams: readonly Team[], turn: number): { matches: Match[]; bye?: Team } {
  const size = teams.length - 1 + (teams.length % 2);
  const at = (place: number): Team => teams[(turn + size + place) % size];
  const matches = Array.from({ length: (size - 1) / 2 }, (_, n): Match => [at(n + 1), at(-n - 1)]);
  // One team faces nobody on the ring. It meets the team that stands outside, if there is one.
  return size < teams.length
    ? { matches: [[at(0), teams[size]], ...matches] }
    : { matches, bye: at(0) };
}

/** Swaps matches between pairs of lanes, for as long as that takes teams where they have been less. */
function spread(matches: Match[]): void {
  // Squares make one long stay, or one much-used pair, worse than several slight ones.
  const wear = ({ visits, stay }: Team, pair: number): number =>
    visits[pair] + (pair === stay.pair ? stay.weeks ** 2 : 0);
  const cost = (match: number, pair: number): number =>
    wear(matches[match][0], pair) ** 2 + wear(matches[match][1], pair) ** 2;
  for (let isSettled = false; !isSettled;) {
    isSettled = true;
    for (let a = 0; a < matches.length; a++)
      for (let b = 0; b < a; b++)
        if (cost(a, b) + cost(b, a) < cost(a, a) + cost(b, b)) {
          [matches[a], matches[b]] = [matches[b], matches[a]];
          isSettled = false;
        }
  }
}

/**
 * A round robin, week by week and lane by lane. Every pair of teams meets once before any meets
 * again, an odd team out has a bye, and teams move across the pairs of lanes. More weeks never
 * change the earlier ones.
 * @param options - `weeks` is by default as many as it takes for all to meet once.
 * @throws `invalid-options` unless there are 2 to 400 different names, and 1 to 200 weeks.
 */
export function schedule(
  teams: readonly string[],
  options: { readonly weeks?: number | undefined } = {},
): Slot[] {
  const names = readTeams(teams);
  const { weeks = Math.min(names.length - 1 + (names.length % 2), MOST_WEEKS) } = readRecord(
    'options',
    options,
    ['weeks'],
  );
  const all = names.map((name): Team => ({
    name,
    visits: names.map(() => 0),
    stay: { pair: 0, weeks: 0 },
    lean: 0,
  }));
  return Array.from({ length: readWhole('weeks', weeks, 1, MOST_WEEKS) }, (_, turn) => {
    const { matches, bye } = roundOf(all, turn);
    spread(matches);
    const slots = matches.flatMap((match, pair) =>
      match
        .toSorted((a, b) => a.lean - b.lean)
        .map((team, side): Slot => {
          team.visits[pair]++;
          team.stay = { pair, weeks: pair === team.stay.pair ? team.stay.weeks + 1 : 1 };
          team.lean += side === 0 ? 1 : -1;
          return { week: turn + 1, lane: 2 * pair + side + 1, team: team.name };
        }),
    );
    return bye ? [...slots, { week: turn + 1, lane: null, team: bye.name }] : slots;
  }).flat();
}
