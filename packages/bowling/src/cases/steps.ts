// Scoring is a small machine. Its state is the ball to come and the bonuses owed, and a step is one
// count of pins in one state. Games that take every step have tried all that scoring can do.
import { firstLane, FRAMES, type Lane } from '../rules/lane.ts';

interface State {
  /** By the pins that the ball takes. */
  readonly steps: readonly Step[];
  /** The most untaken steps that one game can take from here on. */
  gain: number;
}

interface Step {
  readonly to: State | null;
  isTaken: boolean;
}

/** Each state comes after all that it leads to, so the start is the last. */
function linkStates(): State[] {
  const known = new Map<string, State>();
  /** `next` and `later` are how many bonuses this ball and the one after it pay. */
  const stateOf = (lane: Lane, next: number, later: number): State => {
    const { frame, roll, standing, fresh, after } = lane;
    const key = [frame, roll, standing, fresh, next, later].join();
    const state = known.get(key) ?? {
      gain: 0,
      steps: after.map((to, pins) => {
        const earnsBonus = frame < FRAMES && pins === standing;
        const owed = [later + Number(earnsBonus), Number(earnsBonus && fresh)] as const;
        return { to: to && stateOf(to, ...owed), isTaken: false };
      }),
    };
    known.set(key, state);
    return state;
  };
  stateOf(firstLane('traditional'), 0, 0);
  return [...known.values()];
}

function gainOf({ to, isTaken }: Step): number {
  return Number(!isTaken) + (to?.gain ?? 0);
}

/** Plays a game, marks its steps as taken, and gives its balls. */
function take(start: State, choose: (state: State, ball: number) => number): number[] {
  const rolls: number[] = [];
  for (let state: State | null = start; state;) {
    const pins = choose(state, rolls.length);
    const step: Step = state.steps[pins];
    rolls.push(pins);
    step.isTaken = true;
    state = step.to;
  }
  return rolls;
}

/** Finished games that take every step which the `finished` ones do not. Each takes all that it can. */
export function gamesForOtherSteps(finished: readonly (readonly number[])[]): number[][] {
  const states = linkStates();
  const start = states[states.length - 1];
  for (const rolls of finished) take(start, (_, ball) => rolls[ball]);

  const games: number[][] = [];
  for (;;) {
    for (const state of states) {
      state.gain = state.steps.reduce((most, step) => Math.max(most, gainOf(step)), 0);
    }
    if (start.gain === 0) return games;
    games.push(take(start, ({ steps, gain }) => steps.findIndex((step) => gainOf(step) === gain)));
  }
}
