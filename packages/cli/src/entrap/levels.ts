import type { Level } from '@lab/entrap/engine';

export const LEVELS: readonly Level[] = ['random', 'easy', 'hard', 'expert'];

/** How long a module or a program may think about one move, by default. */
export const BOT_SECONDS = 5;

export function levelNamed(name: string): Level | undefined {
  return LEVELS.find((level) => level === name.toLowerCase());
}
