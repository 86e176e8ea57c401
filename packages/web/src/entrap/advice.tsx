// What the engine has to say: hints during a game, and a review after it.
import { formatMove } from '@lab/entrap';
import type { Mistake, RankedMove, Review } from '@lab/entrap/engine';
import type { JSX } from 'preact';
import type { Mark } from './board.tsx';

export type Finding = Mistake;

const OUTCOMES = { win: 'wins', loss: 'loses', unknown: 'unproven' } as const;

export function marksOfHints(ranked: readonly RankedMove[]): Mark[] {
  return ranked.map(({ move, outcome }, index) => ({
    move,
    sign: { win: '✓', loss: '✕', unknown: String(index + 1) }[outcome],
    words: `hint ${index + 1}, ${OUTCOMES[outcome]}`,
    tone: outcome,
  }));
}

export function marksOfFinding({ chose, best }: Finding): Mark[] {
  return [
    { move: chose, sign: '✕', words: 'the step taken', tone: 'loss' },
    { move: best, sign: '✓', words: 'the better step', tone: 'win' },
  ];
}

export function Hints({ ranked }: { ranked: readonly RankedMove[] }): JSX.Element {
  return (
    <ol class="hints" aria-label="Steps, best first">
      {marksOfHints(ranked).map(({ move, sign, tone }) => (
        <li>
          <b class={`mark ${tone}`} aria-hidden="true">
            {sign}
          </b>
          <b>{formatMove(move)}</b> <span class="soft">{OUTCOMES[tone]}</span>
        </li>
      ))}
    </ol>
  );
}

export function ReviewView(props: {
  readonly review: Review;
  readonly nameAt: (turn: number) => string;
  readonly shown: Finding | undefined;
  readonly onShow: (finding: Finding | undefined) => void;
}): JSX.Element {
  const { review, nameAt, shown, onShow } = props;
  const findings = [...review.mistakes, ...review.traps].sort((a, b) => a.turn - b.turn);
  const describe = (finding: Finding): string => {
    const [chose, best] = [finding.chose, finding.best].map(formatMove);
    const fault = review.mistakes.includes(finding)
      ? `gave a win away at cell ${chose}; cell ${best} wins`
      : `walked into a trap at cell ${chose}; cell ${best} was a way out`;
    return `Move ${finding.turn + 1}: ${nameAt(finding.turn)} ${fault}.`;
  };
  return (
    <section class="panel stack" aria-label="Review">
      <h2>Review</h2>
      {findings.length === 0 ? (
        <p>No step is proven to have thrown the game away.</p>
      ) : (
        <ol class="findings">
          {findings.map((finding) => (
            <li>
              <span>{describe(finding)}</span>
              <button
                aria-pressed={finding === shown}
                onClick={() => onShow(finding === shown ? undefined : finding)}
              >
                Show
              </button>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
