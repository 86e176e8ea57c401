import type { Level } from '@lab/entrap/engine';

export const LEVELS: readonly Level[] = ['random', 'easy', 'hard', 'expert'];
