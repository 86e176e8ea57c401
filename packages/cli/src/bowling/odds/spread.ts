import { formatChance, likelyScores, type Forecast } from '@lab/bowling/odds';

/** The scores to a bar: the first of these that keeps the picture to `MOST_BARS`. */
const STEPS = [1, 2, 5, 10];
const WIDEST_STEP = 20;
const MOST_BARS = 18;
/** With its label and its figure, a bar fits 50 columns. */
const LONGEST_BAR = 34;
/** The share of games that get bars of their own. The rest join the first bar or the last. */
const SHOWN = 0.99;

interface Bar {
  readonly label: string;
  readonly chance: number;
}

function barsOf(odds: Forecast): Bar[] {
  const { chances } = odds;
  const { low, high } = likelyScores(odds, SHOWN);
  const countFor = (step: number): number => Math.floor(high / step) - Math.floor(low / step) + 1;
  const step = STEPS.find((size) => countFor(size) <= MOST_BARS) ?? WIDEST_STEP;
  const count = countFor(step);
  const least = chances.findIndex((chance) => chance > 0);
  const most = chances.findLastIndex((chance) => chance > 0);
  return Array.from({ length: count }, (_, index) => {
    const start = (Math.floor(low / step) + index) * step;
    const from = index === 0 ? least : start;
    const to = index === count - 1 ? most : start + step - 1;
    const chance = chances.slice(from, to + 1).reduce((sum, one) => sum + one, 0);
    return { label: from === to ? `${from}` : `${from}-${to}`, chance: Math.min(chance, 1) };
  });
}

/** A bar for each range of final scores, with its chance. */
export function drawSpread(odds: Forecast, ascii: boolean): string[] {
  const bars = barsOf(odds);
  const likeliest = Math.max(...bars.map(({ chance }) => chance));
  return bars.map(({ label, chance }) => {
    const bar = (ascii ? '#' : '█').repeat(Math.round((LONGEST_BAR * chance) / likeliest));
    return `${label.padStart(7)} ${formatChance(chance).padStart(4)} ${bar}`.trimEnd();
  });
}
