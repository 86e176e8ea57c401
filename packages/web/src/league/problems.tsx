import type { JSX } from 'preact';
import { count } from '../ui/text.ts';
import { withRuleLabel } from './rules.tsx';
import { withLabels } from './words.ts';
import type { Report } from './work.ts';

export function Problems({ problems, notices, refusal }: Report): JSX.Element {
  const { rows, total } = problems;
  return (
    <>
      {refusal && (
        <p class="note warning" role="alert">
          {withRuleLabel(refusal)}
        </p>
      )}
      {total > 0 && (
        <section class="note warning problems" aria-label="Problems">
          <h2 aria-live="polite">
            {count(total, 'problem')}
            {total > rows.length && `, of which these are the first ${rows.length}`}
          </h2>
          <ol tabIndex={0}>
            {rows.map(({ where, message, cells }) => (
              <li>
                <p>
                  <b>{where}:</b> {withLabels(message)}
                </p>
                <p class="cells">
                  {cells.map((cell) => (
                    <span>{cell}</span>
                  ))}
                </p>
              </li>
            ))}
          </ol>
        </section>
      )}
      {notices.map((notice) => (
        <p class="note">{withLabels(notice)}</p>
      ))}
    </>
  );
}

export function Unconfirmed({ onConfirm }: { onConfirm: () => void }): JSX.Element {
  return (
    <div class="note warning" role="alert">
      <p>
        These numbers have no headings, so they could be anything, such as phone numbers. Are they
        scores?
      </p>
      <div class="row">
        <button onClick={onConfirm}>They are scores</button>
      </div>
    </div>
  );
}
