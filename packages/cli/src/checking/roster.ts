// Which row of an export is whose. Nobody is matched by a guess.
import type { Export } from './export-file.ts';

const ID_HEADING = /\bid\b|id$|identifier|user ?name|login/i;
const NAME_HEADING = /(?<!user ?)name|^student$/i;
/** The share of the ids that speaks for a column, and of those in other people's rows that speaks against it. */
const ID_SHARE = 0.5;

export interface Student {
  readonly name: string;
  readonly id?: string | undefined;
}

/** For each student, the rows that could be theirs. */
type Claims = readonly (readonly number[])[];

function rowsWith(keys: readonly (readonly string[])[], wanted: readonly string[]): number[] {
  return keys.flatMap((own, row) => (own.some((key) => wanted.includes(key)) ? [row] : []));
}

/** `#ada` holds ada, and `Participant 311` holds 311, in whatever language. */
function idsIn(cell = ''): string[] {
  const text = cell.toLowerCase().replace(/^#/, '');
  return [text, ...(/^\p{L}\D*(\d+)$/u.exec(text)?.slice(1) ?? [])];
}

/** Whether most of the ids that a column holds are in rows that, by name, are not their students'. */
function isContradicted(claims: Claims, byName: Claims, held: number): boolean {
  const strays = claims.filter(
    (rows, at) => rows.length > 0 && byName[at].length === 1 && !rows.includes(byName[at][0]),
  );
  return strays.length >= ID_SHARE * held;
}

/** By the column that holds the most of the ids, or by all such columns if they are level. */
function claimsById(
  students: readonly Student[],
  { header, rows, column }: Export,
  byName: Claims,
): Claims | undefined {
  const possible = Math.min(students.filter(({ id }) => id !== undefined).length, rows.length);
  const columns = header.map((heading, at) => {
    const keys = rows.map((row) => idsIn(row[at]));
    const claims = students.map(({ id }) => rowsWith(keys, id ? [id.toLowerCase()] : []));
    const held = claims.filter((found) => found.length > 0).length;
    // A mark, or another system's id, can equal an id by chance, so it takes two signs of three.
    const signs = [
      ID_HEADING.test(heading),
      held >= ID_SHARE * possible,
      !isContradicted(claims, byName, held),
    ];
    const counts = at !== column && signs.filter(Boolean).length >= 2;
    // A heading settles it between columns that hold as many.
    return { claims, rank: counts && held > 0 ? 2 * held + Number(ID_HEADING.test(heading)) : 0 };
  });
  const top = Math.max(...columns.map(({ rank }) => rank));
  if (top === 0) return undefined;
  const best = columns.filter(({ rank }) => rank === top);
  return students.map((_, at) => [...new Set(best.flatMap(({ claims }) => claims[at]))]);
}

/** The same for `Lovelace, Ada`, `Ada Lovelace` and `lovelaceada`, with accents or without. */
function spellingsOf(name: string): string[] {
  const plain = name
    .normalize('NFKD')
    .replace(/\p{M}|['’]/gu, '')
    .toLowerCase();
  const words = plain.match(/[\p{L}\d]+/gu) ?? [];
  return words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join(''));
}

/** A name is in one cell, or in two side by side. */
function claimsByName(students: readonly Student[], { header, rows, column }: Export): Claims {
  const keys = rows.map((row) => {
    const cells = row.map((cell, at) =>
      at !== column && (/\p{L}/u.test(cell) || ID_HEADING.test(header[at] ?? '')) ? cell : '',
    );
    const pairs = cells.slice(1).map((cell, at) => `${cells[at]} ${cell}`);
    return [...cells, ...pairs].flatMap(spellingsOf);
  });
  return students.map(({ name }) => rowsWith(keys, spellingsOf(name).slice(0, 1)));
}

/** Each student's row, if exactly one is theirs and it is nobody else's. */
export function matchRows(students: readonly Student[], book: Export): (number | undefined)[] {
  const byName = claimsByName(students, book);
  const byId = claimsById(students, book, byName);
  const claims = students.map(({ id }, at) => (byId && id !== undefined ? byId : byName)[at]);
  return claims.map((own) =>
    own.length === 1 && claims.filter((other) => other.includes(own[0])).length === 1
      ? own[0]
      : undefined,
  );
}

/** Whose row it is, for a message. One that is nobody's, such as Canvas's points, gives nothing. */
export function nameInRow(row: readonly string[], header: readonly string[]): string | undefined {
  const names = row.filter((_, at) => NAME_HEADING.test(header[at] ?? ''));
  const name = (names.length > 0 ? names : row.slice(0, 1)).join(' ').trim();
  return name === '' || name === 'Points Possible' ? undefined : name;
}
