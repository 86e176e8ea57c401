// The answers that are worth trying at a prompt, the likeliest first. Experiment decides among them.

/** The human's name, for a program that asks. */
export const NAME = 'Ada';

const USUAL = ['y', 'n', '1', '2', '0', '', 'r', 'h', 'yes', 'no', 'roll', 'hold'];
const RARE = ['Y', 'N', 'R', 'H', 's', 'p', 'stop', 'pass', 'bank', 'stay', 'end', 'true', 'false'];
const OPPOSITES = ['y n', 'Y N', 'yes no', 'Yes No', 'YES NO', 'true false', 'roll hold'];
const MOST_OFFERED = 8;

const WORD = String.raw`(?<![\p{L}\d])(\p{L}{1,9}|\d)(?![\p{L}\d])`;
const KEY = String.raw`(?<!\S)([\p{L}\d])`;

/** How a prompt offers a word: `y/n`, `'r'`, `(R)oll`, `1) Roll`, `h to hold`, `yes or no`, `type roll`. */
const OFFERS = [
  String.raw`${WORD}\s*/\s*${WORD}(?:\s*/\s*${WORD})?`,
  String.raw`(?<!\p{L})['"‘“<[(]\s*${WORD}\s*['"’”>\])]`,
  String.raw`(?<!\p{L})["“']((?:\p{L}+ ){1,3}\p{L}+)["”']`,
  String.raw`${KEY}\s?[-).=:]\s*\p{L}`,
  String.raw`${KEY}\s+(?:to|for|if)\b`,
  String.raw`${WORD}\s+or\s+${WORD}`,
  String.raw`\b(?:type|enter|press)\s+${WORD}\s+(?:to|for|if)\b`,
].map((pattern) => new RegExp(pattern, 'giu'));

/** What a prompt that offers nothing is likely to want. */
const WANTS: readonly (readonly [RegExp, string])[] = [
  [/\bname\b/i, NAME],
  [/\b(press|hit)\b.*\b(enter|return|key)\b|\benter to\b/i, ''],
  [/\bsides\b/i, '6'],
  [/\b(goal|target|play(ing)? to|to win|winning|max\w*)\b/i, '100'],
  [/\b(limit|threshold)\b/i, '20'],
  [/\b(number|how many|seed|integer)\b/i, '1'],
];

function offeredIn(text: string): string[] {
  const found = OFFERS.flatMap((offer) => [...text.matchAll(offer)]);
  const words = found.flatMap((groups) => groups.slice(1).filter(Boolean));
  return words.map((word) => (/^(enter|return)$/i.test(word) ? '' : word));
}

/**
 * @param lines - What was written since the last answer. A menu may stand above the prompt.
 * @param given - The teacher's words.
 */
export function wordsFor(lines: readonly string[], given: readonly string[] = []): string[] {
  const prompt = lines.at(-1) ?? '';
  const wanted = WANTS.filter(([sign]) => sign.test(prompt)).map(([, word]) => word);
  const near = offeredIn(prompt);
  const offered = [...near, ...offeredIn(lines.slice(-6, -1).join('\n'))].slice(0, MOST_OFFERED);
  const lower = offered.map((word) => word.toLowerCase());
  const first = near.length > 0 ? [...near, ...wanted] : wanted;
  // The rules at the start of the game may be the only place that names the words.
  const far = offeredIn(lines.join('\n')).slice(0, MOST_OFFERED);
  return [...new Set([...first, ...offered, ...lower, ...given, ...USUAL, ...far, ...RARE])];
}

/** The words that might hold where `roll` rolls. One of its own kind is likelier to be the one meant. */
export function rivalsOf(roll: string, words: readonly string[]): string[] {
  const pair = OPPOSITES.map((both) => both.split(' ')).find((both) => both.includes(roll)) ?? [];
  const kindOf = (word: string): string =>
    word.slice(0, 2).replace(/[a-z]/g, 'a').replace(/[A-Z]/g, 'A').replace(/\d/g, '0');
  const alike = words.filter((word) => kindOf(word) === kindOf(roll));
  return [...new Set([...pair, ...alike, ...words])].filter((word) => word !== roll);
}
