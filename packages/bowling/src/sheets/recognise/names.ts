import { isAbsence } from '../cells.ts';
import { labelOf, means, meansOnly, type Meaning } from '../label.ts';
import type { Names } from '../plan.ts';
import { indexesOf, listOf, mostly, type Column } from './columns.ts';

const NAMING: Meaning[] = ['bowler', 'name', 'givenName', 'familyName'];

/** `Bowler` and `Home Player Name`, but not `Team Name` or `Player ID`. */
export function isNameHeading({ label }: Column): boolean {
  return means(label, ...NAMING) && meansOnly(label, ...NAMING, 'title');
}

/** Text under a heading that is not known to mean anything else. */
export function couldBeNames(column: Column): boolean {
  const isRemarks = mostly(
    column.cells.filter(Boolean),
    (cell) => isAbsence(cell) || (means(labelOf(cell), 'game', 'period') && /\d/.test(cell)),
  );
  return (
    column.isText && (isNameHeading(column) || (column.label.meanings.size === 0 && !isRemarks))
  );
}

/** Of several name headings, those that say most plainly that they are the bowler's. */
function plainest(columns: readonly Column[]): Column[] {
  const plainness = ({ label }: Column): number =>
    (label.strangers === 0 ? 4 : 0) +
    (means(label, 'bowler') ? 2 : 0) +
    Number(means(label, 'name')) -
    (/nick|user/.test(label.template) ? 2 : 0);
  const best = Math.max(...columns.map(plainness));
  return columns.filter((column) => plainness(column) === best);
}

/** The columns that together give a name, under headings that say so. */
function headed(columns: readonly Column[]): Column[][] {
  const texts = columns.filter(
    (column) => isNameHeading(column) && (column.isText || column.used.length === 0),
  );
  const [given, family] = (['givenName', 'familyName'] as const).map((part) =>
    texts
      .filter(
        ({ label }) =>
          means(label, part) && !(means(label, 'givenName') && means(label, 'familyName')),
      )
      .slice(0, 1),
  );
  const whole = plainest(
    texts.filter((column) => !given.includes(column) && !family.includes(column)),
  );
  const parts = [...given, ...family];
  // Beside a surname, `Name` is the given name; beside a given name, it is the surname.
  if (
    whole.length === 1 &&
    parts.length === 1 &&
    !whole[0].label.template.includes('full') &&
    whole[0].label.strangers === 0
  ) {
    return [[...given, ...whole, ...family]];
  }
  const isWholePlain = whole.some(
    ({ label }) => label.strangers === 0 && !/nick|user/.test(label.template),
  );
  return parts.length > 0 && !isWholePlain ? [parts] : whole.map((column) => [column]);
}

/** @param columns - Those of a table that hold no games. */
export function findNames(columns: readonly Column[]): { names: Names; notice?: string } {
  const from = (found: readonly Column[]): Names => ({
    from: 'columns',
    columns: indexesOf(found),
  });
  const perBall = columns.filter(
    ({ label }) => means(label, 'bowler') && label.counts.length === 2,
  );
  const others = columns.filter((column) => !perBall.includes(column));
  let candidates = headed(others);
  if (candidates.length === 0 && perBall.length > 0)
    return { names: { from: 'balls', columns: indexesOf(perBall) } };
  if (candidates.length === 0) candidates = others.filter(couldBeNames).map((column) => [column]);
  if (candidates.length === 0) {
    const ids = others.filter(
      ({ label }) => means(label, 'bowler', 'name') && meansOnly(label, ...NAMING, 'id'),
    );
    candidates = ids.map((column) => [column]);
  }
  if (candidates.length === 1) return { names: from(candidates[0]) };
  const likely =
    candidates.length > 0
      ? candidates.flat()
      : others.filter(({ isText, label }) => isText && !means(label, 'period', 'game'));
  if (likely.length === 0) return { names: from([]) };
  return {
    names: from([]),
    notice: `The games have no names. If they are in ${listOf(likely, 'or')}, say so with --name-column.`,
  };
}
