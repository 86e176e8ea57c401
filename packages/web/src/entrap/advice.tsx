// What the engine has to say: hints during a game, and a review after it.
import { formatMove } from '@lab/entrap';
import type { Mistake, RankedMove, Review } from '@lab/entrap/engine';
import type { JSX } from 'preact';
import type { Mark } from './board.tsx';

const OUTCOMES = { win: 'wins', loss: 'loses', unknown: 'unproven' } as const;

export function marksOfHints(ranked: readonly RankedMove[]): Mark[] {
  return ranked.map(({ move, outcome }, index) => ({
    move,
    sign: { win: '✓', loss: '✕', unknown: String(index + 1) }[outcome],
    words: `hint ${index + 1}, ${OUTCOMES[outcome]}`,
    tone: outcome,
  }));
}

export function marksOfFinding({ chose, best }: Mistake): Mark[] {
  return [
    { move: chose, sign: '✕', words: 'the move taken', tone: 'loss' },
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
  readonly shown: Mistake | undefined;
  readonly onShow: (finding: Mistake | undefined) => void;
}): JSX.Element {
  const { review, nameAt, shown, onShow } = props;
  const { mistakes, traps, turningPoint } = review;
  const findings = [...mistakes, ...traps];
  const isProofless = findings.length === 0 && !turningPoint?.proven;
  // A cheat is in neither list.
  if (turningPoint && (findings.length === 0 || turningPoint.chose.cheat))
    findings.push(turningPoint);
  findings.sort((a, b) => a.turn - b.turn);
  const faultOf = (finding: Mistake): string => {
    const [chose, best] = [finding.chose, finding.best].map(({ row, col }) =>
      formatMove({ row, col }),
    );
    const where = `${finding.chose.cheat ? 'with a jump to' : 'at'} cell ${chose}`;
    if (traps.includes(finding)) return `walked into a trap ${where}; cell ${best} was a way out`;
    if (finding !== turningPoint || turningPoint.proven)
      return `gave a win away ${where}; cell ${best} wins`;
    return `lost most ground ${where}, by the engine’s estimate; cell ${best} looks better`;
  };
  return (
    <section class="panel stack" aria-label="Review">
      <h2>Review</h2>
      {isProofless && <p>No step is proven to have thrown the game away.</p>}
      {findings.length > 0 && (
        <ol class="findings">
          {findings.map((finding) => (
            <li>
              <span>
                Move {finding.turn + 1}: {nameAt(finding.turn)} {faultOf(finding)}.
              </span>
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
