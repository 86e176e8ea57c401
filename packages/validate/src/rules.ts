/**
 * What every game's package exports, so that one bot, server or test serves them all:
 * `import * as pig from '@lab/pig'` is a `Rules`.
 *
 * A `Choice` is what a seat decides, such as to roll. A `Move` is what then happens, such as the
 * dice as they fell. Give a stranger's input to `act`, and only a move that you trust to `play`.
 */
export interface Rules<Game, Choice, Move> {
  /** A new game, a set-up position or a restored one. */
  readonly newGame: (options?: Partial<Game>) => Game;
  /** Whether the game has ended. */
  readonly isOver: (game: Game) => boolean;
  /** Who decides next, counted from 0, or `undefined` once the game is over. */
  readonly seatToMove: (game: Game) => number | undefined;
  /** What that seat may decide. It is empty once the game is over. */
  readonly choices: (game: Game) => Choice[];
  /** Each move that a choice may lead to, with chances that sum to 1. It refuses what `act` does. */
  readonly outcomes: (game: Game, choice: Choice) => { move: Move; chance: number }[];
  /** Carries out anyone's choice, with `random` for chance, or throws an error with a code. */
  readonly act: (game: Game, choice: unknown, random: () => number) => { game: Game; move: Move };
  /** What each seat has gained, where more is better, or `undefined` until the game is over. */
  readonly payoffs: (game: Game) => number[] | undefined;
  /** The moves open now, those of chance included. */
  readonly legalMoves: (game: Game) => readonly Move[];
  /** Whether `play` would take `move`. */
  readonly isLegal: (game: Game, move: unknown) => move is Move;
  /** Why `play` would refuse `move`, or `undefined`. */
  readonly check: (
    game: Game,
    move: unknown,
  ) => { readonly code: string; readonly message: string } | undefined;
  /** The game after a move. It throws what `check` reports. */
  readonly play: (game: Game, move: Move) => Game;
  /** Validates a record, `{ game, start, moves }`, and gives every position, the start first. */
  readonly replay: (record: unknown) => Game[];
}
