import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { schedule } from '../../src/league/index.ts';

const named = (size) => Array.from({ length: size }, (_, at) => `T${at}`);
const seasons = fc.record({
  teams: fc.integer({ min: 2, max: 33 }).map(named),
  weeks: fc.integer({ min: 1, max: 70 }),
});
const gap = (counts) => Math.max(...counts) - Math.min(...counts);
const weeksOf = (slots) =>
  Array.from({ length: slots.at(-1).week }, (_, at) => slots.filter(({ week }) => week === at + 1));
const pairsOf = (slots, team) =>
  slots.filter((slot) => slot.team === team && slot.lane).map(({ lane }) => Math.ceil(lane / 2));
const law = (check) =>
  fc.assert(
    fc.property(seasons, ({ teams, weeks }) => check(schedule(teams, { weeks }), teams, weeks)),
    { numRuns: 60 },
  );

test('each week has every team once, on lanes from 1, and only an odd team out has a bye', () => {
  law((slots, teams, weeks) => {
    expect(slots).toHaveLength(teams.length * weeks);
    const lanes = teams.map((_, at) => (at % 2 === 0 && at === teams.length - 1 ? null : at + 1));
    for (const night of weeksOf(slots)) {
      expect(night.map(({ team }) => team).sort()).toEqual(teams.toSorted());
      expect(night.map(({ lane }) => lane)).toEqual(lanes);
    }
  });
});

test('every pair meets once before any meets again, and so it is with byes', () => {
  law((slots, teams) => {
    const all = teams.length % 2 === 1 ? [...teams, 'bye'] : teams;
    const met = new Map(all.flatMap((a) => all.filter((b) => a < b).map((b) => [`${a},${b}`, 0])));
    for (const night of weeksOf(slots)) {
      for (let at = 0; at < night.length; at += 2) {
        const pair = [night[at].team, night[at + 1]?.team ?? 'bye'].sort().join();
        met.set(pair, met.get(pair) + 1);
      }
      expect(gap([...met.values()])).toBeLessThanOrEqual(1);
    }
  });
});

test('teams move across the pairs of lanes', () => {
  law((slots, teams) => {
    const houses = Math.floor(teams.length / 2);
    for (const team of teams) {
      const pairs = pairsOf(slots, team);
      const visits = Array.from(
        { length: houses },
        (_, at) => pairs.filter((p) => p === at + 1).length,
      );
      expect(Math.max(...visits)).toBeLessThanOrEqual(Math.ceil(pairs.length / houses) + 2);
      if (pairs.length >= 3 * houses) expect(visits).not.toContain(0);
      // With two pairs of lanes, one team of each match has to stay.
      if (houses > 2) expect(`,${pairs.join()},`).not.toMatch(/(,\d+)\1\1,/);
    }
  });
});

test('more weeks leave the earlier ones as they were', () => {
  law((slots, teams, weeks) => {
    expect(schedule(teams, { weeks: weeks + 3 }).slice(0, slots.length)).toEqual(slots);
  });
});

test('by default it runs until all have met', () => {
  expect([4, 5].map((size) => schedule(named(size)).at(-1).week)).toEqual([3, 5]);
});

test.each([
  [['Owls'], {}, 'The number of teams'],
  [named(401), {}, '2 to 400'],
  [['Owls', ' OWLS'], {}, 'there twice'],
  [['Owls', ' '], {}, 'a name'],
  [['Owls', 'Cats', 'Bye'], {}, 'Leave out "Bye"'],
  ['Owls,Cats', {}, 'an array'],
  [named(2), { weeks: 0 }, 'weeks'],
  [named(2), { week: 3 }, '"week"'],
])('bad input %# is refused', (teams, options, cause) => {
  expect(() => schedule(teams, options)).toThrow(
    expect.objectContaining({ code: 'invalid-options', message: expect.stringContaining(cause) }),
  );
});
