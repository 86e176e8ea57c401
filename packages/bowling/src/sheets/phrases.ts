// What the text in a name's place says. It is judged whole: a word inside a name means nothing.
import { labelOf, means, meansOnly, NAMING, type Meaning } from './label.ts';
import { memo } from './maps.ts';
import type { SkipReason } from './types.ts';

const OF_SCORES: Meaning[] = ['team', 'game', 'score', 'scratch', 'pins', 'series', 'handicap'];

/** A row's label has a word that it `needs`, and no others but those it `allows`. The first wins. */
const ROW_LABELS: readonly { kind: SkipReason; needs: Meaning[]; allows: Meaning[] }[] = [
  { kind: 'absent', needs: ['absent'], allows: ['bowler', 'score'] },
  { kind: 'subtotal', needs: ['opponent'], allows: [...OF_SCORES, 'id'] },
  { kind: 'average', needs: ['average'], allows: [...OF_SCORES, 'period'] },
  { kind: 'points', needs: ['points'], allows: ['team', 'game', 'gameCount', 'series'] },
  { kind: 'summary', needs: ['extreme', 'gameCount'], allows: OF_SCORES },
  { kind: 'subtotal', needs: ['series'], allows: [...OF_SCORES, 'period', 'running'] },
  { kind: 'handicap', needs: ['handicap'], allows: OF_SCORES },
  { kind: 'subtotal', needs: ['scratch', 'pins'], allows: OF_SCORES },
];
/** `vs Cats`. With a capital and no stop, it could be someone's name or initials. */
const VERSUS = /^((vs?|Vs|[Oo]pp)\. ?|(vs?|versus|against|gegen) |[Oo]pponents? ?[:(] ?)\S/;
/** More words than this are a sentence, unless each has a capital. */
const LONGEST_NAME = 4;

/** Why a row under this label is no bowler's: `Vacant 2`, `Team total`, `Cy (absent)`. */
export function whyNoBowler(text: string): SkipReason | undefined {
  const remark = text.endsWith(')') ? text.slice(text.lastIndexOf('(') + 1, -1) : '';
  const label = labelOf(text);
  if (labelOf(remark).personal === 0 && means(labelOf(remark), 'absent')) return 'absent';
  if (VERSUS.test(text)) return 'subtotal';
  if (label.personal > 0) return undefined;
  return ROW_LABELS.find(
    ({ needs, allows }) => means(label, ...needs) && meansOnly(label, ...needs, ...allows),
  )?.kind;
}

/** The kinds of footer that some word of a label points to. Only arithmetic can confirm them. */
export const hintsOf = memo((text): SkipReason[] =>
  ROW_LABELS.filter(({ kind, needs }) => kind !== 'absent' && means(labelOf(text), ...needs)).map(
    ({ kind }) => kind,
  ),
);

/** Whether text is about the sheet or the occasion: `Week 3`, `My scores`, `Elm Lanes League`. */
export function isTitle(text: string): boolean {
  const label = labelOf(text);
  const words = label.template.split(' ').filter((word) => word !== '#');
  if (label.personal === 0) return label.meanings.size > 0 && !means(label, ...NAMING);
  const known = words.length - label.personal;
  const isDated = label.counts.some((count) => count > 1900 && count < 2100);
  const isNumbered = means(label, 'game', 'period', 'team', 'other') && label.isKnown;
  if (isNumbered && /\s\d/.test(text)) return true;
  return means(label, 'title', 'score', 'period') && (isDated || (known > 1 && words.length > 2));
}

/** Whether text that stands alone on its line could be someone's name. */
export function couldBeName(text: string): boolean {
  const { personal, counts } = labelOf(text);
  const words = text.split(/\s+/);
  const isSentence =
    words.length > LONGEST_NAME || (/^\p{Lu}/u.test(text) && /^\p{Ll}/u.test(words.at(-1) ?? ''));
  if (isSentence || isTitle(text) || whyNoBowler(text) || /[:=!?]/.test(text)) return false;
  // `Player 2` is someone, and so is `Ada Lee2`, but a number apart from any other word is a score.
  if (/(^|\s)\d/.test(text)) return means(labelOf(text), 'bowler');
  return /\p{L}/u.test(text) && (personal > 0 || counts.length > 0);
}
