import type { Cells } from './layout.ts';

/** A heading as lower-case words: `Frame1Ball2`, `FRAME_1 ball-2` and the like become `frame 1 ball 2`. */
export function wordsOf(heading: string): string {
  const spaced = heading
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return (spaced.toLowerCase().match(/\p{L}+|\d+/gu) ?? []).join(' ');
}

export function columnsMatching(header: Cells, pattern: RegExp): number[] {
  return header.flatMap((heading, column) => (pattern.test(wordsOf(heading)) ? [column] : []));
}

/** The columns that match the first of `patterns` to match any. */
export function bestColumns(header: Cells, patterns: readonly RegExp[]): number[] {
  return (
    patterns.map((pattern) => columnsMatching(header, pattern)).find((found) => found.length > 0) ??
    []
  );
}
