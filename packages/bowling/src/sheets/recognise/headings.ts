// What a heading says of its column.
import {
  labelOf,
  means,
  meansJust,
  meansOnly,
  NAMING,
  type Label,
  type Meaning,
} from '../label.ts';
import { whyNoBowler } from '../phrases.ts';
import { mostly, type Column } from './columns.ts';

/** `First` is a given name as well as a count. */
const OF_GAMES: Meaning[] = ['game', 'score', 'scratch', 'pins', 'period', 'givenName', 'id'];

/** The headings of one game's total, surest first: a word that it needs, and one that it lacks. */
const TOTALS: readonly { needs: Meaning[]; lacks?: Meaning }[] = [
  { needs: ['scratch'], lacks: 'series' },
  { needs: ['score'], lacks: 'series' },
  { needs: ['score', 'scratch'] },
  { needs: ['series'] },
  { needs: ['game', 'pins'] },
  { needs: ['points'] },
];
/** Up to this rank a heading says "score", and up to the next it says "total". */
export const PLAIN_SCORE = 2;
export const SURE_TOTAL = 3;

/** How surely a heading is that of one game's total: lower is surer, and `Infinity` is not at all. */
export function rankAsTotal(label: Label): number {
  const rank = TOTALS.findIndex(
    ({ needs, lacks }) => means(label, ...needs) && !(lacks && means(label, lacks)),
  );
  const doubt = !label.isKnown ? 10 : 0;
  if (means(label, 'frame') && label.counts.join() === '10' && means(label, 'score', 'series'))
    return PLAIN_SCORE + 0.5 + doubt;
  const isPlain = meansOnly(
    label,
    ...TOTALS.flatMap(({ needs }) => needs),
    'bowler',
    'title',
    'event',
  );
  const isVague = rank === TOTALS.length - 1 && doubt > 0;
  return rank >= 0 && isPlain && label.counts.length === 0 && !isVague ? rank + doubt : Infinity;
}

/** `Game 1`, `2nd Score`, `Week 3 G1`, `Doubles G1`. */
export function saysGame({ label, isScores }: Column): boolean {
  const isSaid = means(label, 'game', 'score', 'scratch') || (isScores && means(label, 'pins'));
  return isSaid && meansOnly(label, ...OF_GAMES, 'series', 'bowler', 'team', 'event');
}

/** Whether a column holds scores under a heading that does not say they are something else. */
export function couldBeGames({ isScores, label }: Column): boolean {
  const isCounted = label.counts.length > 0;
  const events: Meaning[] = means(label, 'game') && isCounted ? ['team', 'event'] : [];
  const isPlain =
    meansOnly(label, ...OF_GAMES, 'marks', ...events) && (isCounted || !means(label, 'id'));
  // A Swedish "serie" is one game.
  return (
    isScores && (isPlain || (isCounted && means(label, 'series') && !means(label, 'opponent')))
  );
}

/** `Bowler` and `Home Player Name`, but not `Team Name` or `Player ID`. */
export function isNameHeading({ label }: Column): boolean {
  return means(label, ...NAMING) && meansOnly(label, ...NAMING, 'title');
}

/** `Game` over 1, 2, 3, or any column that says `Game 1`, `Game 2`. */
export function countsGames({ label, isScores, used }: Column): boolean {
  const isGame = (text: Label): boolean => text.isKnown && meansJust(text, 'game', 'id');
  if (label.meanings.size > 0) return isGame(label) && label.counts.length === 0 && !isScores;
  return mostly(used.map(labelOf), (cell) => isGame(cell) && cell.counts.length > 0);
}

/** `Date` or `Week` over anything but words. */
export function isDates({ label, isText }: Column): boolean {
  return means(label, 'period') && !isText;
}

/** Text under a heading that is not known to mean anything else. */
export function couldBeNames(column: Column): boolean {
  const isRemark = (cell: string): boolean =>
    whyNoBowler(cell) === 'absent' ||
    /^(true|false|yes|no)$/i.test(cell) ||
    (means(labelOf(cell), 'game', 'period') && /\s\d/.test(cell));
  const isOpen =
    column.label.meanings.size === 0 && !mostly(column.cells.filter(Boolean), isRemark);
  return column.isText && (isNameHeading(column) || isOpen);
}
