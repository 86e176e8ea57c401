const MOST_KEPT = 5000;

/** Remembers recent answers, since a sheet repeats its names and words. Its memory is bounded. */
export function memo<T>(work: (text: string) => T): (text: string) => T {
  const answers = new Map<string, T>();
  return (text) => {
    let answer = answers.get(text);
    if (answer === undefined) {
      if (answers.size === MOST_KEPT) answers.clear();
      answers.set(text, (answer = work(text)));
    }
    return answer;
  };
}
