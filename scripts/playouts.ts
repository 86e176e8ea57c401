import type { Rules } from '@lab/pig';
import { ms, race, report, seeded } from './measure.ts';

interface Playable<Game, Move> {
  newGame(): Game;
  isOver(game: Game): boolean;
  legalMoves(game: Game): readonly Move[];
  play(game: Game, move: Move): Game;
}

function movesIn<Game, Move>(rules: Playable<Game, Move>, games: number): number {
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
  ours: Playable<Game, Move>,
  plain: Playable<PlainGame, PlainMove>,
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
    { atLeast: 0.3 },
    `${ms(ourTime)} against ${ms(plainTime)}`,
  );
}

function actsIn<Game, Choice, Move>(rules: Rules<Game, Choice, Move>, games: number): number {
  const random = seeded(1);
  const start = rules.newGame();
  let count = 0;
  for (let played = 0; played < games; played++) {
    for (let game = start; !rules.isOver(game); count++) {
      const open = rules.choices(game);
      game = rules.act(game, open[Math.floor(random() * open.length)], random).game;
    }
  }
  return count;
}

/** Times random games through `act` against those through `play`, by the move: in Pig their lengths differ. */
export function reportActs<Game, Choice, Move>(
  rules: Rules<Game, Choice, Move>,
  games: number,
): void {
  const [acts, moves] = [actsIn(rules, games), movesIn(rules, games)];
  const [actTime, playTime] = race(
    7,
    () => actsIn(rules, games),
    () => movesIn(rules, games),
  );
  report(
    'playouts through act, speed as a share of those through play',
    acts / actTime / (moves / playTime),
    { atLeast: 0.5 },
    `${acts} moves in ${ms(actTime)} against ${moves} in ${ms(playTime)}`,
  );
}
