// How the course systems name the files in a class's download.

/** What an entry's name tells. */
export interface Label {
  /** The same for all of one student's entries. */
  readonly id: string;
  readonly name: string;
  readonly late?: boolean;
  /** As the student named it. It is empty for what is not theirs, such as a receipt. */
  readonly file: string;
  /** Only the files of the highest attempt count. */
  readonly attempt?: number;
  /** Of files with one name, the highest version counts. */
  readonly version?: number;
}

type Parts = Readonly<Record<string, string | undefined>>;

export interface Layout {
  readonly pattern: RegExp;
  /** `others` are the parts of all the entries that match. */
  readonly label: (parts: Parts, others: readonly Parts[]) => Label;
  /** What the system adds to a download. */
  readonly extra?: string;
}

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

/** For `Sep 24, 2024 926 PM`, and for `24 September 2024 2126`. */
function timeOf({ date = '', year, hour, minute, half }: Parts): number {
  const month = MONTHS.findIndex((name) => date.toLowerCase().includes(name));
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  return Date.UTC(Number(year), month, Number(/\d+/.exec(date)), hours, Number(minute));
}

/** Both an assignment and a user name may hold `_`, so the assignment is what all start with. */
function userOf(head: string, others: readonly Parts[]): string {
  const words = head.split('_');
  const differs = words.findIndex((word, at) =>
    others.some((other) => other.head?.split('_')[at] !== word),
  );
  return words.slice(differs > 0 ? differs : -1).join('_');
}

/** Canvas is last, because its names are the least distinctive. */
export const LAYOUTS: Readonly<Record<string, Layout>> = {
  Moodle: {
    pattern:
      /^(?<name>[^/]+)_(?<id>\d+)_assignsubmission_(?:file(?:_?\/|_)(?<file>.*)|[a-z]+(?:[_/].*)?)$/s,
    label: ({ name = '', id = '', file = '' }) => ({ name, id, file }),
  },
  Blackboard: {
    pattern: /^(?<head>[^/]+_[^/]+?)_attempt_(?<time>\d{4}(?:-\d\d){5})(?:\.txt|_(?<file>.+))$/s,
    label: ({ head = '', time = '', file = '' }, others) => {
      const id = userOf(head, others);
      return { name: id, id, file, attempt: Number(time.replaceAll('-', '')) };
    },
  },
  Brightspace: {
    pattern:
      /^(?<id>\d+)-\d+ - (?<name>[^/]+?) ?- (?<date>\p{L}+\.? \d\d?|\d\d? \p{L}+\.?),? (?<year>\d{4}) (?<hour>\d\d?)[:_]?(?<minute>\d\d)(?:\s?(?<half>[AP]M))?(?:\/| - )(?<file>.*)$/isu,
    label: (parts) => {
      const { name = '', id = '', file = '' } = parts;
      return { name, id, file, attempt: timeOf(parts) };
    },
    extra: 'index.html',
  },
  Canvas: {
    pattern:
      /^(?<name>[^/]+?)(?<late>_LATE|_late)?_(?<id>[1-9]\d*)_(?:(?<version>[1-9]\d*)_(?<file>.+)|(?:text|link)\.html)$/s,
    label: ({ name = '', id = '', late, version, file = '' }) => ({
      name,
      id,
      late: late !== undefined,
      file: file.replace(/(?<=[^/])(-\d+)+(?=\.\w+$)/, ''),
      version: Number(version ?? 0),
    }),
  },
};
