// The names and ids in an export, kept so that a look-up takes the same time in any class.
import { isPointsRow, participantIn } from './cells.ts';
import type { Export, Row } from './export-file.ts';

const ID_HEADING = /\bid\b|id$|identifier|user ?name|login|e-?mail/i;
const NAME_HEADING = /^(?!.*(user ?name|group|team|section)).*name|^(student|first|last)$/i;
const HALF_A_NAME = /first|last|given|family|surname/i;
/** More words than these are a comment. */
const LONGEST_NAME = 12;

/** The places of the rows that hold each key. */
export type Index = ReadonlyMap<string, readonly number[]>;

export interface Roster {
  /** By `squashed` name. */
  readonly byName: Index;
  /** For each row, the `squashed` spellings of its name. */
  readonly names: readonly ReadonlySet<string>[];
  /** For each column that may hold ids, by the id in lower case. */
  readonly byId: ReadonlyMap<number, Index>;
}

function wordsOf(name: string): string[] {
  const plain = name.normalize('NFKD').replace(/\p{M}|['’]/gu, '');
  return plain.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}

/** A name without its spaces, signs, accents and capitals, as Canvas writes it. */
export function squashed(name: string): string {
  return wordsOf(name).join('');
}

/** Both `adalovelace` and `lovelaceada`. */
function spellingsOf(name: string): string[] {
  const words = wordsOf(name);
  if (words.length > LONGEST_NAME) return [];
  return words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join(''));
}

function indexOf(keys: readonly Iterable<string>[]): Index {
  const index = new Map<string, number[]>();
  for (const [place, own] of keys.entries()) {
    for (const key of own) {
      const places = index.get(key);
      if (places) places.push(place);
      else index.set(key, [place]);
    }
  }
  return index;
}

function columnsWhere(
  { header, column }: Export,
  test: (heading: string, at: number) => boolean,
): number[] {
  return header.flatMap((heading, at) => (at !== column && test(heading, at) ? [at] : []));
}

/** Brightspace's `#ada` holds ada, a spreadsheet's `7.0` holds 7, and so does `Participant 7`. */
function idsIn(row: Row, at: number): Set<string> {
  const text = (row[at] ?? '').toLowerCase().replace(/^#|(?<=^\d+)\.0+$/g, '');
  const participant = at === 0 ? participantIn(text) : undefined;
  return new Set([text, participant ?? ''].filter(Boolean));
}

/** A name is in one cell, or in two side by side. */
function namesIn(row: Row, header: Row, columns: readonly number[]): Set<string> {
  const cells = columns.map((at) => (/\p{L}/u.test(row[at] ?? '') ? row[at] : ''));
  const whole = cells.filter((_, n) => !HALF_A_NAME.test(header[columns[n]]));
  const pairs = cells.slice(1).map((cell, n) => `${cells[n]} ${cell}`);
  return new Set([...whole, ...pairs].flatMap(spellingsOf));
}

export function rosterOf(book: Export): Roster {
  const { header } = book;
  const rows = book.rows.map((row) => (isPointsRow(row) ? [] : row));
  const headed = columnsWhere(book, (heading) => NAME_HEADING.test(heading));
  // Under headings in another language, any column may hold the names.
  const nameColumns =
    headed.length > 0 ? headed : columnsWhere(book, (heading) => !ID_HEADING.test(heading));
  const names = rows.map((row) => namesIn(row, header, nameColumns));
  // In every language, Moodle's ids come first, and Blackboard's user names third.
  const fixed = /\|\d+$/.test(header[book.column]) ? 2 : 0;
  const idColumns = columnsWhere(
    book,
    (heading, at) => ID_HEADING.test(heading) || (at === fixed && !HALF_A_NAME.test(heading)),
  );
  const byId = new Map(idColumns.map((at) => [at, indexOf(rows.map((row) => idsIn(row, at)))]));
  return { byName: indexOf(names), names, byId };
}

/** Whose each row is, for a message. One that is nobody's, such as Canvas's points, gives nothing. */
export function labelsOf(book: Export): (string | undefined)[] {
  const columns = columnsWhere(book, (heading) => NAME_HEADING.test(heading));
  return book.rows.map((row) => {
    const name = (columns.length > 0 ? columns : [0]).map((at) => row[at] ?? '').join(' ');
    return name.trim() === '' || isPointsRow(row) ? undefined : name.trim();
  });
}
