import type { Exchange, Script } from './script.ts';

/** The first place where two outputs part. A side that has ended by then is `undefined`. */
export interface Difference {
  readonly expected: string | undefined;
  readonly actual: string | undefined;
  /** The last prompt that was right, unless the difference comes first or among the results. */
  readonly after: Exchange | undefined;
}

export type Compare = (script: Script, output: string) => Difference | undefined;

const RESULT = / (scored|by scoring) -?\d+\.?$|No players/;

function linesOf(text: string): string[] {
  return text
    .trimEnd()
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd());
}

/** The prompts and lines of some output. A piece that starts a later line starts with its `\n`. */
function piecesOf(text: string): string[] {
  return linesOf(text)
    .map((line, index) => (index > 0 ? '\n' : '') + line.replace(/:$/, ': '))
    .flatMap((line) => (line === '' ? [] : line.split(/(?<=: )/)));
}

function firstDifference(
  expected: readonly string[],
  actual: readonly string[],
  exchanges: readonly Exchange[],
): Difference | undefined {
  let index = 0;
  while (index < expected.length && expected[index] === actual[index]) index++;
  if (index === expected.length && index === actual.length) return undefined;
  const after = index > 0 ? exchanges.at(index - 1) : undefined;
  return { expected: expected.at(index), actual: actual.at(index), after };
}

/** Ignores only the style of line endings, and space at the end of a line or of the output. */
export const compareAll: Compare = (script, output) =>
  firstDifference(piecesOf(script.output), piecesOf(output), script.exchanges);

/** Byte for byte, as the course's grader compares. */
export const compareExactly: Compare = (script, output) => {
  const pieces = (text: string): string[] => text.split(/(?<=: )|(?=\n)/).filter(Boolean);
  return firstDifference(pieces(script.output), pieces(output), script.exchanges);
};

/** Ignores blank lines too, and whatever comes before the results, however it is worded. */
export const compareResults: Compare = (script, output) => {
  const expected = linesOf(script.results).filter(Boolean);
  const lines = linesOf(output).filter(Boolean);
  // Results that are worded wrongly are still found, by counting lines from the end.
  const found = lines.findIndex((line) => RESULT.test(line));
  const counted = Math.max(lines.length - expected.length, 0);
  const [first = '', ...rest] = lines.slice(found < 0 ? counted : Math.min(found, counted));
  // The first result may share its line with the prompts.
  const bare = first.endsWith(` ${expected[0]}`) ? expected[0] : first.replace(/^.*[:?>]\s*/, '');
  return firstDifference(expected, [bare, ...rest].filter(Boolean), []);
};

/** Puts right each line of the results that is wrong only in its name or its number. */
export function withTrueResults({ results }: Script, output: string): string {
  const wordsOf = (line: string): string => line.trimEnd().replace(/^\S*|-?\d+/g, '');
  const expected = linesOf(results);
  const body = output.trimEnd();
  const lines = body.split('\n').map((line, index, { length }) => {
    const right = expected.at(index - length);
    return right && wordsOf(right) === wordsOf(line) ? right : line;
  });
  return lines.join('\n') + output.slice(body.length);
}
