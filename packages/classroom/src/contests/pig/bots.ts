// Modules and programs as Pig strategies.
import type { Game, Strategy, Variant } from '@lab/pig';
import { quote } from '@lab/support';
import { Bot } from '../bot.ts';
import { Misconduct } from '../misconduct.ts';
import { hosted, type BotProgram } from '../bot-program.ts';
import { gainsOf, positionOf } from './questions.ts';

export interface BotFlags {
  readonly goal: number;
  readonly variant: Variant;
  readonly timeout: number;
}

function startBot(
  entry: BotProgram,
  { goal, variant, timeout }: BotFlags,
  mode: 'contest' | 'game',
): Promise<Bot> {
  return Bot.start(
    hosted(entry, ['pig-module.mjs', mode]),
    { LAB_GOAL: String(goal), LAB_VARIANT: variant },
    timeout,
  );
}

function holds(answer: string, position: () => string): boolean {
  const word = answer === 'hold' || answer === 'roll' ? answer : answer.toLowerCase();
  if (word === 'hold' || word === 'roll') return word === 'hold';
  throw new Misconduct(`${position()}, it answered ${quote(answer)}, not "roll" or "hold".`);
}

/** Each pair of scores that has a choice, and then a tenth of them again, spread over both scores. */
function turnsToAsk(
  goal: number,
  least: number,
): { score: number; opponent: number; isRepeat: boolean }[] {
  const all = Array.from({ length: Math.max(goal - least, 0) * goal }, (_, at) => ({
    score: Math.floor(at / goal),
    opponent: at % goal,
    isRepeat: false,
  }));
  const again = all.filter(({ score, opponent }) => (3 * score + opponent) % 10 === 0);
  return [...all, ...again.map((turn) => ({ ...turn, isRepeat: true }))];
}

/**
 * Asks a bot about every position at once, and gives its answers as a strategy.
 * @throws `Misconduct`
 */
export async function gatherAnswers(entry: BotProgram, flags: BotFlags): Promise<Strategy> {
  const { goal, variant } = flags;
  const [least] = gainsOf(variant);
  const turns = turnsToAsk(goal, least);
  const totals = Array.from({ length: goal }, (_, total) => `${total}\n`);
  function* input(): Generator<string> {
    for (let from = 0; from < turns.length; from += goal) {
      yield turns
        .slice(from, from + goal)
        .map(({ score, opponent }) =>
          ['', ...totals.slice(least, goal - score)].join(`${score} ${opponent} `),
        )
        .join('');
    }
  }

  // One bit for each position, set for a hold.
  const bits = new Uint8Array(Math.ceil(goal ** 3 / 8));
  const bitOf = (score: number, opponent: number, total: number): number =>
    (score * goal + opponent) * goal + total;
  const isSet = (bit: number): boolean => ((bits[bit >> 3] >> (bit & 7)) & 1) === 1;
  let [turn, turnTotal] = [0, least];
  const position = (): string =>
    turn < turns.length
      ? positionOf(turns[turn].score, turns[turn].opponent, turnTotal)
      : 'After the last position';
  const take = (answer: string): void => {
    const { score, opponent, isRepeat } = turns[turn];
    const bit = bitOf(score, opponent, turnTotal);
    const isHold = holds(answer, position);
    if (isRepeat && isHold !== isSet(bit))
      throw new Misconduct(
        `${position()}, it changed its answer when asked again. A strategy may not use chance.`,
      );
    if (isHold) bits[bit >> 3] |= 1 << (bit & 7);
    if (score + ++turnTotal === goal) [turn, turnTotal] = [turn + 1, least];
  };

  const bot = await startBot(entry, flags, 'contest');
  try {
    await bot.askAll(
      input(),
      turns.reduce((sum, { score }) => sum + goal - score - least, 0),
      position,
      take,
    );
  } finally {
    await bot.stop();
  }
  return ({ scores, turnTotal: total }) =>
    isSet(bitOf(scores[0], scores[1], total)) ? 'hold' : 'roll';
}

/** A module that is asked as the game goes, so that any goal will do. It lives as long as the command. */
export async function consultModule(
  entry: BotProgram,
  flags: BotFlags,
): Promise<(game: Game) => Promise<'roll' | 'hold'>> {
  const bot = await startBot(entry, flags, 'game');
  return ({ scores, current, turnTotal }) => {
    const position = positionOf(scores[current], scores[1 - current], turnTotal);
    return bot.ask(`${scores[current]} ${scores[1 - current]} ${turnTotal}`, position, (answer) =>
      holds(answer, () => position) ? 'hold' : 'roll',
    );
  };
}
