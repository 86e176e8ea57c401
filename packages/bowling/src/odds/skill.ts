import { readList, readRecord, reject } from '../rules/errors.ts';
import { PINS, type Lane } from '../rules/lane.ts';

/** How likely a bowler is to take each number of pins. Each list of chances sums to 1. */
export interface Skill {
  /** `firstBall[pins]`, from 0 to 10, at a new rack. */
  readonly firstBall: readonly number[];
  /**
   * `secondBall[standing][pins]`, at what the first ball left: `standing` is from 0 to 10, and
   * `pins` from 0 to `standing`. No ball faces an empty rack, so `secondBall[0]` is just `[1]`.
   */
  readonly secondBall: readonly (readonly number[])[];
}

/** Leaves room for rounding, but not for a chance that was left out. */
const TOLERANCE = 1e-9;

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** The list that applies to the ball on `lane`, from a skill or a tally of the same shape. */
export function rowFor<Row>(
  { firstBall, secondBall }: { readonly firstBall: Row; readonly secondBall: readonly Row[] },
  { fresh, standing }: Lane,
): Row {
  return fresh ? firstBall : secondBall[standing];
}

function readRow(name: string, value: unknown, last: number): unknown[] {
  const row = readList(name, value);
  if (row.length !== last + 1) reject(`The length of ${name}`, row.length, String(last + 1));
  return [...row];
}

function readChances(name: string, value: unknown, standing: number): number[] {
  const chances = readRow(name, value, standing).map((chance, pins) =>
    typeof chance === 'number' && chance >= 0
      ? chance
      : reject(`${name}[${pins}]`, chance, 'a chance from 0 to 1'),
  );
  if (Math.abs(sum(chances) - 1) > TOLERANCE) reject(`The sum of ${name}`, sum(chances), '1');
  return chances;
}

export function readSkill(name: string, value: unknown): Skill {
  const { firstBall, secondBall } = readRecord(name, value, ['firstBall', 'secondBall']);
  return {
    firstBall: readChances(`${name}.firstBall`, firstBall, PINS),
    secondBall: readRow(`${name}.secondBall`, secondBall, PINS).map((row, standing) =>
      readChances(`${name}.secondBall[${standing}]`, row, standing),
    ),
  };
}
