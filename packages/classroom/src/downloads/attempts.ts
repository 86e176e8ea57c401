// Which attempt counts, in a system that hands over all of them.
import { quote, stemOf } from '@lab/support';
import { readingsOf, type Readings } from './dates.ts';
import { groupBy, unwrapped, type ListedFile } from './files.ts';
import { LANGUAGES } from '../languages/languages.ts';
import { textsOf, withWork, type Choice, type Upload, type Worked } from './uploads.ts';

interface Attempt extends Upload {
  readonly date: string;
  readonly times: Readings;
}

function unclear(reason: string): Choice {
  return { files: [], fault: `It is not clear which attempt counts: ${reason}.` };
}

/** The files that could start a program, each with the stems of those that it uses. */
async function* startersAmong(
  files: readonly ListedFile[],
): AsyncGenerator<[ListedFile, Set<string>]> {
  for await (const [file, text] of textsOf(files)) {
    const source = { path: file.path, text };
    const language = LANGUAGES.find((one) => one.files.test(file.path));
    if (language?.canStart(source)) yield [file, new Set(language.uses(source))];
  }
}

/** A part of the program that was not sent again, as when only one file was mended. */
async function leftBehind(
  latest: Worked,
  others: readonly Worked[],
): Promise<ListedFile | undefined> {
  const sent = new Set(latest.work.map(({ path }) => stemOf(path)));
  const left = others
    .flatMap(({ work }) => work)
    .filter(({ path }) => !sent.has(stemOf(path)) && !/test/i.test(path));
  for await (const [file, used] of startersAmong(left))
    if ([...sent].every((stem) => used.has(stem))) return file;
  // A compiler tells of a missing part, but a script would crash and be marked for it.
  const scripts = latest.work.filter(({ path }) =>
    LANGUAGES.some(({ files, compiler }) => !compiler && files.test(path)),
  );
  const byStem = new Map(left.map((file) => [stemOf(file.path), file]));
  for await (const [, used] of startersAmong(scripts))
    for (const stem of used) if (byStem.has(stem)) return byStem.get(stem);
  return undefined;
}

/** The latest attempt that has a program. Each file has its attempt's date as `sentOn`. */
export async function latestAttempt(entries: readonly ListedFile[]): Promise<Choice> {
  const groups = groupBy(entries, ({ sentOn = '' }) => sentOn);
  const filesOf = (group: readonly ListedFile[]): readonly ListedFile[] =>
    unwrapped(group.filter(({ path }) => path !== ''));
  if (groups.length === 1)
    return { files: filesOf(entries).map((file) => ({ ...file, sentOn: undefined })) };

  const attempts = groups.map((group): Attempt => {
    const date = group[0].sentOn ?? '';
    return { date, times: readingsOf(date), files: filesOf(group) };
  });
  const unread = attempts.find(({ times }) => times.every(Number.isNaN));
  if (unread) return unclear(`the date ${quote(unread.date)} cannot be read`);

  const worked = await withWork(attempts);
  const rivals: readonly Attempt[] = worked.length > 0 ? worked : attempts;
  const winners = [0, 1]
    .filter((way) => attempts.every(({ times }) => !Number.isNaN(times[way])))
    .map((way) => rivals.reduce((best, one) => (one.times[way] > best.times[way] ? one : best)));
  if (new Set(winners).size !== 1)
    return unclear('its dates could have the day or the month first');

  const [{ date, files }] = winners;
  const latest = worked.find((one) => one.date === date);
  const others = worked.filter((one) => one !== latest);
  const part = latest && (await leftBehind(latest, others));
  if (!part) return { files };
  return unclear(`that of ${quote(date)} lacks ${quote(part.path)}, which was sent before`);
}
