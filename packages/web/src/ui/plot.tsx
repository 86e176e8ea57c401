import './plot.css';
import type { JSX } from 'preact';

interface Props {
  /** What the picture shows, for whoever cannot see it. */
  readonly description: string;
  /** The labelled heights, from the top. The first and the last are the plot's edges. */
  readonly ticks: readonly number[];
  readonly unit?: string;
  readonly line: readonly number[];
  readonly dots?: readonly number[];
}

export function Plot({ description, ticks, unit = '', line, dots = [] }: Props): JSX.Element {
  const [top, bottom] = [ticks[0], ticks[ticks.length - 1]];
  const heightOf = (value: number): number => (100 * (top - value)) / (top - bottom);
  const pointsOf = (values: readonly number[]): string[] =>
    values.map((value, at) => `${(100 * at) / Math.max(values.length - 1, 1)} ${heightOf(value)}`);
  const dotAt = (point: string): string => `M${point}h0`;
  return (
    <div class="plot" role="img" aria-label={description}>
      <div class="ticks">
        {ticks.map((tick) => (
          <span>
            {tick}
            {unit}
          </span>
        ))}
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path class="rules" d={ticks.map((tick) => `M0 ${heightOf(tick)}h100`).join('')} />
        <path class="line" d={`M${pointsOf(line).join('L')}h0`} />
        <path class="dots" d={pointsOf(dots).map(dotAt).join('')} />
      </svg>
    </div>
  );
}
