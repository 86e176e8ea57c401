import type { Game } from '@lab/bowling';
import { printable } from '@lab/support';
import { clip, measureFor } from '../terminal/columns.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { CARD_WIDTH, drawCard } from './card.ts';

/** The name has a line of its own, so that no script or writing direction can bend the boxes. */
export async function printCard(
  terminal: Terminal,
  { name, game }: { readonly name: string; readonly game: Game },
  ascii = false,
): Promise<void> {
  const title = printable(name);
  const width = Math.min(terminal.columns ?? CARD_WIDTH, CARD_WIDTH);
  const fitted = clip(title, width, await measureFor([title]));
  terminal.print(`${terminal.paint('bold', fitted)}\n${drawCard(game, ascii, width)}\n`);
}
