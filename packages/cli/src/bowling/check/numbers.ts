// Reads a program's results by the names and the numbers that follow them, however it words them.
// Where the words leave a doubt, the program gets the benefit: a false failure costs marks.
import { score } from '@lab/bowling';
import { printable } from '../../terminal/text.ts';
import type { Lineup } from './cases.ts';

type Role = 'worst' | 'winner';

/** One place where a player is named. */
interface Mention {
  readonly name: string;
  readonly numbers: readonly number[];
  /** What its sentence calls the first player in it. */
  readonly role: Role | undefined;
}

const ROLES: Readonly<Record<Role, RegExp>> = {
  worst: /\b(worst|lowest|low|least|loser|lost|loses|last place|minimum)\b/i,
  winner: /\b(won|wins?|winner|winning|best|highest|high|champion|first place|maximum)\b/i,
};
/** The numbers in a prompt are no score. */
const COUNTERS = /\b(frame|roll|ball|throw|player|turn)\s*#?\s*(1?\d|2[01])\b/gi;
/** A summary with no telling word is looked for among this many last mentions. */
const LAST_MENTIONS = 4;

function sentencesOf(output: string): string[] {
  return output
    .split(/\r\n?|\n/)
    .flatMap((line) =>
      printable(line)
        .replace(COUNTERS, '$1')
        .split(/(?<=[.!;]) /),
    )
    .filter((sentence) => sentence.trim() !== '');
}

function numbersIn(text: string): number[] {
  return (text.match(/\d+(\.\d+)?/g) ?? []).map(Number);
}

function mentionsOf(lineup: Lineup, output: string): Mention[] {
  const names = new RegExp(
    `(?<![a-z])(${lineup.map(({ name }) => name).join('|')})(?![a-z]|'t)`,
    'i',
  );
  const sentences = sentencesOf(output);
  return sentences.flatMap((sentence, at) => {
    const roles = (['worst', 'winner'] as const).filter((role) => ROLES[role].test(sentence));
    const [, ...parts] = sentence.split(names);
    const next = sentences.at(at + 1) ?? '';
    return Array.from({ length: parts.length / 2 }, (_, index): Mention => {
      const own = numbersIn(parts[2 * index + 1]);
      // A score may have a line of its own.
      const numbers = own.length > 0 || names.test(next) ? own : numbersIn(next);
      return {
        name: parts[2 * index].toLowerCase(),
        numbers: [...numbers.slice(0, 1), ...numbers.slice(-1)],
        role: index === 0 && roles.length === 1 ? roles[0] : undefined,
      };
    });
  });
}

/** The line of results that the output lacks, judging one player by the score alone. */
export function missingScore(lineup: Lineup, output: string): string | undefined {
  const [{ name, game }] = lineup;
  const numbered = mentionsOf(lineup, output).filter(({ numbers }) => numbers.length > 0);
  const mentions = numbered.some(({ role }) => !role)
    ? numbered.filter(({ role }) => !role)
    : numbered;
  const numbers =
    mentions.length > 0
      ? mentions.flatMap((mention) => mention.numbers)
      : numbersIn(sentencesOf(output).join(' ')).slice(-3);
  return numbers.includes(score(game)) ? undefined : `${name} scored ${score(game)}.`;
}

/** The first player whose score is not among the mentions, of which each serves once. */
function unlisted(lineup: Lineup, mentions: readonly Mention[]): string | undefined {
  const left = [...mentions];
  for (const { name, game } of lineup) {
    const at = left.findIndex(
      (mention) => mention.name === name.toLowerCase() && mention.numbers.includes(score(game)),
    );
    if (at < 0) return `${name} scored ${score(game)}.`;
    left.splice(at, 1);
  }
  return undefined;
}

/** The first line of results that the output lacks: a score, the worst or the winner. */
export function missingResult(
  lineup: Lineup,
  output: string,
  inATie: 'first' | 'any',
): string | undefined {
  const mentions = mentionsOf(lineup, output);
  const missing = unlisted(lineup, mentions);
  if (missing) return missing;

  const scores = lineup.map(({ game }) => score(game));
  const [worst, winner] = (['worst', 'winner'] as const).map((role) => {
    const total = role === 'worst' ? Math.min(...scores) : Math.max(...scores);
    const holders = lineup
      .filter((_, index) => scores[index] === total)
      .slice(0, inATie === 'first' ? 1 : undefined);
    const told = mentions.findLast((mention) => mention.role === role);
    const places = told
      ? [told]
      : mentions.slice(-LAST_MENTIONS).filter((mention) => !mention.role);
    const isRight = ({ name, numbers }: Mention): boolean =>
      holders.some((holder) => holder.name.toLowerCase() === name) &&
      (numbers.length === 0 || numbers.includes(total));
    const line = `${holders[0].name} ${role === 'worst' ? 'did the worst' : 'won the game'} by scoring ${total}.`;
    return { line, mentions: places.filter(isRight) };
  });

  // A mention cannot be a player's score and the summary too, unless it is marked and their only one.
  const isSole = (mention: Mention): boolean =>
    mention.role !== undefined &&
    !mentions.some(
      (other) => other !== mention && other.name === mention.name && other.numbers.length > 0,
    );
  const canSpare = (...taken: Mention[]): boolean =>
    new Set(taken).size === taken.length &&
    !unlisted(
      lineup,
      mentions.filter((mention) => !taken.includes(mention) || isSole(mention)),
    );
  const lows = worst.mentions.filter((low) => canSpare(low));
  if (lows.length === 0) return worst.line;
  return lows.some((low) => winner.mentions.some((high) => canSpare(low, high)))
    ? undefined
    : winner.line;
}

/** Whether a program that had no players gives a score all the same. */
export function givesScore(output: string): boolean {
  const afterPrompt = output
    .replace(/^[^]*\b(done|name)\b[^:\n]*/i, '')
    .replace(/\b0 (players|games|scores|bowlers)/gi, '');
  return sentencesOf(afterPrompt).some(
    (sentence) =>
      /\b(scor\w*|won|wins?|winner|worst|best|points)\b/i.test(sentence) &&
      /\d|\b(undefined|nan|inf(inity)?|null)\b/i.test(sentence),
  );
}
