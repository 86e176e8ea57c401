import type { LeagueProblem, Settings } from '@lab/bowling/league';
import type { JSX } from 'preact';
import { optionsFor, Select } from './select.tsx';

/** Picks one season or division of a sheet that has several, and shows the pick while it holds. */
export function Seasons(props: {
  readonly choices: LeagueProblem['choices'];
  readonly where: Settings['where'];
  readonly onChange: (where: Settings['where']) => void;
}): JSX.Element | null {
  const { choices = [], where = {}, onChange } = props;
  const headings = new Set([...Object.keys(where), ...choices.map(({ heading }) => heading)]);
  const pick = (heading: string, value: string | number | undefined): void => {
    const others = Object.entries(where).filter(([other]) => other !== heading);
    const all = value === undefined ? others : [...others, [heading, value] as const];
    onChange(all.length > 0 ? Object.fromEntries(all) : undefined);
  };
  if (headings.size === 0) return null;
  return (
    <fieldset class="panel fields" aria-label="The rows that count">
      {Array.from(headings, (heading) => (
        <Select<string | number>
          label={heading}
          usual={Object.hasOwn(where, heading) ? 'Pick another' : 'Pick one'}
          options={optionsFor(choices.find((one) => one.heading === heading)?.values ?? [])}
          picked={Object.hasOwn(where, heading) ? where[heading] : undefined}
          onPick={(value) => pick(heading, value)}
        />
      ))}
    </fieldset>
  );
}
