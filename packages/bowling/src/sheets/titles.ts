// Follows the titles that say that games are listed again: `With handicap`, or `High games`.
import { labelOf, means, meansJust, type Meaning } from './label.ts';
import type { Listing, RowStep } from './read/step.ts';
import type { Row } from './rows.ts';
import type { Sheet } from './types.ts';

const OF_GAMES: readonly Meaning[] = ['score', 'game', 'gameCount'];

function kindOf(title: string): Listing['kind'] | undefined {
  const label = labelOf(title);
  if (label.isKnown && meansJust(label, 'handicap', 'period', ...OF_GAMES)) return 'handicap';
  // `Men's high game` has a word that is not known, but so has a team called `High Rollers`.
  const isOfGames = label.personal === 0 || means(label, 'series', ...OF_GAMES);
  const allowed = [...OF_GAMES, 'series', 'scratch', 'handicap', 'period', 'title'] as const;
  return isOfGames && meansJust(label, 'extreme', ...allowed) ? 'summary' : undefined;
}

/** One word that is not known may be a class, such as `Men`. Straight under scores it is a note's. */
function isPlain(kind: Listing['kind'], words: string, isNote: boolean): boolean {
  const label = labelOf(words);
  if (label.counts.length > 0) return false;
  if (kind === 'handicap') return true;
  const { personal, unknownWords } = label;
  const saysOfWhat = means(label, 'series', 'period', ...OF_GAMES) && !means(label, 'title');
  return saysOfWhat && personal === unknownWords && unknownWords <= (isNote ? 0 : 1);
}

/** Text alone on its row. Such a title may have another beside it, or a remark: `90% of 220`. */
function titleIn({ cells, isTextual }: Row): string {
  const [text = '', ...others] = isTextual ? cells.filter(Boolean) : [];
  return others.length === 0 || (others.length === 1 && kindOf(text)) ? text : '';
}

/** The titles of one sheet, beginning with its tab's name. */
export class Titles {
  private readonly place: string;
  private readonly ofTab: Listing | undefined;
  private current: Listing | undefined;
  /** Whether the title has others straight under it, such as teams' names, which do not end it. */
  private isOuter = false;
  private above: Row | undefined;

  constructor({ file, sheet = '' }: Sheet) {
    const kind = kindOf(sheet);
    this.place = `${file}\n${sheet}`;
    this.current = this.ofTab = kind && {
      kind,
      isPlain: isPlain(kind, sheet, false),
      place: this.place,
    };
  }

  see(row: Row): void {
    const { above = row } = this;
    this.above = row;
    const [text, isUnderNumbers] = [titleIn(row), !above.isTextual];
    const isApart = row.line > above.line + 1;
    const isHighs = this.current?.kind === 'summary';
    // A list of highs is short, and the table above it may go on below with no title.
    if (isHighs && isUnderNumbers && (isApart || row.isTextual) && !this.isOuter)
      this.current = this.ofTab;
    if (text === '') return;
    const [label, kind] = [labelOf(text), kindOf(text)];
    const isNote = isUnderNumbers && !isApart;
    const isFooter = isNote && !text.includes(' ');
    const isInner = this.isOuter || (above !== row && kindOf(titleIn(above)) !== undefined);
    // Highs come as `Scratch` and `Handicap`, but those words end a list with handicap, or begin one.
    const endsOuter = means(label, 'period') || (!isHighs && means(label, 'scratch', 'handicap'));
    this.isOuter = isInner && !endsOuter && kind !== 'summary';
    if (this.isOuter) return;
    const place = `${this.place}\n${row.line}`;
    if (kind && !isFooter)
      this.current = { kind, isPlain: isPlain(kind, row.cells.join(' '), isNote), place };
    else this.current = means(label, 'scratch', 'handicap') && !isHighs ? undefined : this.ofTab;
  }

  mark(step: RowStep): RowStep {
    return this.current ? { ...step, listing: this.current } : step;
  }
}
