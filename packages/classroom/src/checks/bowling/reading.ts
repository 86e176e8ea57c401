// Reads a program's output once, into scores, a worst and a winner. It knows the names, and no score.
import { partPrompts, type Parted } from './prompts.ts';
import { numbersIn, patternFor, statementsIn, type Role, type Statement } from './statements.ts';

export interface Results extends Readonly<Record<Role, Statement | undefined>> {
  readonly kind: 'results';
  readonly scores: readonly Statement[];
  /** A worst or a winner with no known label is told by its place. This is whether that is the handout's. */
  readonly isInOrder: boolean;
}

/** The output has numbers, but none that is tied to a name. */
export interface Unreadable {
  readonly kind: 'unreadable';
  /** The last lines with numbers, which may do for a player who is alone. */
  readonly loose: readonly Statement[];
  /** Whether the names are plainly left out, rather than laid out in some unknown way. */
  readonly isNameless: boolean;
}

export type Reading = Parted & (Results | Unreadable);

/** A score, a worst and a winner. */
const LINES_FOR_ONE = 3;

const hasNumber = ({ numbers }: Statement): boolean => numbers.length > 0;

/** The statements after the list of scores. A list's lines are worded alike, and these are not. */
function afterTheList(plain: readonly Statement[], players: number, wanted: number): Statement[] {
  const uses = new Map<string, number>();
  const firstScores = new Map<string | undefined, Statement>();
  for (const each of plain) {
    uses.set(each.label, (uses.get(each.label) ?? 0) + 1);
    if (hasNumber(each) && !firstScores.has(each.name)) firstScores.set(each.name, each);
  }
  const end = plain.findLastIndex(
    (each) =>
      hasNumber(each) && (uses.get(each.label) !== 1 || firstScores.get(each.name) === each),
  );
  const rest = plain.slice(end + 1);
  const hasLinesToSpare = plain.filter(hasNumber).length === players + wanted;
  return rest.length === 0 && hasLinesToSpare ? plain.slice(-wanted) : rest;
}

function summaryOf(
  statements: readonly Statement[],
  players: number,
): Omit<Results, 'kind' | 'scores'> {
  const [worst, winner] = (['worst', 'winner'] as const).map((role) => {
    const labelled = statements.filter((each) => each.role === role);
    return labelled.findLast(({ name }) => name !== undefined) ?? labelled.at(-1);
  });
  const known = worst ?? winner;
  if (worst && winner) return { worst, winner, isInOrder: true };
  const plain = statements.filter(({ role }) => !role);
  const others = afterTheList(plain, players, known ? 1 : 2);
  if (!known) return { worst: others.at(0), winner: others.at(1), isInOrder: true };

  const isEarlier = (each: Statement): boolean =>
    statements.indexOf(each) < statements.indexOf(known);
  const inPlace = worst ? others.find((each) => !isEarlier(each)) : others.findLast(isEarlier);
  // To congratulate the winner is not to name the worst.
  const other = inPlace ?? others.findLast(({ name }) => players === 1 || name !== known.name);
  return { worst: worst ?? other, winner: winner ?? other, isInOrder: other === inPlace };
}

export function readOutput(output: string, names: readonly string[]): Reading {
  const parted = partPrompts(output);
  const statements = statementsIn(parted.lines, patternFor(names));
  const numbered = statements.filter((each) => each.name !== undefined && hasNumber(each));
  const loose = (numbered.length > 0 ? [] : parted.lines)
    .map((line) => ({
      name: undefined,
      numbers: numbersIn(line),
      role: undefined,
      label: line,
      line,
    }))
    .filter(hasNumber);
  if (loose.length > 0) {
    // The list may lack names though the winner has one, and the winner though players are greeted.
    const isNameless =
      statements.every(({ role, name }) => role !== undefined || name === undefined) ||
      statements.some(({ role, name }) => role !== undefined && name === undefined);
    return { ...parted, kind: 'unreadable', loose: loose.slice(-LINES_FOR_ONE), isNameless };
  }

  const summary = summaryOf(statements, names.length);
  const listed = numbered.filter(
    (each) => !each.role && each !== summary.worst && each !== summary.winner,
  );
  const listedNames = new Set(listed.map(({ name }) => name));
  // A line that calls someone the winner gives their score too, if no other line does.
  const scores = [...listed, ...numbered.filter(({ name }) => !listedNames.has(name))];
  return { ...parted, kind: 'results', scores, ...summary };
}
