/** A `king` steps to any of 8 neighbours; an `orthogonal` piece only to the 4 that share a side. */
export type Movement = 'king' | 'orthogonal';

/** The human (`player`), who may cheat, or the `computer`. */
export type Side = 'player' | 'computer';

/** A piece: where it stands, counted from 0 at the top left, and what it is called. */
export interface EPlayer {
  readonly row: number;
  readonly col: number;
  readonly symbol: string;
}

/** The course's other name for {@link EPlayer}. */
export type EntrapPlayer = EPlayer;

/** A game at any point. Plain data: save it as JSON and restore it with `newGame`. */
export interface Game {
  readonly movement: Movement;
  /** 100 cells, row by row. `true` is blocked, as the two pieces' cells are. */
  readonly grid: readonly boolean[];
  readonly player: EPlayer;
  readonly computer: EPlayer;
  /** Whether the computer is to move when `turnCtr` is even. */
  readonly computerFirst: boolean;
  /** The moves made so far, by both sides. */
  readonly turnCtr: number;
  /** How many of the player's moves were cheats. */
  readonly cheatCtr: number;
}

/** A piece in {@link GameOptions}, where its symbol is `H` or `C` by default. */
export interface PieceOptions {
  readonly row: number;
  readonly col: number;
  readonly symbol?: string | undefined;
}

/**
 * A game's own fields. By default the board is empty, pieces move as kings, and the player at
 * row 2, column 2 moves first against the computer at 7, 7.
 */
export type GameOptions = {
  readonly [Key in keyof Game]?: (Key extends Side ? PieceOptions : Game[Key]) | undefined;
};

/** The cell to move to. A cheat may jump to any free cell. */
export interface Move {
  readonly row: number;
  readonly col: number;
  readonly cheat?: boolean | undefined;
}
