const SHOWN = 40;

/** Cuts what could not be shown anyway, so that a huge value costs no more than a small one. */
function shorten(_: string, value: unknown): unknown {
  return Array.isArray(value) || typeof value === 'string' ? value.slice(0, SHOWN) : value;
}

/** Any value as short text for a message. Never throws. */
export function show(value: unknown): string {
  if (typeof value === 'bigint') return `${String(value)}n`;
  if (typeof value === 'function') return 'a function';
  try {
    const text = /string|object/.test(typeof value)
      ? JSON.stringify(value, shorten)
      : String(value);
    return text.length > SHOWN ? `${text.slice(0, SHOWN)}...` : text;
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

/** Whether it is a collection that can be gone through. Text is none. */
export function isIterable(value: unknown): boolean {
  return typeof value === 'object' && value !== null && Symbol.iterator in value;
}
