// Looks a heading, or the text at the start of a row, up in the vocabulary.
import { withLostLetters } from './lost-letters.ts';
import { memo } from './maps.ts';
import { ALSO_NAMES, COUNTS, ORDINAL_ENDINGS, ROLE_WORDS, VOCABULARY } from './vocabulary.ts';

export type Meaning = keyof typeof VOCABULARY;

export const NAMING: readonly Meaning[] = ['bowler', 'name', 'givenName', 'familyName'];

export interface Label {
  readonly meanings: ReadonlySet<Meaning>;
  /** The numbers in it, however written: `2nd Game` and `Game II` both have 2. */
  readonly counts: readonly number[];
  /** Its words with `#` for each count, which is the same for all the headings of a family. */
  readonly template: string;
  /** Whether all its words are in the vocabulary, and how many are not. */
  readonly isKnown: boolean;
  readonly unknownWords: number;
  /** How many of its words could be part of a person's name: the unknown, and those like `Max`. */
  readonly personal: number;
}

/** Longer text is prose, and is not looked into. */
const LONGEST = 200;
/** Scripts that put no spaces between words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Katakana}\p{sc=Hiragana}\p{sc=Hangul}]/u;

/** `Frame1Ball2`, `FRAME_1 ball-2` and the like all become frame, 1, ball, 2. */
export function wordsOf(text: string): string[] {
  const spaced = withLostLetters(text)
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]|['’]s\b|\(s\)/giu, '')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/(?<=[\p{sc=Han}\p{sc=Hangul}]) +(?=[\p{sc=Han}\p{sc=Hangul}])/gu, '')
    .replace(/(?<=第)[一二三四五六]/g, (numeral) => String('一二三四五六'.indexOf(numeral) + 1));
  return spaced.toLowerCase().match(/\p{L}+|\d+/gu) ?? [];
}

/** For each word of some lists, the name of its list. */
function indexOf<Key extends string>(lists: Record<Key, string>): Map<string, Key> {
  const keys = Object.keys(lists) as Key[];
  return new Map(
    keys.flatMap((key) =>
      lists[key]
        .split(/\s+/)
        .flatMap(wordsOf)
        .map((word) => [word, key] as const),
    ),
  );
}

const MEANINGS = indexOf(VOCABULARY);
const ROLES = indexOf(ROLE_WORDS);
const UNSPACED_WORDS = [...MEANINGS].filter(([word]) => UNSPACED.test(word));
const UNSPACED_WORD = new RegExp(UNSPACED_WORDS.map(([word]) => word).join('|'), 'gu');
const COUNT_WORDS = new Map(
  COUNTS.flatMap((words, index) => wordsOf(words).map((word) => [word, index + 1] as const)),
);
const NAMES = new Set(wordsOf(ALSO_NAMES));
const ENDINGS = new Set(wordsOf(ORDINAL_ENDINGS));

function meaningsOf(word: string): Meaning[] {
  const whole = MEANINGS.get(word);
  if (whole) return [whole];
  if (UNSPACED.test(word)) {
    return UNSPACED_WORDS.filter(([known]) => word.includes(known)).map(([, meaning]) => meaning);
  }
  // Shorter halves would find words inside people's names.
  for (let cut = 3; word.length >= 7 && cut <= word.length - 2; cut++) {
    const head = MEANINGS.get(word.slice(0, cut));
    const tail = head && MEANINGS.get(word.slice(cut));
    if (head && tail) return [head, tail];
  }
  return [];
}

function countOf(words: readonly string[], at: number): number | undefined {
  const word = words[at];
  if (/^\d/.test(word)) return Number(word);
  const isLastLetter = at > 0 && at === words.length - 1 && /^[a-d]$/.test(word);
  return isLastLetter ? 'abcd'.indexOf(word) + 1 : COUNT_WORDS.get(word);
}

export const labelOf = memo((text): Label => {
  const words = text.length > LONGEST ? ['prose'] : wordsOf(text);
  const meanings = new Set<Meaning>();
  const counts: number[] = [];
  const template: string[] = [];
  let unknownWords = 0;
  words.forEach((word, at) => {
    const count = countOf(words, at);
    if (count === undefined && ENDINGS.has(word) && template.at(-1) === '#') return;
    const known = meaningsOf(word);
    for (const meaning of known) if (meaning !== 'filler') meanings.add(meaning);
    template.push(count === undefined ? word : '#');
    if (count !== undefined) counts.push(count);
    else if (known.length === 0 || (UNSPACED.test(word) && word.replace(UNSPACED_WORD, '') !== ''))
      unknownWords++;
  });
  const personal = unknownWords + words.filter((word) => NAMES.has(word)).length;
  return {
    meanings,
    counts,
    template: template.join(' '),
    isKnown: unknownWords === 0,
    unknownWords,
    personal,
  };
});

export function means({ meanings }: Label, ...any: Meaning[]): boolean {
  return any.some((meaning) => meanings.has(meaning));
}

/** Whether all that a label is known to mean is among `allowed`. */
export function meansOnly({ meanings }: Label, ...allowed: Meaning[]): boolean {
  return [...meanings].every((meaning) => allowed.includes(meaning));
}

/** Whether a label means `needed`, and nothing else but what is `allowed`. */
export function meansJust(label: Label, needed: Meaning, ...allowed: Meaning[]): boolean {
  return means(label, needed) && meansOnly(label, needed, ...allowed);
}

export function hasRoleWord({ template }: Label, role: keyof typeof ROLE_WORDS): boolean {
  return template.split(' ').some((word) => ROLES.get(word) === role);
}
