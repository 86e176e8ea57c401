import { newGame, randomStart, type EPlayer, type Game, type Movement } from '@lab/entrap';

function offCentre({ row, col }: EPlayer): number {
  return (row - 4.5) ** 2 + (col - 4.5) ** 2;
}

/**
 * A start that does not decide the game. The pieces are equally central and not each other's mirror
 * image. With orthogonal steps they are also on opposite colours, or moving first would settle it.
 */
export function fairStart(movement: Movement, random: () => number): Game {
  for (;;) {
    const { player, computer } = randomStart(random);
    const mirrored =
      [player.row, 9 - player.row].includes(computer.row) &&
      [player.col, 9 - player.col].includes(computer.col);
    const sameColour = (player.row + player.col + computer.row + computer.col) % 2 === 0;
    if (offCentre(player) !== offCentre(computer) || mirrored) continue;
    if (movement === 'king' || !sameColour) return newGame({ movement, player, computer });
  }
}
