import { isRecord, isWhole, show, unknownKey } from './values.ts';

/** Each reader gives its value back with a type, or rejects it under `name`. */
export interface Readers {
  readonly reject: (name: string, value: unknown, wanted: string) => never;
  readonly readRecord: (name: string, value: unknown, keys: string[]) => Record<string, unknown>;
  readonly readWhole: (name: string, value: unknown, min: number, max: number) => number;
  /** The caller's own array, which may have holes and any length. */
  readonly readList: (name: string, value: unknown) => readonly unknown[];
  /** A new array of what `read` makes of each item. A hole is read as `undefined`. */
  readonly readEach: <T>(
    name: string,
    value: unknown,
    read: (item: unknown, index: number) => T,
  ) => T[];
  /** One of `choices`; the first when `value` is absent. */
  readonly readChoice: <T>(name: string, value: unknown, choices: readonly T[]) => T;
  /** One number in [0, 1) from the caller's `random`. */
  readonly readChance: (random: () => number) => number;
}

/** The readers of one library, which throw that library's own error through `fail`. */
export function readersFor(fail: (code: 'invalid-options', message: string) => never): Readers {
  const reject: Readers['reject'] = (name, value, wanted) =>
    fail('invalid-options', `${name} must be ${wanted}, not ${show(value)}.`);
  const readList: Readers['readList'] = (name, value) =>
    Array.isArray(value) ? (value as unknown[]) : reject(name, value, 'an array');

  return {
    reject,
    readList,
    readEach: (name, value, read) => Array.from(readList(name, value), read),
    readRecord(name, value, keys): Record<string, unknown> {
      if (!isRecord(value)) reject(name, value, 'an object');
      const key = unknownKey(value, keys);
      return key === undefined
        ? value
        : reject(`A key of ${name}`, key, `one of ${keys.join(', ')}`);
    },
    readWhole(name, value, min, max): number {
      if (isWhole(value, min, max)) return value || 0; // JSON has no -0
      const range = max === Infinity ? `of ${min} or more` : `from ${min} to ${max}`;
      return reject(name, value, `a whole number ${range}`);
    },
    readChoice<T>(name: string, value: unknown, choices: readonly T[]): T {
      if (value === undefined) return choices[0];
      const choice = choices.find((candidate) => candidate === value);
      return choice ?? reject(name, value, choices.map(show).join(' or '));
    },
    readChance(random): number {
      if (typeof random !== 'function') reject('random', random, 'a function');
      const value: unknown = random();
      if (typeof value === 'number' && value >= 0 && value < 1) return value;
      return reject('The result of random()', value, 'at least 0 and below 1');
    },
  };
}
