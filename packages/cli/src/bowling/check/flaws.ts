// Judges what was read from a program's output against the true results.
import { score } from '@lab/bowling';
import type { Lineup } from './cases.ts';
import { asksForRoll } from './prompts.ts';
import type { Reading, Results, Unreadable } from './reading.ts';
import { numbersIn, type Role, type Statement } from './statements.ts';

export type Flaw =
  /** With no line, nothing was said in place of what was expected. */
  | { readonly kind: 'wrong'; readonly expected: string; readonly line?: string | undefined }
  | { readonly kind: 'unclear'; readonly doubt: string; readonly lines: readonly string[] };

/** Which of the players who share a score may be named. */
export type InATie = 'first' | 'any';

const OF_SCORES = /\b(scor\w*|total|won|wins?|winner|worst|best|points)\b/i;
const NO_NUMBER = /\b(undefined|nan|inf(inity)?|null)\b/i;
const DEEDS: Readonly<Record<Role, string>> = { worst: 'did the worst', winner: 'won the game' };

function unreadable({ loose }: Unreadable): Flaw {
  const doubt = "No line has a player's name with a score.";
  return { kind: 'unclear', doubt, lines: loose.map(({ line }) => line) };
}

/** The first player whose score is not given. Each statement serves once, as names may repeat. */
function flawInList(lineup: Lineup, { scores }: Results): Flaw | undefined {
  const left = [...scores];
  const unlisted = lineup.filter(({ name, game }) => {
    const total = score(game);
    const at = left.findIndex(
      (each) => each.name === name.toLowerCase() && each.numbers.includes(total),
    );
    if (at >= 0) left.splice(at, 1);
    return at < 0;
  });
  if (unlisted.length === 0) return undefined;
  const [{ name, game }] = unlisted;
  const line = left.findLast((each) => each.name === name.toLowerCase())?.line;
  return { kind: 'wrong', expected: `${name} scored ${score(game)}.`, line };
}

function flawInRole(
  lineup: Lineup,
  role: Role,
  said: Statement | undefined,
  inATie: InATie,
): Flaw | undefined {
  const scores = lineup.map(({ game }) => score(game));
  const total = role === 'worst' ? Math.min(...scores) : Math.max(...scores);
  const holders = lineup
    .filter((_, index) => scores[index] === total)
    .slice(0, inATie === 'first' ? 1 : undefined);
  const isRight =
    said &&
    holders.some(({ name }) => name.toLowerCase() === said.name) &&
    (said.numbers.length === 0 || said.numbers.includes(total));
  const expected = `${holders[0].name} ${DEEDS[role]} by scoring ${total}.`;
  return isRight ? undefined : { kind: 'wrong', expected, line: said?.line };
}

/** Judges a player who is alone by the score, which then needs no name. */
export function flawInScore(lineup: Lineup, reading: Reading): Flaw | undefined {
  if (reading.kind === 'results') return flawInList(lineup, reading);
  const [{ name, game }] = lineup;
  if (reading.loose.some(({ numbers }) => numbers.includes(score(game)))) return undefined;
  const line = reading.loose.find((each) => OF_SCORES.test(each.line))?.line;
  const expected = `${name} scored ${score(game)}.`;
  return line === undefined ? unreadable(reading) : { kind: 'wrong', expected, line };
}

export function flawInResults(lineup: Lineup, reading: Reading, inATie: InATie): Flaw | undefined {
  if (reading.kind === 'unreadable') return unreadable(reading);
  const inList = flawInList(lineup, reading);
  if (inList) return inList;

  const { worst, winner, isInOrder } = reading;
  const flawIn = (low?: Statement, high?: Statement): Flaw | undefined =>
    flawInRole(lineup, 'worst', low, inATie) ?? flawInRole(lineup, 'winner', high, inATie);
  const flaw = flawIn(worst, winner);
  const isRightReversed = flaw
    ? !worst?.role && !winner?.role && !flawIn(winner, worst)
    : !isInOrder;
  if (!isRightReversed) return flaw;
  const doubt = 'The winner seems to come before the worst, in words that the check does not know.';
  return { kind: 'unclear', doubt, lines: [worst, winner].flatMap((each) => each?.line ?? []) };
}

/** With no players there is no score to give, and no roll to ask for. */
export function flawWithNoPlayers({ prompts, lines }: Reading, expected: string): Flaw | undefined {
  const givesScore = (line: string): boolean =>
    OF_SCORES.test(line) &&
    (NO_NUMBER.test(line) || numbersIn(line.replace(/\b0 scores/gi, '')).length > 0);
  const line = prompts.slice(1).find(asksForRoll) ?? lines.find(givesScore);
  return line === undefined ? undefined : { kind: 'wrong', expected, line };
}

/** The labels that were taken for the worst and the winner only because of where they stand. */
export function unknownLabels(reading: Reading): string[] {
  if (reading.kind === 'unreadable') return [];
  return [reading.worst, reading.winner].flatMap((each) =>
    each && !each.role ? [each.label] : [],
  );
}
