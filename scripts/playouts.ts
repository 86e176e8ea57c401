import { ms, race, report, seeded } from './measure.ts';

export interface Rules<Game, Move> {
  newGame(): Game;
  isOver(game: Game): boolean;
  legalMoves(game: Game): readonly Move[];
  play(game: Game, move: Move): Game;
}

function movesIn<Game, Move>(rules: Rules<Game, Move>, games: number): number {
  const random = seeded(1);
  const start = rules.newGame();
  let count = 0;
  for (let played = 0; played < games; played++) {
    for (let game = start; !rules.isOver(game); count++) {
      const moves = rules.legalMoves(game);
      game = rules.play(game, moves[Math.floor(random() * moves.length)]);
    }
  }
  return count;
}

/** Times random games by our rules against the same games by plain, immutable rules that check nothing. */
export function reportPlayouts<Game, Move, PlainGame, PlainMove>(
  ours: Rules<Game, Move>,
  plain: Rules<PlainGame, PlainMove>,
  games: number,
): void {
  if (movesIn(ours, games) !== movesIn(plain, games))
    throw new Error('The two play different games.');
  const [ourTime, plainTime] = race(
    7,
    () => movesIn(ours, games),
    () => movesIn(plain, games),
  );
  report(
    'random playouts, speed as a share of plain rules',
    plainTime / ourTime,
    { atLeast: 0.2 },
    `${ms(ourTime)} against ${ms(plainTime)}`,
  );
}
