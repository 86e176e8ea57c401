import { means, meansJust, meansOnly, NAMING } from '../label.ts';
import type { Names } from '../plan.ts';
import type { Notice } from '../types.ts';
import { indexesOf, listOf, singly, type Column, type Columns } from './columns.ts';
import { couldBeNames, isNameHeading } from './headings.ts';

const isNickname = ({ label }: Column): boolean => /nick|user/.test(label.template);

/** Of several name headings, those that say most plainly that they are the bowler's. */
function plainest(columns: Columns): Column[] {
  const plainness = (column: Column): number =>
    (column.label.isKnown ? 4 : 0) +
    (means(column.label, 'bowler') ? 2 : 0) +
    Number(means(column.label, 'name')) -
    (isNickname(column) ? 2 : 0);
  const best = Math.max(...columns.map(plainness));
  return columns.filter((column) => plainness(column) === best);
}

const isPerBall = ({ label }: Column): boolean =>
  means(label, 'bowler') && label.counts.length === 2;

const isNumbered = ({ label }: Column): boolean =>
  means(label, 'bowler', 'name') && meansOnly(label, ...NAMING, 'id');
const isTeams = ({ label, isText }: Column): boolean => isText && meansJust(label, 'team', 'name');

/** Each set of columns that together give a name, under headings that say so. */
export function headedNames(columns: Columns): Columns[] {
  const texts = columns.filter(
    (column) =>
      isNameHeading(column) && !isPerBall(column) && (column.isText || column.used.length === 0),
  );
  const given = texts.find(({ label }) => means(label, 'givenName') && !means(label, 'familyName'));
  const family = texts.find(
    ({ label }) => means(label, 'familyName') && !means(label, 'givenName'),
  );
  const whole = plainest(texts.filter((column) => column !== given && column !== family));
  const plain = whole.filter((column) => column.label.isKnown && !isNickname(column));
  // Beside a surname, `Name` is the given name; beside a given name, it is the surname.
  const isPart =
    plain.length === 1 && !plain[0].label.template.includes('full') && !given !== !family;
  const parts = [given, isPart ? plain[0] : undefined, family].filter((part) => part !== undefined);
  return parts.length > 0 && (isPart || plain.length === 0) ? [parts] : singly(whole);
}

/** Where names may be, surest first. The first rule that finds any decides. */
const RULES: Record<string, (columns: Columns) => Columns[]> = {
  headed: headedNames,
  perBall: (columns) => (columns.some(isPerBall) ? [columns.filter(isPerBall)] : []),
  onlyText: (columns) => singly(columns.filter(couldBeNames)),
  numbered: (columns) => singly(columns.filter(isNumbered)),
  teams: (columns) => singly(columns.filter(isTeams)),
};

/** @param columns - Those of a table that hold no games. */
export function findNames(columns: Columns): { names: Names; doubts: Notice[] } {
  const found =
    Object.values(RULES)
      .map((rule) => rule(columns))
      .find(({ length }) => length > 0) ?? [];
  const taken = found.length === 1 ? found[0] : [];
  const names = {
    from: taken.some(isPerBall) ? 'balls' : 'columns',
    columns: indexesOf(taken),
  } as const;
  const texts = columns.filter(
    (column) => column.isText && !taken.includes(column) && !isPerBall(column),
  );
  if (taken.length === 0) {
    const likely =
      found.length > 0
        ? found.flat()
        : texts.filter(({ label }) => !means(label, 'period', 'game'));
    const message = `The games have no names. If they are in ${listOf(likely, 'or')}, say so with \`nameColumn\`.`;
    return { names, doubts: likely.length > 0 ? [{ code: 'no-names', message }] : [] };
  }
  const rivals = texts.filter(isNameHeading);
  const others = rivals.length > 0 ? `, and not from ${listOf(rivals, 'or')}` : '';
  const message = `The names are from ${listOf(taken)}${others}. To choose, use \`nameColumn\`.`;
  const isDoubtful = rivals.length > 0 || means(taken[0].label, 'team');
  return { names, doubts: isDoubtful ? [{ code: 'other-names', message }] : [] };
}
