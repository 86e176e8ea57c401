import type { ComponentChildren, JSX } from 'preact';
import { count } from '../ui/text.ts';
import { withLabels } from './words.ts';
import type { Report } from './work.ts';

/** The screen lists the notices and the problems elsewhere, but paper must not hide them. */
export function Paper(props: {
  readonly label: string;
  readonly name: string | undefined;
  readonly title: string;
  readonly rules?: string;
  readonly report: Report;
  readonly children: ComponentChildren;
}): JSX.Element {
  const { label, name, title, rules, report, children } = props;
  const { notices, problems } = report;
  return (
    <article class="panel weekly" aria-label={label}>
      <header>
        <div>
          <h2>{name ? `${name}: ${title}` : title}</h2>
          {rules && <p class="soft small">{rules}</p>}
          {problems.total > 0 && (
            <p class="refusal">
              Provisional: the sheets have {count(problems.total, 'problem')} to mend.
            </p>
          )}
        </div>
      </header>
      {children}
      {notices.length > 0 && (
        <section class="notices">
          <h3>Notices</h3>
          {notices.map((notice) => (
            <p class="small">{withLabels(notice)}</p>
          ))}
        </section>
      )}
    </article>
  );
}
