// Tells typos in some rows from a wrong reading of them all, which gets one refusal and no standings.
import type { LeagueProblem } from './types.ts';

/** Past this many faults, and this share of the series, the reading is what is wrong. */
const [MOST_FAULTS, MOST_FAULTY] = [20, 1 / 3];

export function misreadingOf(
  problems: readonly LeagueProblem[],
  series: number,
): LeagueProblem | undefined {
  const faults = problems.filter(({ week, code }) => week !== undefined || code === 'invalid-row');
  // A crowded match is told once, but is wrong for each of its teams.
  const faulty = faults.reduce((sum, { teams }) => sum + (teams?.length ?? 1), 0);
  if (faults.length <= MOST_FAULTS || faulty <= MOST_FAULTY * series) return undefined;
  const [{ file, sheet, line, message: first }] = faults;
  const advice = 'If a column was missed or taken wrongly, name it or turn it off with `columns`.';
  const message = `The rows do not make matches: ${faults.length} fail. On line ${line}: ${first} ${advice}`;
  return { file, sheet, line: null, code: 'unknown-layout', message };
}
