import { requireFile } from '../input/require-file.ts';
import { levelNamed, LEVELS } from './levels.ts';

export function requireEntry(name: string): void {
  if (!levelNamed(name)) requireFile(name, `a level (${LEVELS.join(', ')})`);
}
