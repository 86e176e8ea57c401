import { newGame } from '@lab/bowling';
import { chancesOfWinning, forecast, skillOf } from '@lab/bowling/odds';
import { ms, race, report } from '../../../scripts/measure.ts';
import { plainForecast } from '../test/odds/plain.ts';

const REPEATS = 100;
const game = newGame();
const skill = skillOf({ average: 170 });

const [plain, repeated, lane] = race(
  7,
  () => plainForecast(game, skill),
  () => Array.from({ length: REPEATS }, () => forecast(game, skill)),
  () => chancesOfWinning(Array.from({ length: 6 }, () => ({ game, skill: skillOf([game]) }))),
);
const one = repeated / REPEATS;

report(
  'A forecast from the first ball, times as fast as the plain method',
  plain / one,
  { atLeast: 300 },
  `${one.toFixed(2)} ms against ${ms(plain)}; six bowlers' skills and chances take ${ms(lane)}`,
);
