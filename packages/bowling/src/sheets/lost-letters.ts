// Headings with letters that could not be decoded: U+FFFD, perhaps with its byte's number.
import { ROLE_WORDS, VOCABULARY } from './vocabulary.ts';

/** The known words in Latin letters, by what is left of them when their accented letters are lost. */
const BY_REMAINS = new Map(
  [...Object.values(VOCABULARY), ...Object.values(ROLE_WORDS)]
    .flatMap((words) => words.split(/\s+/).filter((word) => /[a-z]/.test(word)))
    .map((word) => [word.replace(/[^ -~]/g, '\ufffd'), word]),
);

/** `Pr�E9nom` becomes `prénom`. A word that fits no known one stays one unknown word, with no number in it. */
export function withLostLetters(text: string): string {
  if (!text.includes('\ufffd')) return text;
  return text
    .replace(/\ufffd[\dA-F]{2}/g, '\ufffd')
    .replace(
      /[\p{L}\ufffd]+/gu,
      (word) => BY_REMAINS.get(word.toLowerCase()) ?? word.replaceAll('\ufffd', 'q'),
    );
}
