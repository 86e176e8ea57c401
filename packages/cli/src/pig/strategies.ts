import { holdAt, type Strategy, type Variant, type WinBy } from '@lab/pig';
import type { Solution } from '@lab/pig/solver';
import { requireFile } from '../input/require-file.ts';
import type { Terminal } from '../terminal/terminal.ts';

export interface RuleFlags {
  readonly goal: number;
  readonly variant: Variant;
  readonly winBy?: WinBy;
}

/** Gives the game's solution, which it loads and works out only when first asked. */
export function lazySolution(
  terminal: Terminal,
  { goal, variant }: RuleFlags,
): () => Promise<Solution> {
  let solution: Solution | undefined;
  return async () => {
    const { solve } = await import('@lab/pig/solver');
    return (solution ??= terminal.work('Solving', (onProgress) =>
      solve({ goal, variant, onProgress }),
    ));
  };
}

export function isBuiltIn(name: string): boolean {
  return /^(hold\d{1,15}|optimal)$/i.test(name);
}

export function requireStrategy(name: string): void {
  if (!isBuiltIn(name)) requireFile(name, 'a strategy like hold20 or optimal');
}

export async function builtInStrategy(
  name: string,
  solution: () => Promise<Solution>,
): Promise<Strategy> {
  return name.toLowerCase() === 'optimal'
    ? (await solution()).strategy
    : holdAt(Number(name.slice('hold'.length)));
}
