// A column for each of the 21 balls: f1_t1, Frame1Ball1, Frame1-1, Frame 1 Roll 1…
import { isOver, newGame, parseMove, play, type Game, type Scoring } from '@lab/bowling';
import { Mistake } from '../../../terminal/failure.ts';
import { quote } from '../../../terminal/text.ts';
import { wordsOf } from '../headings.ts';
import { isBlank, withoutDecimals, type Cells, type HeadedLayout } from '../layout.ts';
import { nameKey } from '../names.ts';
import { tableReader } from '../table.ts';

const SLOTS = 21;
const TENTH = 18;
const BALL =
  /^(?:(?:frame|frm|fr|f) )?0?(10|[1-9]) (?:(?:ball|roll|throw|shot|try|bowl|[brst]) )?0?([123abc])( ?bowler)?$/;

const frameOf = (slot: number): number => Math.min(Math.floor(slot / 2), 9) + 1;
const ballOf = (slot: number): number => slot - 2 * frameOf(slot) + 3;

function parseHeading(heading: string): { slot: number; isBowler: boolean } | undefined {
  const match = BALL.exec(wordsOf(heading));
  if (!match) return undefined;
  const [frame, ball] = [Number(match[1]), '123abc'.indexOf(match[2]) % 3];
  if (ball === 2 && frame < 10) return undefined;
  return { slot: 2 * (frame - 1) + ball, isBowler: Boolean(match[3]) };
}

function readBalls(cells: Cells, scoring: Scoring): Game {
  let game = newGame({ scoring });
  let struck = false;
  for (const [slot, cell] of cells.entries()) {
    const ball = isBlank(cell) ? '' : withoutDecimals(cell);
    const isSecond = slot < TENTH && slot % 2 === 1;
    const afterStrike = isSecond && struck;
    if ((afterStrike || (slot > TENTH && isOver(game))) && /^[-–—0]?$/.test(ball)) continue;
    if (afterStrike) {
      throw new Mistake(
        `Frame ${frameOf(slot)}: ${quote(ball)} follows a strike.`,
        'too-many-pins',
      );
    }
    if (ball === '' && !isSecond) {
      throw new Mistake(`Frame ${frameOf(slot)}: ball ${ballOf(slot)} is blank.`, 'unfinished');
    }
    game = play(game, parseMove(game, ball || '-'));
    struck = game.rolls.at(-1) === 10;
  }
  return game;
}

/** The one bowler who threw every ball. A shared (Baker) game has none. */
function soleBowler(cells: Cells, columns: readonly number[]): string {
  const names = [...new Set(columns.map((column) => cells.at(column) ?? ''))].filter(Boolean);
  return new Set(names.map(nameKey)).size === 1 ? names[0] : '';
}

export const ballColumns: HeadedLayout = (header, { scoring }) => {
  const slots = Array.from({ length: SLOTS }, (): number[] => []);
  const bowlers: number[] = [];
  header.forEach((heading, column) => {
    const ball = parseHeading(heading);
    if (ball) (ball.isBowler ? bowlers : slots[ball.slot]).push(column);
  });
  if (slots.filter((columns) => columns.length > 0).length < SLOTS * 0.75) return undefined;

  // Current-frame scoring has no third ball, so its column may be missing.
  if (scoring === 'current-frame' && slots[SLOTS - 1].length === 0) slots.pop();
  const odd = slots.findIndex((columns) => columns.length !== 1);
  if (odd >= 0) {
    const ball = `frame ${frameOf(odd)}, ball ${ballOf(odd)}`;
    throw new Mistake(
      `The header needs one column for ${ball}, but has ${slots[odd].length}.`,
      'unknown-layout',
    );
  }
  const balls = { columns: slots.flat(), read: (cells: Cells): Game => readBalls(cells, scoring) };
  return tableReader(header, [balls], (cells) => soleBowler(cells, bowlers));
};
