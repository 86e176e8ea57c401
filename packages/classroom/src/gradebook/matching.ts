// Which row of an export is whose. Nobody is matched by a guess.
import { isPointsRow } from './cells.ts';
import type { Export } from './export-file.ts';
import { rosterOf, squashed, type Index, type Roster } from './roster.ts';

const PROGRAM_ENDING = /\.(zip|c|cc|cpp|java|py|[cm]?js)$/i;

export interface Student {
  readonly name: string;
  readonly id?: string | undefined;
  /** Whose download the submission came in. */
  readonly system?: 'Canvas' | 'Moodle' | 'Blackboard' | 'Brightspace' | undefined;
  /** Its id is a stand-in, which no export holds. */
  readonly anonymous?: boolean | undefined;
}

export interface Match {
  /** The place in the export's `rows`. */
  readonly place: number;
  /** The row has another name, as when one member hands in for a Canvas group. */
  readonly isByIdAlone: boolean;
}

/** The rows that could be a student's. */
interface Claim {
  readonly places: readonly number[];
  readonly isByIdAlone?: boolean;
}

function placesIn(indexes: Iterable<Index>, key = ''): number[] {
  return [...new Set([...indexes].flatMap((index) => index.get(key.toLowerCase()) ?? []))];
}

/** The rows that hold both the student's id, in that column, and their name. */
function agreeing({ name, id }: Student, index: Index, book: Export, roster: Roster): number[] {
  // Moodle before 4.1 writes `Group-Full Name`.
  const spellings = [name, name.slice(name.indexOf('-') + 1)].map(squashed);
  return placesIn([index], id).filter(
    (place) =>
      spellings.some((spelling) => roster.names[place].has(spelling)) ||
      // In blind marking the name is `Participant`, and the row starts with `Participant 12`.
      squashed(book.rows[place][0]) === squashed(`${name} ${id ?? ''}`),
  );
}

/** The download's ids are in the column where the most of them stand beside the right name. */
function provenColumns(students: readonly Student[], book: Export, roster: Roster): Index[] {
  const indexes = [...roster.byId.values()];
  const counts = indexes.map(
    (index) => students.filter((one) => agreeing(one, index, book, roster).length > 0).length,
  );
  const most = Math.max(1, ...counts);
  return indexes.filter((_, at) => counts[at] === most);
}

function claimsOf(students: readonly Student[], book: Export): Claim[] {
  const roster = rosterOf(book);
  const headed = (pattern: RegExp): Index[] =>
    [...roster.byId].flatMap(([at, index]) => (pattern.test(book.header[at]) ? [index] : []));
  const [anyIds, plainIds, userNames] = [/^/, /^id$/i, /user ?name/i].map(headed);
  const known = students.filter(({ anonymous }) => !anonymous);
  const proven = provenColumns(known, book, roster);
  const isCanvasExport =
    plainIds.length > 0 && (book.rows.some(isPointsRow) || book.header.includes('SIS Login ID'));

  return students.map((student) => {
    const { name, id, system, anonymous } = student;
    if (anonymous) return { places: [] };
    // A user name is all that Blackboard tells.
    if (system === 'Blackboard')
      return { places: placesIn(userNames.length > 0 ? userNames : anyIds, id ?? name) };
    if (id === undefined) {
      // A file that was given by its path is named for a person, or for their id.
      const stem = name.replace(PROGRAM_ENDING, '');
      return { places: roster.byName.get(squashed(stem)) ?? placesIn(anyIds, stem) };
    }

    const isCanvas = system === 'Canvas' && isCanvasExport;
    const columns = isCanvas ? plainIds : proven;
    const places = [...new Set(columns.flatMap((index) => agreeing(student, index, book, roster)))];
    if (places.length > 0) return { places };
    // Where the export has the download's ids, a namesake without this one is somebody else.
    const namesakes = roster.byName.get(squashed(name));
    if (namesakes) return { places: columns.length > 0 ? [] : namesakes };
    // Canvas's id is always a person's, even on a group's work.
    if (isCanvas) return { places: placesIn(plainIds, id), isByIdAlone: true };
    // Moodle's may be a group's, and Brightspace's is not the one that it exports.
    if (system === 'Moodle' || system === 'Brightspace') return { places: [] };
    return { places: placesIn(plainIds, id).filter((place) => roster.names[place].size === 0) };
  });
}

/** Each student's row, if exactly one could be theirs and it could be nobody else's. */
export function matchRows(students: readonly Student[], book: Export): (Match | undefined)[] {
  const claims = claimsOf(students, book);
  // Namesakes share one list, which is walked once however many they are.
  const lists = new Map<readonly number[], number>();
  for (const { places } of claims) lists.set(places, (lists.get(places) ?? 0) + 1);
  const claimants = book.rows.map(() => 0);
  for (const [places, sharers] of lists) for (const place of places) claimants[place] += sharers;
  return claims.map(({ places, isByIdAlone = false }) =>
    places.length === 1 && claimants[places[0]] === 1
      ? { place: places[0], isByIdAlone }
      : undefined,
  );
}
