// Each gives stored data back with a type, or throws. Games and moves are checked by their libraries.

export function damaged(): never {
  throw new TypeError('The data is not of the shape that was stored.');
}

export function fieldsOf(data: unknown): Record<string, unknown> {
  return typeof data === 'object' && data !== null ? { ...data } : damaged();
}

export function textOf(data: unknown): string {
  return typeof data === 'string' ? data : damaged();
}

export function oneOf<Choice>(data: unknown, choices: readonly Choice[]): Choice {
  return choices.includes(data as Choice) ? (data as Choice) : damaged();
}

export function listOf<Item>(data: unknown, read: (item: unknown) => Item): Item[] {
  return Array.isArray(data) ? data.map(read) : damaged();
}
