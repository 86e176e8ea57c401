// What each sentence of a program's output says of a player, however it is worded.

export type Role = 'worst' | 'winner';

export interface Statement {
  /** In lower case. A sentence may call someone the worst, and leave the name out. */
  readonly name: string | undefined;
  /** Those that could be the score. */
  readonly numbers: readonly number[];
  readonly role: Role | undefined;
  /** Its words, with a gap for each name and number. */
  readonly label: string;
  readonly line: string;
}

const ROLES: Readonly<Record<Role, RegExp>> = {
  worst:
    /\b(worst|worse|lowest|low|least|fewest|loser|lost|loses|losing|bottom|last place|(came|is|finished)( in)? last|min|minimum)\b/i,
  winner:
    /\b(won|wins?|winner|winning|best(?! of luck)|highest|high|most|top|champ|champion|victor|(first|1st) place|(came|is|finished)( in)? first|max|maximum)\b/i,
};
/** Numbers that count something other than pins. */
const COUNTERS =
  /\b(frame|roll|ball|throw|player|turn)\s*#?\s*(1?\d|2[01])\b|\b\d+(st|nd|rd|th| (frames|players|bowlers|games))\b/gi;
/** A dash that hangs on a word, or on another dash, is no sign. */
const NUMBER = /((?<![\w-])-)?\d+(\.\d+)?/g;
const SENTENCE_END = /(?<=[.!;]) /;
const CLAUSE_END = /[,|\t]| (?:and|but|while) | {2}/;

interface Sentence {
  readonly text: string;
  readonly line: string;
}

export function numbersIn(text: string): number[] {
  return (text.replace(COUNTERS, '').match(NUMBER) ?? []).map(Number);
}

function rolesIn(text: string): Role[] {
  return (['worst', 'winner'] as const).filter((role) => ROLES[role].test(text));
}

function sentencesOf(line: string): Sentence[] {
  return line
    .split(SENTENCE_END)
    .flatMap((text) => (rolesIn(text).length > 1 ? text.split(CLAUSE_END) : [text]))
    .filter((text) => text.trim() !== '')
    .map((text) => ({ text, line }));
}

/** Splits a text into what stands around the names, and the names, by turns. */
export function patternFor(names: readonly string[]): RegExp {
  return new RegExp(`(?<![a-z])(${names.join('|') || '(?!)'})(?![a-z]|'t)`, 'gi');
}

function labelOf(text: string, names: RegExp): string {
  return text.replace(names, '...').replace(NUMBER, '...').replace(/\s+/g, ' ').trim();
}

/** Each name's numbers: those after it, those before it, or those in the sentence below. */
function numbersByName(around: readonly string[], below: readonly number[]): number[][] {
  // The letter stands for the name, on which a dash may hang.
  const groups = around.map((text, index) => numbersIn(index > 0 ? `x${text}` : text));
  const [before, after] = [groups.slice(0, -1), groups.slice(1)];
  if (groups.every(({ length }) => length === 0)) {
    const isRowOfTable = after.length > 1 && after.length === below.length;
    return after.map((_, index) => (isRowOfTable ? [below[index]] : [...below]));
  }
  return groups[0].length > 0 && after.at(-1)?.length === 0 ? before : after;
}

export function statementsIn(lines: readonly string[], names: RegExp): Statement[] {
  const sentences = lines.flatMap(sentencesOf).map(({ text, line }) => {
    const parts = text.split(names);
    const roles = rolesIn(text);
    return {
      line,
      label: labelOf(text, names),
      role: roles.length === 1 ? roles[0] : undefined,
      numbers: numbersIn(text),
      named: parts.filter((_, index) => index % 2 === 1),
      around: parts.filter((_, index) => index % 2 === 0),
    };
  });
  return sentences.flatMap(({ line, label, role, numbers, named, around }, at): Statement[] => {
    if (named.length === 0)
      return role && numbers.length > 0 ? [{ name: undefined, numbers, role, label, line }] : [];
    const [above, below] = [at - 1, at + 1].map((index) => {
      const neighbour = index < 0 ? undefined : sentences.at(index);
      return neighbour?.named.length === 0 ? neighbour : undefined;
    });
    // A label may have a line of its own above the name, and a score one below it.
    const heading = above?.numbers.length === 0 || numbers.length === 0 ? above?.role : undefined;
    const isOfAnother = below?.role !== undefined && below.role !== (role ?? heading);
    const byName = numbersByName(around, isOfAnother ? [] : (below?.numbers ?? []));
    return named.map((name, index) => ({
      name: name.toLowerCase(),
      numbers: [...byName[index].slice(0, 1), ...byName[index].slice(-1)],
      role: index === 0 ? (role ?? heading) : undefined,
      label,
      line,
    }));
  });
}
