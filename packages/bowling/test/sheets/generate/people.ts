// Names, teams and notes, built from the reader's own words so that each is tried where it means nothing.
import * as fc from 'fast-check';
import { VOCABULARY } from '../../../src/sheets/vocabulary.ts';

export const pick = (values) => fc.noBias(fc.constantFrom(...values));

const wordsOf = (meaning) => VOCABULARY[meaning].trim().split(/\s+/);
export const WORDS = [...new Set(Object.keys(VOCABULARY).flatMap(wordsOf))];
export const capital = (word) => word[0].toUpperCase() + word.slice(1);

/** Whether some word of `text` has one of these meanings. */
export function hasWord(text, ...meanings) {
  const words = text.toLowerCase().split(' ');
  return meanings.flatMap(wordsOf).some((word) => words.includes(word));
}

/** By meaning first, so that the short lists are tried as often as the long ones. */
const words = pick(Object.keys(VOCABULARY)).chain((meaning) => pick(wordsOf(meaning)));
export const capitals = words.map(capital);

const GIVEN = ['Ada', 'Bo', 'Cy', 'Tom', 'Zoë', 'Kim', 'Šárka', 'Ines'];
const FAMILY = ['Lee', 'Cole', 'Roy', 'O’Neil', 'Okafor', 'Lindqvist'];

export const plainNames = fc.tuple(pick(GIVEN), pick(FAMILY)).map((parts) => parts.join(' '));

/**
 * People whose names are all known words. These are listed and not generated, because most such
 * cells (`Vacant`, `Total`, `Team total`, `High game`) are labels, which no reader can tell from a name.
 */
export const KNOWN_WORD_NAMES = ['Max Gross', 'Lane Day', 'Max', 'Min'];

export const hostileNames = fc.oneof(
  { weight: 3, arbitrary: fc.tuple(pick(GIVEN), capitals).map((parts) => parts.join(' ')) },
  { weight: 3, arbitrary: fc.tuple(capitals, pick(FAMILY)).map((parts) => parts.join(' ')) },
  // The digit follows an unknown word, since `Tom Game2` could be Tom's second game.
  fc.tuple(plainNames, pick([1, 2, 7, 10, 99, 300])).map((parts) => parts.join('')),
  pick([...KNOWN_WORD_NAMES, 'Tom Bye', 'Ada Lee', 'Ada Lee2', '山田']),
);

export const teams = fc.oneof(
  fc.tuple(capitals, pick(['Squirrels', 'Otters', 'Pals'])).map((parts) => parts.join(' ')),
  pick(['Blind Squirrels', 'Total Chaos', 'Average Joes', 'Shop/ABS', 'Pin Pals']),
);

const notes = fc.oneof(
  words,
  fc.array(words, { minLength: 2, maxLength: 4 }).map((parts) => parts.join(' ')),
  pick(['bye', 'absent', 'total', 'absent next week', 'Vacant', 'Game 1', '200 club', '']),
);
const sponsors = fc.oneof(
  teams,
  words.map((word) => `Shop/${word.toUpperCase()}`),
);
const links = fc
  .tuple(words, fc.nat(300))
  .map(([word, page]) => `https://example.org/${word}/${page}`);
const addresses = words.map((word) => `ada.${word}@example.org`);
const times = fc
  .tuple(fc.nat(23), pick(['00', '05', '30']), pick(['', ' 02/03/2025', ':10']))
  .map(([hour, minute, rest]) => `${hour}:${minute}${rest}`);

/** A column to put beside the games. Its cells repeat if the table is longer. */
const columnOf = (headings, cells) =>
  fc.record({
    heading: pick(headings),
    cells: fc.array(cells, { minLength: 7, maxLength: 7 }),
    place: fc.noBias(fc.nat(99)),
  });

export const namelessColumns = fc.oneof(
  columnOf(['Link', 'url'], links),
  columnOf(['Email', 'Contact'], addresses),
  columnOf(['Time', 'Start'], times),
);

export const textColumns = fc.oneof(
  columnOf(['Team', 'Club', 'Verein'], fc.oneof(teams, capitals)),
  columnOf(['Sponsor'], sponsors),
  columnOf(['Notes', 'Comment', 'Bemerkung'], notes),
  namelessColumns,
);
