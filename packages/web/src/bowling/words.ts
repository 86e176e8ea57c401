import { play, score, scorecard, standings, type Frame } from '@lab/bowling';
import type { Need } from '@lab/bowling/odds';
import { bowlerUp, type Bowler, type Entry } from './entries.ts';

const SPOKEN: Partial<Record<string, string>> = {
  X: 'strike',
  '/': 'spare',
  '-': 'miss',
  F: 'foul',
};

const markInWords = (mark: string): string => SPOKEN[mark] ?? mark.replace(/^S(.)/, '$1, a split');

export function frameInWords({ marks, runningTotal }: Frame): string {
  const total = runningTotal === null ? [] : [`total ${runningTotal}`];
  return [...marks.map(markInWords), ...total].join(', ');
}

/** @param bowlers - As they stood before the entry. */
export function entryInWords(bowlers: readonly Bowler[], entry: Entry): string {
  if ('lineup' in entry) return 'the change of bowlers';
  if ('frame' in entry) return `correcting ${bowlers[entry.bowler].name}'s frame ${entry.frame}`;
  const { name, game } = bowlers[bowlerUp(bowlers) ?? 0];
  if ('skip' in entry) return `skipping ${name}`;
  const marks = scorecard(play(game, entry.ball)).frames.flatMap((frame) => frame.marks);
  return `${name}'s ${markInWords(marks[marks.length - 1])}`;
}

export function needInWords({ goal, target, pins }: Need): string {
  const now = pins === 0 ? '' : `: ${pins === 10 ? 'all ten' : `at least ${pins}`} now`;
  return `Needs ${target} to ${goal}${now}.`;
}

export function resultInWords(bowlers: readonly Bowler[]): string {
  const ranked = standings(bowlers.map(({ name, game }) => ({ name, score: score(game) })));
  const best = ranked.filter(({ rank }) => rank === 1).map(({ name }) => name);
  const verb = best.length > 1 ? 'tie with' : bowlers.length > 1 ? 'wins with' : 'scored';
  return `${new Intl.ListFormat('en').format(best)} ${verb} ${ranked[0].score}`;
}
