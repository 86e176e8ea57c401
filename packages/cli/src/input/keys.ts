/** The answers that mean the same at every prompt for a move. */
export type Key = 'quit' | 'hint' | 'undo';

export function keyOf(answer: string): Key | undefined {
  if (answer === '?') return 'hint';
  if (/^(q|quit)$/i.test(answer)) return 'quit';
  return /^(u|undo)$/i.test(answer) ? 'undo' : undefined;
}
