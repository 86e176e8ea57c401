// Judges what was read from a program's output against the true results.
import { score } from '@lab/bowling';
import type { Lineup } from './cases.ts';
import { asksForRoll } from './prompts.ts';
import type { Reading, Unreadable } from './reading.ts';
import { numbersIn, type Role, type Statement } from './statements.ts';

export type Flaw =
  /** With no line, nothing was said in place of what was expected. */
  | { readonly kind: 'wrong'; readonly expected: string; readonly line?: string | undefined }
  | { readonly kind: 'unclear'; readonly doubt: string; readonly lines: readonly string[] };

/** What can be wrong in a run, each apart. `tie` is to name a later one of those who tie. */
export type Slip = 'list' | `${Role}'s ${'name' | 'score'}` | 'tie' | 'crash';

const OF_SCORES = /\b(scor\w*|total|won|wins?|winner|worst|best|points)\b/i;
const NO_NUMBER = /\b(undefined|nan|inf(inity)?|null)\b/i;
const DEEDS: Readonly<Record<Role, string>> = { worst: 'did the worst', winner: 'won the game' };

function unreadable({ loose }: Unreadable): Flaw {
  const doubt = "No line has a player's name with a score.";
  return { kind: 'unclear', doubt, lines: loose.map(({ line }) => line) };
}

/** The players whose scores are not given. Each statement serves once, as names may repeat. */
function unlistedIn(
  lineup: Lineup,
  scores: readonly Statement[],
): { unlisted: Lineup; left: Statement[] } {
  const left = [...scores];
  const unlisted = lineup.filter(({ name, game }) => {
    const total = score(game);
    const at = left.findIndex(
      (each) => each.name === name.toLowerCase() && each.numbers.includes(total),
    );
    if (at >= 0) left.splice(at, 1);
    return at < 0;
  });
  return { unlisted, left };
}

function flawInList(lineup: Lineup, reading: Reading): Flaw | undefined {
  if (reading.kind === 'unreadable' && !reading.isNameless) return unreadable(reading);
  const { unlisted, left } = unlistedIn(lineup, reading.kind === 'results' ? reading.scores : []);
  if (unlisted.length === 0) return undefined;
  const [{ name, game }] = unlisted;
  const line = left.findLast((each) => each.name === name.toLowerCase())?.line;
  const hasNamesake = lineup.filter((each) => each.name === name).length > 1;
  const remark = hasNamesake ? ` (Each ${name} needs a line.)` : '';
  return { kind: 'wrong', expected: `${name} scored ${score(game)}.${remark}`, line };
}

/**
 * The players whose games a run does not show to be scored rightly. Names and totals that carry over
 * are the business of `players`, so the scores will also do in order, or as a running sum.
 */
export function unproven(lineup: Lineup, reading: Reading): Lineup {
  const scores = lineup.map(({ game }) => score(game));
  let sum = 0;
  const sums = scores.map((each) => (sum += each));
  const rows = reading.lines.map(numbersIn).filter(({ length }) => length > 0);
  const isListed = (list: readonly number[]): boolean =>
    rows.some((_, start) => list.every((each, index) => rows.at(start + index)?.includes(each)));
  if (isListed(scores) || isListed(sums)) return [];
  return reading.kind === 'results' ? unlistedIn(lineup, reading.scores).unlisted : lineup;
}

/** Judges a player who is alone by the score, which then needs no name. */
export function flawInScore(lineup: Lineup, reading: Reading): Flaw | undefined {
  const [{ name, game }] = lineup;
  if (reading.kind === 'results') {
    const flaw = flawInList(lineup, reading);
    // With no list by name, the score was taken from the summary, where a slip is `players`'s.
    const isGivenBare = (line: string): boolean =>
      OF_SCORES.test(line) && numbersIn(line).at(-1) === score(game);
    const hasList = reading.scores.some(({ role }) => !role);
    return !hasList && reading.lines.some(isGivenBare) ? undefined : flaw;
  }
  if (reading.loose.some(({ numbers }) => numbers.includes(score(game)))) return undefined;
  const line = reading.loose.find((each) => OF_SCORES.test(each.line))?.line;
  const expected = `${name} scored ${score(game)}.`;
  return line === undefined ? unreadable(reading) : { kind: 'wrong', expected, line };
}

/** The lowest or the highest score, and who has it, in the order of entry. */
function holdersOf(lineup: Lineup, role: Role): { total: number; names: string[] } {
  const scores = lineup.map(({ game }) => score(game));
  const total = role === 'worst' ? Math.min(...scores) : Math.max(...scores);
  return { total, names: lineup.filter((_, at) => scores[at] === total).map(({ name }) => name) };
}

function slipsInRole(lineup: Lineup, role: Role, said: Statement | undefined): Slip[] {
  const { total, names } = holdersOf(lineup, role);
  const place = names.findIndex((name) => name.toLowerCase() === said?.name);
  const isNumberRight = said && (said.numbers.length === 0 || said.numbers.includes(total));
  return [
    ...(place < 0 ? [`${role}'s name` as const] : []),
    ...(place > 0 ? ['tie' as const] : []),
    ...(isNumberRight ? [] : [`${role}'s score` as const]),
  ];
}

/** All that is wrong with the results. */
export function slipsIn(lineup: Lineup, reading: Reading): Slip[] {
  const said = reading.kind === 'results' ? reading : undefined;
  return [
    ...(flawInList(lineup, reading) ? ['list' as const] : []),
    ...slipsInRole(lineup, 'worst', said?.worst),
    ...slipsInRole(lineup, 'winner', said?.winner),
  ];
}

export function flawInResults(
  lineup: Lineup,
  reading: Reading,
  excused: readonly Slip[] = [],
): Flaw | undefined {
  const inList = flawInList(lineup, reading);
  if (reading.kind === 'unreadable' || (inList && !excused.includes('list'))) return inList;

  const { worst, winner, isInOrder } = reading;
  const lost = (['worst', 'winner'] as const).filter((role) => excused.includes(`${role}'s name`));
  const flawInRole = (role: Role, said?: Statement): Flaw | undefined => {
    // A program that picks the wrong player anyway shows its tie rule only in the other role.
    const isLost = lost.length === 1 && lost[0] === role;
    const isExcused = (slip: Slip): boolean => excused.includes(slip) || (isLost && slip === 'tie');
    if (slipsInRole(lineup, role, said).every(isExcused)) return undefined;
    const { total, names } = holdersOf(lineup, role);
    const expected = `${names[0]} ${DEEDS[role]} by scoring ${total}.`;
    return { kind: 'wrong', expected, line: said?.line };
  };
  const flawIn = (low?: Statement, high?: Statement): Flaw | undefined =>
    flawInRole('worst', low) ?? flawInRole('winner', high);
  const flaw = flawIn(worst, winner);
  const isRightReversed = flaw
    ? !worst?.role && !winner?.role && !flawIn(winner, worst)
    : !isInOrder;
  if (!isRightReversed) return flaw;
  const doubt = 'The winner seems to come before the worst, in words that the check does not know.';
  return { kind: 'unclear', doubt, lines: [worst, winner].flatMap((each) => each?.line ?? []) };
}

/** Whether those who tie were given different scores, so that the program saw no tie. */
export function hidesTie(lineup: Lineup, reading: Reading): boolean {
  if (reading.kind === 'unreadable') return false;
  const printed = new Map<number, number>();
  return lineup.some(({ name, game }) => {
    const given = reading.scores.find((each) => each.name === name.toLowerCase())?.numbers[0];
    if (given === undefined) return false;
    const earlier = printed.get(score(game)) ?? given;
    printed.set(score(game), given);
    return earlier !== given;
  });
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
