// A typical bowler has one trait, aim: the share of a new rack that falls. It is set to suit an average.
import { PINS } from '../rules/lane.ts';
import { newGame } from '../rules/options.ts';
import { locate, workBack } from './positions.ts';
import { rowFor, sum, type Skill } from './skill.ts';

/** The lower this is, the more the pins fall or stand together, as they do for a good or bad ball. */
const INDEPENDENCE = 4;
/** Enough to find the average to a hundredth of a pin. */
const HALVINGS = 16;

/** The beta-binomial distribution: each pin that falls makes the next more likely to. */
function pinfall(standing: number, share: number): number[] {
  let chances = [1];
  for (let tried = 0; tried < standing; tried++) {
    const next = new Array<number>(tried + 2).fill(0);
    chances.forEach((chance, fallen) => {
      const falls = (INDEPENDENCE * share + fallen) / (INDEPENDENCE + tried);
      next[fallen] += chance * (1 - falls);
      next[fallen + 1] += chance * falls;
    });
    chances = next;
  }
  return chances;
}

function skillWith(aim: number): Skill {
  // Fewer pins are a smaller target: the share sinks from `aim` towards its square.
  const at = (standing: number): number[] => pinfall(standing, aim ** (2 - standing / PINS));
  return {
    firstBall: at(PINS),
    secondBall: Array.from({ length: PINS + 1 }, (_, standing) => at(standing)),
  };
}

/** The mean of a forecast from the first ball, without the work of its spread. */
function averageOf(skill: Skill): number {
  return workBack(locate(newGame()).position, 0, ({ lane, balls }, after) =>
    sum(rowFor(skill, lane).map((chance, pins) => chance * (balls[pins].points + after[pins]))),
  );
}

export function typicalSkill(average: number): Skill {
  let [low, high] = [0, 1];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const aim = (low + high) / 2;
    if (averageOf(skillWith(aim)) < average) low = aim;
    else high = aim;
  }
  return skillWith((low + high) / 2);
}
