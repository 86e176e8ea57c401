// Tells the notes and sums that people put under a table of totals from the table's own rows.
import { cellAt, isText, isTotal, numberOf, numbersOf, pick, type Cells } from '../cells.ts';
import { hasRoleWord, labelOf, means } from '../label.ts';
import { memo } from '../maps.ts';
import { couldBeName } from '../phrases.ts';
import type { Row } from '../rows.ts';

/** A day of the month, a week or the points won are at most this. */
const SMALL = 31;
/** Under a title that speaks of something else, numbers up to this are no games either. */
const MODEST = 70;

/** How surely the text in a name's place is a remark: 2 for a sentence or `Prize fund`, 0 for a name. */
const remarkIn = memo((text): number => {
  const label = labelOf(text);
  if (hasRoleWord(label, 'aside') && (label.personal === 0 || !couldBeName(text))) return 2;
  if (couldBeName(text) || !isText(text)) return 0;
  const isSentence =
    /: |^\d\S* \p{Ll}/u.test(text) ||
    (/^\p{Lu}/u.test(text) && (text.match(/ \p{Ll}/gu) ?? []).length > 2);
  return isSentence ? 2 : Number(label.meanings.size > 0 || / .* /.test(text));
});

export class Notes {
  private readonly games: readonly number[];
  /** What the last title makes of the rows under it: numbers up to this are no games. */
  private ceiling = 0;
  private isUnderRemark = false;
  private hasGames = false;

  constructor(games: readonly number[]) {
    this.games = games;
  }

  /** Takes in text that stands alone on its row. */
  title(text: string): void {
    const label = labelOf(text);
    const isOther = hasRoleWord(label, 'aside') || means(label, 'average', 'points');
    this.isUnderRemark = this.hasGames && isOther && (!couldBeName(text) || !text.includes(' '));
    const isPart = means(label, 'period', 'team', 'game');
    this.ceiling = !this.hasGames ? 0 : isOther ? MODEST : isPart ? 0 : SMALL;
  }

  isNote({ cells }: Row, name: string): boolean {
    const own = name !== '' && !(numberOf(name) >= 0);
    const remark = remarkIn(own ? name : cellAt(cells, 0));
    const isNote =
      this.hasGames && (remark > 0 || this.ceiling > 0) && this.fits(cells, remark, own);
    this.hasGames ||= this.games.some((column) => numberOf(cellAt(cells, column)) > SMALL);
    return isNote;
  }

  private fits(cells: Cells, remark: number, isNamed: boolean): boolean {
    const written = pick(cells, this.games).filter(Boolean);
    const scores = written.flatMap(numbersOf).filter(isTotal);
    const high = Math.max(0, ...scores);
    const isWhole = scores.filter((pins) => pins > MODEST).length >= Math.min(this.games.length, 2);
    if (written.length === 0) return remark > 1 && cells.length <= Math.min(...this.games);
    if (isNamed && (remark > 1 || this.isUnderRemark) && !isWhole) return true;
    const isSigned = written.some((cell) => /^[-+−]\d/.test(cell));
    const isOdd = high > 0 ? high <= Math.max(this.ceiling, remark && SMALL) : remark > 0;
    const isNote = isOdd || (isNamed && isSigned && this.ceiling > 0 && !isWhole);
    // The first row of real games shows that the title was a team's or a week's.
    if (isNote && this.ceiling > 0) this.ceiling = MODEST;
    else if (high > this.ceiling) [this.ceiling, this.isUnderRemark] = [0, false];
    return isNote;
  }
}
