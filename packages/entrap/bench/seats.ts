// Which starts the seat alone decides. It is judged apart from the tournament, because leaving out
// starts by the tournament's own results would flatter whoever wins it.
import { BOARDSIZE, isOver, play, toMove, winner, type Game, type Side } from '@lab/entrap';
import { analyze } from '@lab/entrap/engine';

/** Three strengths, in positions a move, so that the verdict is the same on any machine. */
const STRENGTHS = [300, 1500, 7500];

function winnerBetween(start: Game, nodes: Record<Side, number>): Side | undefined {
  let game = start;
  while (!isOver(game)) game = play(game, analyze(game, { nodes: nodes[toMove(game)] }).move);
  return winner(game);
}

/** The same for starts that are turns or reflections of each other. */
function shapeOf({ player, computer }: Game): string {
  const flips = [(line: number): number => line, (line: number): number => BOARDSIZE - 1 - line];
  const images = flips.flatMap((down) =>
    flips.flatMap((across) => {
      const rows = `${down(player.row)}${down(computer.row)}`;
      const cols = `${across(player.col)}${across(computer.col)}`;
      return [rows + cols, cols + rows];
    }),
  );
  return images.sort()[0];
}

/** Whether one seat wins every game between unequal engines, even when the weakest has it. */
function oneSeatAlwaysWins(start: Game): boolean {
  const winners = STRENGTHS.flatMap((player) =>
    STRENGTHS.filter((computer) => computer !== player).map((computer) =>
      winnerBetween(start, { player, computer }),
    ),
  );
  return new Set(winners).size === 1;
}

/** For each of some starts with the same movement, whether the seat alone decides it. */
export function decidedBySeat(starts: readonly Game[]): boolean[] {
  const verdicts = new Map<string, boolean>();
  return starts.map((start) => {
    const shape = shapeOf(start);
    const verdict = verdicts.get(shape) ?? oneSeatAlwaysWins(start);
    verdicts.set(shape, verdict);
    return verdict;
  });
}
