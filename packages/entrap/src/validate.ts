import { fail } from './errors.ts';

/** Any value as short text for a message. Never throws. */
export function show(value: unknown): string {
  if (typeof value === 'bigint') return `${String(value)}n`;
  if (typeof value === 'function') return 'a function';
  try {
    const text = /string|object/.test(typeof value) ? JSON.stringify(value) : String(value);
    return text.length > 40 ? `${text.slice(0, 40)}...` : text;
  } catch {
    return 'an object';
  }
}

export function isWhole(value: unknown, min: number, max: number): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === '[object Object]';
}

export function unknownKey(record: Record<string, unknown>, keys: string[]): string | undefined {
  return Object.keys(record).find((key) => !keys.includes(key) && record[key] !== undefined);
}

export function reject(name: string, value: unknown, wanted: string): never {
  fail('invalid-options', `${name} must be ${wanted}, not ${show(value)}.`);
}

export function readRecord(name: string, value: unknown, keys: string[]): Record<string, unknown> {
  if (!isRecord(value)) reject(name, value, 'an object');
  const key = unknownKey(value, keys);
  return key === undefined ? value : reject(`A key of ${name}`, key, `one of ${keys.join(', ')}`);
}

export function readWhole(name: string, value: unknown, min: number, max: number): number {
  if (isWhole(value, min, max)) return value || 0; // JSON has no -0
  const range = max === Infinity ? `of ${min} or more` : `from ${min} to ${max}`;
  return reject(name, value, `a whole number ${range}`);
}

export function readList(name: string, value: unknown): unknown[] {
  return Array.isArray(value) ? Array.from<unknown>(value) : reject(name, value, 'an array');
}

/** One of `choices`; the first when `value` is absent. */
export function readChoice<T>(name: string, value: unknown, choices: readonly T[]): T {
  if (value === undefined) return choices[0];
  const choice = choices.find((candidate) => candidate === value);
  return choice ?? reject(name, value, choices.map(show).join(' or '));
}

/** A whole number below `count`, from one call of the caller's `random`. */
export function draw(random: () => number, count: number): number {
  if (typeof random !== 'function') reject('random', random, 'a function');
  const value: unknown = random();
  if (typeof value === 'number' && value >= 0 && value < 1) return Math.floor(value * count);
  return reject('The result of random()', value, 'at least 0 and below 1');
}
