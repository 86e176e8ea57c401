// How a law is run, and what it looks at.
import { readSheet } from '@lab/bowling/sheets';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

const RUNS = Number(process.env.RUNS ?? 200);

/** Tests `check` on generated cases. One whose sheets are long takes a `share` of the runs. */
export function law(title, cases, check, share = 1) {
  test(title, () =>
    fc.assert(
      fc.property(cases, (sheet) => void check(sheet)),
      { numRuns: Math.ceil(RUNS * share) },
    ),
  );
}

export function outcomeOf(given) {
  const readings = [...given];
  const of = (kind) => readings.filter((reading) => reading.kind === kind);
  return {
    readings,
    games: of('game')
      .map(({ name, total }) => `${name} ${total}`)
      .sort(),
    problems: of('problem').map(({ line, code }) => `${line} ${code}`),
    skipped: of('skipped'),
    notices: of('table')
      .flatMap(({ notice }) => notice ?? [])
      .join(' '),
  };
}

/** Expects a sheet to give its games, and no problem. */
export function expectGames({ rows, games, options = {} }) {
  const outcome = outcomeOf(readSheet(rows, options));
  expect({ games: outcome.games, problems: outcome.problems }).toEqual({ games, problems: [] });
  return outcome;
}
