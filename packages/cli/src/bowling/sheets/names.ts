import { printable } from '../../terminal/text.ts';
import { bestColumns, columnsMatching, wordsOf } from './headings.ts';
import type { Cells } from './layout.ts';

const FULL_NAME = /^(bowler|player)( ?s)? ?(full ?)?name$|^name of (bowler|player)$/;
const BOWLER = /^((bowler|player)s?|(full ?)?names?)$/;
const FIRST_NAME = /^((bowler|player) )?(first|given) ?name$/;
const LAST_NAME = /^((bowler|player) )?((last|family) ?name|surname)$/;
const ANY_NAME = /\b(bowler|player|name)\b/;

/** With one of these words, a heading names something else, or a number that belongs to a bowler. */
const NOT_THE_BOWLER =
  /team|league|event|tournament|opponent|cent(er|re)|alley|house|school|college|club|coach|pattern|location|venue|\b(file|game|match|frame|ball|lane|score|total|average|avg|handicap|count)|^f ?\d/;

/** The columns that together give the bowler's name. None, if several bowlers share a row. */
export function nameColumns(header: Cells): number[] {
  const parts = [FIRST_NAME, LAST_NAME].flatMap((part) =>
    columnsMatching(header, part).slice(0, 1),
  );
  const exact = bestColumns(header, [FULL_NAME, BOWLER]);
  if (exact.length === 0 && parts.length > 0) return parts;
  const loose = columnsMatching(header, ANY_NAME).filter(
    (column) => !NOT_THE_BOWLER.test(wordsOf(header[column])),
  );
  const found = exact.length > 0 ? exact : loose;
  const kinds = new Set(found.map((column) => wordsOf(header[column]).replace(/ \w$/, '')));
  return kinds.size < found.length ? [] : found.slice(0, 1);
}

/** A name as it is shown, or `null` if there is none. */
export function tidyName(name: string): string | null {
  return name.normalize('NFC').trim() || null;
}

/** Names with the same key are one bowler's. */
export function nameKey(name: string): string {
  const visible = printable(name)
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '');
  // Through upper case, so that ß meets SS.
  return visible.toUpperCase().toLowerCase().replace(/\s+/g, ' ').trim();
}
