// Tests of the reader's smallest judgements, each at the edge of what it accepts.
import { describe, expect, test } from 'vitest';

/** For each question: the function, the texts that it accepts, and those that it does not. */
export function questions(all) {
  describe.each(Object.entries(all))('%s', (_, [ask, yes, no]) => {
    test('accepts', () => expect(yes.split('|').filter((text) => !ask(text))).toEqual([]));
    test('refuses', () => expect(no.split('|').filter((text) => ask(text))).toEqual([]));
  });
}

/** Each `question → answer`, in one test, so that a failure shows them side by side. */
export function table(title, answer, pairs) {
  test(title, () =>
    expect(Object.fromEntries(Object.keys(pairs).map((text) => [text, answer(text)]))).toEqual(
      pairs,
    ),
  );
}
