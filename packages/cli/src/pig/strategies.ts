import { holdAt, PigError, type Strategy, type Variant } from '@lab/pig';
import type { Solution } from '@lab/pig/solver';
import { defaultExportOf, exists } from '../programs/modules.ts';
import { Failure, Status } from '../terminal/failure.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { quote } from '../terminal/text.ts';

export interface RuleFlags {
  readonly goal: number;
  readonly variant: Variant;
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

async function importStrategy(path: string): Promise<Strategy> {
  const exported = await defaultExportOf(path);
  if (typeof exported === 'function') return exported as Strategy;
  throw new Failure(
    `${path}: Its default export must be a function that answers "roll" or "hold".`,
  );
}

export function isBuiltIn(name: string): boolean {
  return /^(hold\d{1,15}|optimal)$/i.test(name);
}

export function requireStrategy(name: string): void {
  if (isBuiltIn(name) || exists(name)) return;
  const wanted = 'Give one like hold20, or optimal, or the path of a JavaScript module.';
  throw new Failure(`${quote(name)} is neither a strategy nor a file. ${wanted}`, Status.usage);
}

export async function loadStrategy(
  name: string,
  solution: () => Promise<Solution>,
): Promise<Strategy> {
  requireStrategy(name);
  if (!isBuiltIn(name)) return importStrategy(name);
  return name.toLowerCase() === 'optimal'
    ? (await solution()).strategy
    : holdAt(Number(name.slice('hold'.length)));
}

/** Runs `task`, and if a strategy fails in it, says which. */
export function blaming<T>(culprit: () => string, task: () => T): T {
  try {
    return task();
  } catch (error) {
    const isStrategy =
      error instanceof PigError && ['invalid-strategy', 'wrong-game'].includes(error.code);
    throw isStrategy ? new Failure(`${culprit()}: ${error.message}`) : error;
  }
}
