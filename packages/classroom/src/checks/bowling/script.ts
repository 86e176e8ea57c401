// The whole dialogue that `lab bowling` would have with some bowlers.
import { scorecard } from '@lab/bowling';
import { NAME_PROMPT, results, rollPrompt, type Bowler } from '../../handout/index.ts';

export interface Exchange {
  readonly prompt: string;
  readonly answer: string;
}

export interface Script {
  readonly bowlers: readonly Bowler[];
  readonly exchanges: readonly Exchange[];
  readonly results: string;
  /** All of stdin, and all of stdout. */
  readonly input: string;
  readonly output: string;
}

function exchangesWith({ name, game }: Bowler): Exchange[] {
  const rolls = scorecard(game).frames.flatMap((frame, index) =>
    frame.rolls.map((pins, ball) => ({
      prompt: rollPrompt({ frame: index + 1, roll: ball + 1 }),
      answer: String(pins),
    })),
  );
  return [{ prompt: NAME_PROMPT, answer: name }, ...rolls];
}

export function scriptFor(bowlers: readonly Bowler[]): Script {
  const exchanges = [...bowlers.flatMap(exchangesWith), { prompt: NAME_PROMPT, answer: 'done' }];
  const ending = results(bowlers);
  return {
    bowlers,
    exchanges,
    results: ending,
    input: exchanges.map(({ answer }) => `${answer}\n`).join(''),
    output: exchanges.map(({ prompt }) => prompt).join('') + ending,
  };
}
