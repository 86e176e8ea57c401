// What a save holds, for any game: its settings, its players and its moves.
import { toJson } from '@lab/support';

export const FORMAT = 1;
export const MOST_BYTES = 1e6;
export const MOST_MOVES = 10_000;

export interface Saved<Settings, Move> {
  /** Each is named as the flag that sets it. */
  readonly settings: Settings;
  /** `null` in the handout's game against the computer. */
  readonly players: readonly string[] | null;
  readonly moves: readonly Move[];
}

/** How one game's saves are checked. */
export interface SaveFormat<Settings, Move> {
  readonly game: string;
  readonly settings: { readonly [Key in keyof Settings]-?: (value: unknown) => boolean };
  /** Replays a save whose moves may be anything, and throws a refusal unless they are a game. */
  readonly replay: (saved: Saved<Settings, Move>) => unknown;
  readonly isOver: (saved: Saved<Settings, Move>) => boolean;
  /** Settings that the game itself reconciles with their flags. */
  readonly overridable?: readonly string[];
}

export function oneOf(...choices: readonly unknown[]): (value: unknown) => boolean {
  return (value) => choices.includes(value);
}

export function formatSave<Settings, Move>(
  saved: Saved<Settings, Move>,
  { game }: SaveFormat<Settings, Move>,
): string {
  return `${toJson({ format: FORMAT, game, ...saved })}\n`;
}
