import './board.css';
import { BOARDSIZE, formatMove, type Game, type Move, type Side } from '@lab/entrap';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useFirstFocus } from '../ui/focus.ts';
import { classes } from '../ui/text.ts';

/** A sign on a cell, and its meaning in words. */
export interface Mark {
  readonly move: Move;
  readonly sign: string;
  readonly words: string;
  readonly tone: 'win' | 'loss' | 'unknown';
}

interface Props {
  readonly names: Readonly<Record<Side, string>>;
  /** The last is drawn, and those before it give the trails. */
  readonly positions: readonly Game[];
  readonly isOpen: (cell: Move) => boolean;
  readonly marks: readonly Mark[];
  readonly owners: readonly (Side | null)[];
  /** Where the cursor goes after each move. */
  readonly home: Move;
  readonly onPick: (cell: Move) => void;
}

const LINES = Array.from({ length: BOARDSIZE }, (_, index) => index);
const SIDES: readonly Side[] = ['player', 'computer'];
const ARROWS: Partial<Record<string, Move>> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};

const isSame = (a: Move, b: Move): boolean => a.row === b.row && a.col === b.col;
const onBoard = (line: number): number => Math.min(Math.max(line, 0), BOARDSIZE - 1);

/** One side is round and the other square, so that colour is not all that tells them apart. */
export function Piece({ side }: { side: Side }): JSX.Element {
  return <span class={`piece ${side}`} />;
}

/** A jump leaves a gap. */
function trailOf(positions: readonly Game[], side: Side): string {
  const stroke = (game: Game, turn: number): string => {
    const jumped = side === 'player' && game.cheatCtr > positions[Math.max(turn - 1, 0)].cheatCtr;
    return `${turn === 0 || jumped ? 'M' : 'L'}${game[side].col + 0.5} ${game[side].row + 0.5}h0`;
  };
  return positions.map(stroke).join('');
}

export function Board({
  names,
  positions,
  isOpen,
  marks,
  owners,
  home,
  onPick,
}: Props): JSX.Element {
  const game = positions[positions.length - 1];
  const grid = useFirstFocus<HTMLDivElement>();
  const [cursor, setCursor] = useState<Move>(home);
  useLayoutEffect(() => setCursor(home), [home.row, home.col]);

  const press = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (arrow)
      setCursor({ row: onBoard(cursor.row + arrow.row), col: onBoard(cursor.col + arrow.col) });
    else if (event.key === 'Enter' || event.key === ' ')
      onPick({ row: cursor.row, col: cursor.col });
    else return;
    event.preventDefault();
  };

  const drawCell = (cell: Move): JSX.Element => {
    const index = cell.row * BOARDSIZE + cell.col;
    const piece = SIDES.find((side) => isSame(game[side], cell));
    const visitor = SIDES.find((side) => positions.some((at) => isSame(at[side], cell)));
    const mark = marks.find(({ move }) => isSame(move, cell));
    const [isStep, owner] = [isOpen(cell), owners.at(index)];
    const state = game.grid[index] ? 'blocked' : isStep ? 'open step' : 'free';
    const words = [piece ? names[piece] : state, mark?.words, owner && `nearer to ${names[owner]}`];
    return (
      <div
        id={`cell-${formatMove(cell)}`}
        role="gridcell"
        class={classes(
          visitor && `blocked ${visitor}`,
          isStep && 'step',
          owner && `owned ${owner}`,
          isSame(cursor, cell) && 'cursor',
        )}
        aria-label={[formatMove(cell), ...words].filter(Boolean).join(', ')}
        onClick={() => onPick(cell)}
      >
        {piece && <Piece side={piece} />}
        {mark && <b class={`mark ${mark.tone}`}>{mark.sign}</b>}
      </div>
    );
  };

  return (
    <div class="board">
      {['columns', 'rows'].map((edge) => (
        <div class={edge} aria-hidden="true">
          {LINES.map((line) => (
            <span>{line}</span>
          ))}
        </div>
      ))}
      <div
        ref={grid}
        role="grid"
        tabIndex={0}
        aria-label="Board"
        aria-activedescendant={`cell-${formatMove(cursor)}`}
        onKeyDown={press}
      >
        {LINES.map((row) => (
          <div role="row">{LINES.map((col) => drawCell({ row, col }))}</div>
        ))}
      </div>
      <svg viewBox={`0 0 ${BOARDSIZE} ${BOARDSIZE}`} aria-hidden="true">
        {SIDES.map((side) => (
          <path class={side} d={trailOf(positions, side)} />
        ))}
      </svg>
    </div>
  );
}
