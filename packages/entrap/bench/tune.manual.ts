// Fits the evaluation's weights to self-play, and prints them for src/engine/features.ts.
import {
  fairStart,
  isOver,
  newGame,
  play,
  randomMove,
  toMove,
  winner,
  type Game,
  type Movement,
} from '@lab/entrap';
import { analyze } from '@lab/entrap/engine';
import { seeded } from '../../../scripts/measure.ts';
import { Budget } from '../src/engine/budget.ts';
import { newContext } from '../src/engine/context.ts';
import { featuresFor } from '../src/engine/features.ts';
import { fit, type Sample } from './regression.ts';

const GAMES = Number(process.env.GAMES ?? 8000);
const WEIGHTS_EACH = 4;
const NODES = 2000;
const random = seeded(Number(process.env.SEED ?? 1));

/** What the evaluation multiplies its weights by; nothing once the pieces are apart. */
function inputsOf(game: Game): number[] | undefined {
  const { position, territory, evaluation } = newContext(game, new Budget(0, undefined));
  territory.divide(position.free, position.mover, position.waiter, position.diagonals);
  if (territory.areApart()) return undefined;
  evaluation.estimate(position.mover, position.waiter);
  const { features, openness, closure, opposition } = evaluation;
  const slides = [1, openness, closure, opposition];
  return Object.values(features).flatMap(({ amount }) => slides.map((slide) => amount * slide));
}

/** Both sides slip at the start and once more, for variety. Only the sound play after that counts. */
function selfPlay(movement: Movement): Sample[] {
  const slip = 2 + Math.floor(random() * random() * 50);
  const seen: Game[] = [];
  let game = newGame({ movement, ...fairStart(random, { movement }) });
  while (!isOver(game)) {
    const slips = [0, 1, slip, slip + 1].includes(game.turnCtr);
    if (game.turnCtr > slip + 1) seen.push(game);
    game = play(game, slips ? randomMove(game, random) : analyze(game, { nodes: NODES }).move);
  }
  return seen.flatMap((position) => {
    const inputs = inputsOf(position);
    return inputs ? [{ inputs, won: toMove(position) === winner(game) }] : [];
  });
}

for (const movement of ['king', 'orthogonal'] as const) {
  const weights = fit(Array.from({ length: GAMES }, () => selfPlay(movement)).flat());
  console.log(`${movement}: {`);
  Object.keys(featuresFor(movement)).forEach((name, index) => {
    const own = weights
      .slice(WEIGHTS_EACH * index, WEIGHTS_EACH * (index + 1))
      .map((weight) => (100 * weight).toFixed(1));
    console.log(`  ${name}: [${own.join(', ')}],`);
  });
  console.log('},');
}
