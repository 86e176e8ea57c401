// The date and time in an upload's name, which Brightspace writes in the teacher's language.

/** Brightspace's languages. */
const LOCALES = 'ar cy da de en es fr haw hi ja ko mi nl pt sv tr zh'.split(' ');
/** They tell nothing. Any other unknown word could mean the afternoon. */
const FILLERS = new Set(wordsOf('a as at de del h kl om u uhr um uur 年 月 日 년 월 일'));
const SHORTEST_ABBREVIATION = 3;

/** A time if a date in figures has its day first, and if its month. `NaN` where it cannot be. */
export type Readings = readonly [number, number];

interface Vocabulary {
  /** From 1. It is `NaN` for an abbreviation that could be two months. */
  readonly months: Map<string, number>;
  /** The hours that a word such as `pm` adds. */
  readonly halves: Map<string, number>;
}

function wordsOf(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();
  return plain.replace(/(?<!\p{L})([ap])[. ]+m(?!\p{L})/gu, '$1m').match(/[\p{L}\p{M}]+/gu) ?? [];
}

function newVocabulary(): Vocabulary {
  const [months, halves] = [new Map<string, number>(), new Map<string, number>()];
  const learn = (word: string, month: number): void => {
    months.set(word, (months.get(word) ?? month) === month ? month : NaN);
  };
  for (const locale of LOCALES) {
    for (const style of ['long', 'short'] as const) {
      const format = new Intl.DateTimeFormat(locale, { month: style, calendar: 'gregory' });
      for (let month = 1; month <= 12; month++)
        for (const word of wordsOf(format.format(new Date(2024, month - 1, 15))))
          for (let end = Math.min(SHORTEST_ABBREVIATION, word.length); end <= word.length; end++)
            learn(word.slice(0, end), month);
    }
    const clock = new Intl.DateTimeFormat(locale, { hour: 'numeric', hour12: true });
    for (const hours of [0, 12]) {
      const parts = clock.formatToParts(new Date(2024, 0, 15, hours + 9));
      const words = wordsOf(parts.find(({ type }) => type === 'dayPeriod')?.value ?? '');
      if (words.length === 1) halves.set(words[0], hours);
    }
  }
  return { months, halves };
}

/** Made when first needed, since loading so many languages is slow. */
let vocabulary: Vocabulary | undefined;

/** A file's name has no colon, so 9:26 is `926`, `9_26` or `9h26`. */
function secondsOf(figures: readonly string[], half: number | undefined): number {
  const clock = /^(\d\d?) ?([0-5]\d)(?: ?([0-5]\d))?$/.exec(figures.join(' '));
  if (!clock) return NaN;
  const [, hour, minute, second = '0'] = clock;
  if (Number(hour) > (half === undefined ? 23 : 12)) return NaN;
  const hours = half === undefined ? Number(hour) : (Number(hour) % 12) + half;
  return (hours * 60 + Number(minute)) * 60 + Number(second);
}

function timeOf(year: number, month: number, day: number, seconds: number): number {
  const isDate = year >= 1990 && month >= 1 && month <= 12 && day >= 1 && day <= 31;
  return isDate ? Date.UTC(year, month - 1, day, 0, 0, seconds) : NaN;
}

/** For `Sep 24, 2024 926 PM`, `24 août 2024 21h26`, `2024-09-24-21-26-00` and the like. */
export function readingsOf(date: string): Readings {
  const { months, halves } = (vocabulary ??= newVocabulary());
  const words = wordsOf(date).filter((word) => !FILLERS.has(word));
  const half = words.map((word) => halves.get(word)).find((hours) => hours !== undefined);
  const names = words.filter((word) => !halves.has(word));
  if (names.length > 1) return [NaN, NaN];
  const figures = date.match(/\d+/g) ?? [];
  const [first, second, third] = figures.map(Number);
  const seconds = secondsOf(figures.slice(3 - names.length), half);
  if (names.length === 0 && first <= 31)
    return [timeOf(third, second, first, seconds), timeOf(third, first, second, seconds)];
  const [year, day] = [Math.max(first, second), Math.min(first, second)];
  const time =
    names.length === 0
      ? timeOf(first, second, third, seconds)
      : timeOf(year, months.get(names[0]) ?? NaN, day, seconds);
  return [time, time];
}
