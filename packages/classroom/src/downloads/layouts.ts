// How the course systems name the files in a class's download.
import { latestAttempt } from './attempts.ts';
import { newestProgram, type Numbered } from './canvas.ts';
import type { Choice } from './uploads.ts';

export type System = 'Canvas' | 'Moodle' | 'Blackboard' | 'Brightspace';

/** Whose an entry is. */
export interface Owner {
  readonly name: string;
  /** The course system's. Moodle's may be a group's, and its default group has none. */
  readonly id?: string;
  readonly late?: boolean;
  /** The name and the id are then made up by the system, and are no student's. */
  readonly anonymous?: boolean;
}

/**
 * What an entry's name tells. `file` is as the student named it, and is missing for what is not
 * theirs, such as a receipt. `date` is the attempt's, and `fileId` is Canvas's.
 */
export type Parts = Readonly<Record<string, string | undefined>>;

export interface Layout {
  readonly system: System;
  /** The first that matches counts. */
  readonly patterns: readonly RegExp[];
  /** The owner of each of a download's entries. */
  readonly owners: (all: readonly Parts[]) => Owner[];
  /** Which of one owner's files count. */
  readonly choose: (files: readonly Numbered[]) => Promise<Choice>;
  /** What the system adds to a download. */
  readonly extra?: string;
}

/** No system writes a longer name, and the patterns would be slow on one. */
const LONGEST_NAME = /^[^/]{1000}/;

export function partsOf(path: string, { patterns }: Layout): Parts | undefined {
  if (LONGEST_NAME.test(path)) return undefined;
  return patterns.map((pattern) => pattern.exec(path)?.groups).find(Boolean);
}

function namedOwners(all: readonly Parts[]): Owner[] {
  return all.map(({ name = '', id }) => ({ name, ...(id !== undefined && { id }) }));
}

/** Both an assignment and a user name may hold `_`, so the assignment is what all start with. */
function blackboardOwners(all: readonly Parts[]): Owner[] {
  const heads = all.map(({ head = '' }) => head.split('_'));
  const shared = heads[0].findIndex((word, at) => heads.some((words) => words[at] !== word));
  return heads.map((words) => {
    const id = words.slice(shared > 0 && shared < words.length ? shared : -1).join('_');
    return { name: id, id };
  });
}

function canvasOwners(all: readonly Parts[]): Owner[] {
  return all.map(({ id = '', name = id, late, anon }) => ({
    name: anon ? `anon_${id}` : name,
    id,
    late: late !== undefined,
    ...(anon !== undefined && { anonymous: true }),
  }));
}

/** A character of one of the fields that Brightspace parts with `- `. */
const IN_FIELD = '(?:(?!- )[^/])';
/** A field with a year and another number, which a group's name seldom has. */
const DATE_FIELD = String.raw`(?=${IN_FIELD}*\d{4})(?=${IN_FIELD}*\d[^\d/-]{1,4}\d)${IN_FIELD}+?`;
const CANVAS_FILE = String.raw`(?:(?<fileId>[1-9]\d*)_(?<file>.+)|(?:text|link)\.html)$`;

/** Canvas is last, because its names are the least distinctive. */
export const LAYOUTS: readonly Layout[] = [
  {
    system: 'Moodle',
    patterns: [
      /^(?<name>[^/]+?)(?:_(?<id>\d+))?_assignsubmission_(?:file(?:_?\/|_)(?<file>.*)|[a-z]+(?:[_/].*)?)$/s,
    ],
    owners: namedOwners,
    choose: latestAttempt,
  },
  {
    system: 'Blackboard',
    patterns: [
      /^(?<head>[^/]+_[^/]+?)_(?:attempt|tentative|tentativa|intento|poging|versuch)_(?<date>\d{4}(?:-\d\d){5})(?:\.txt|_(?<file>.+))$/is,
    ],
    owners: blackboardOwners,
    choose: latestAttempt,
  },
  {
    system: 'Brightspace',
    patterns: [
      new RegExp(
        String.raw`^(?<id>\d+)-\d+ - (?<name>[^/]+?) ?- (?<date>${DATE_FIELD})(?:/| - )(?<file>.*)$`,
        's',
      ),
      // A folder is its student's whatever its date looks like.
      /^(?<id>\d+)-\d+ - (?<name>[^/]*[^/ ]) ?- (?<date>[^/]+)\/(?<file>.*)$/s,
    ],
    owners: namedOwners,
    choose: latestAttempt,
    extra: 'index.html',
  },
  {
    system: 'Canvas',
    patterns: [
      String.raw`^(?<late>LATE_|late_)?(?<anon>anon)_(?<id>[A-Za-z\d]{5})_`,
      // With no name, only long numbers tell it from `2024_10_notes.txt`.
      String.raw`^_?(?<late>LATE_|late_)?(?<id>[1-9]\d+)_(?=\d{3}|text|link)`,
      String.raw`^(?<name>[^/]+?)(?<late>_LATE|_late)?_(?<id>[1-9]\d*)_`,
    ].map((owner) => new RegExp(owner + CANVAS_FILE, 's')),
    owners: canvasOwners,
    choose: newestProgram,
  },
];
