// Tells text that is meant as a game, typos and all, from titles, dates and names.

const MARKS = /^(?:[\dXFG/\-–—−⓪①-⑨]|S[\d-]|\(\d\))+$/iu;
const DATE_OR_RULE = /^(\d{1,4}([/-])\d\d?\2\d{2,4}|\d{4}-\d{2,4}|-{4,19}|-{21,}|\d{4,10})$/;

export function tokensOf(text: string): string[] {
  return text.split(/[\s,;|]+/).filter(Boolean);
}

export function isMarks(token: string): boolean {
  return MARKS.test(token) && !DATE_OR_RULE.test(token);
}

/** Whether `text` is mostly marks, and enough of them for about `frames` frames. */
export function looksLikeGame(text: string, frames: number): boolean {
  const tokens = tokensOf(text);
  const marks = tokens.filter(isMarks);
  if (marks.length >= frames && marks.length > tokens.length / 2 && tokens.length > 1) return true;
  // With no separators, one typo spoils the only token, so count characters instead.
  const characters = Array.from(tokens.join(''));
  const marked = characters.filter((character) => MARKS.test(character)).length;
  return tokens.length <= 2 && marked > 10 && marked >= characters.length - 3;
}
