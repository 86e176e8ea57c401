import { nameKey } from '../bowlers.ts';
import { cellAt, isBlank, type Cells } from '../cells.ts';
import { whyNoBowler } from '../label.ts';
import { memo } from '../memo.ts';
import type { Panel } from '../plan.ts';
import { pick, type Owner } from './source.ts';

/** Two marks, as on paper, or a word that says "the same as above". */
const DITTO = /^("|''|〃|ditto)$/i;

/** Works out whose each row of a panel is. A name that is given once carries down. */
export class Owners {
  private readonly panel: Panel;
  private carried: Owner;
  private readonly ownerNamed = memo((text): Owner => ({
    name: text.normalize('NFC'),
    isWritten: true,
    excuse: whyNoBowler(text),
  }));

  constructor(panel: Panel, heading: string | undefined) {
    this.panel = panel;
    this.carried = { name: heading ?? null, isWritten: false, excuse: null };
  }

  /** A row with a name and nothing else heads the games below it, as any other subtitle ends them. */
  head(name: string | null): void {
    this.carried = { name, isWritten: false, excuse: null };
  }

  of(cells: Cells): Owner {
    const text = this.writtenName(cells);
    const isWritten =
      text !== '' &&
      !(text.length < 6 && (DITTO.test(text) || (isBlank(text) && !/^N(an|a)$/.test(text))));
    let owner = isWritten ? this.ownerNamed(text) : this.carried;
    if (
      isWritten &&
      this.panel.names.from === 'columns' &&
      (owner.excuse === null || owner.excuse === 'absent')
    )
      this.carried = owner;
    if (!isWritten)
      owner = {
        ...owner,
        isWritten,
        excuse: whyNoBowler(cells.find((cell) => /\p{L}{2}/u.test(cell)) ?? '') ?? owner.excuse,
      };
    for (const column of this.panel.remarks) {
      const remark = cellAt(cells, column);
      const excuse = remark.length > 2 && !(remark < 'A') ? whyNoBowler(remark) : null;
      if (excuse) return { ...owner, excuse };
    }
    return owner;
  }

  private writtenName(cells: Cells): string {
    const { names } = this.panel;
    if (names.from === 'heading') return names.name;
    if (names.columns.length === 1) return cellAt(cells, names.columns[0]);
    const parts = pick(cells, names.columns).filter(Boolean);
    if (names.from === 'columns') return parts.join(' ');
    // A shared (Baker) game is nobody's.
    return new Set([...new Set(parts)].map(nameKey)).size === 1 ? parts[0] : '';
  }
}
