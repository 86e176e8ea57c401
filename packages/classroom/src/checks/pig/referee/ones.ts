// What a 1 costs, and two: the turn, the points at stake, and the score or not.
import type { Fault } from '../../suite.ts';
import { adds, BANKED, otherThan, SIDES, type Plan, type Side } from './game.ts';
import type { Goal } from './goal.ts';
import type { Banking } from './scores.ts';
import { describeOne, faultOf, mishapIn, textAfter, turnsTaken } from './story.ts';
import type { Played, Table } from './table.ts';
import { numbersIn } from './transcript.ts';

/** A turn that follows one in which the side has banked some points. */
interface Loss {
  readonly banked: number;
  readonly stake: number;
  readonly faces: readonly [number, number];
}

/** What a side has at stake when it rolls its 1. The low one is for a computer that holds early. */
const [STAKE, LOW_STAKE] = [15, 5];

const loss = (stake: number, ...faces: [number, number]): Loss => ({
  banked: BANKED,
  stake,
  faces,
});

// One with a stake comes first, since a roll with no 1 is what shows where the human's turn starts.
export const oneOne = (stake: number): Loss[] => [
  loss(stake, 1, 5),
  loss(stake, 5, 1),
  loss(0, 4, 1),
];
export const twoOnes = (stake: number): Loss[] => [loss(stake, 1, 1), loss(0, 1, 1)];

function planOf(side: Side, { banked, stake, faces }: Loss): Plan {
  return (game) => {
    game.bank(side, banked);
    game.turn(side, [...game.rollsFor(stake), game.withOne(...faces)]);
  };
}

/**
 * The computer's is the highest at which it is seen to roll on. If it held, the 1 would go to the human
 * unnoticed, since nobody is asked anything after a 1.
 */
export async function measureStakes(table: Table): Promise<Record<Side, number>> {
  for (const stake of [STAKE, LOW_STAKE]) {
    let needed = 0;
    const { turns } = await table.play((game) => {
      // `compare` tries one point more.
      const rolls = game.rollsFor(stake + 1);
      needed = rolls.length;
      game.bank('computer', BANKED);
      game.turn('computer', rolls);
      game.pass();
    });
    if (turns.filter(({ side }) => side === 'computer')[1].rolls.length > needed)
      return { human: STAKE, computer: stake };
  }
  return { human: STAKE, computer: 0 };
}

/** The loss, and then time for its effect to be printed. */
function playOn(table: Table, side: Side, lost: Loss): Promise<Played> {
  return table.play((game) => {
    planOf(side, lost)(game);
    for (let turn = 0; turn < 3; turn++) game.pass();
  });
}

const hasEnded = ({ transcript }: Played): boolean => transcript.outcome === 'ended';

/** The place of the side's second turn, if the program got as far as the 1 in it. */
function placeOfLoss({ turns }: Played, side: Side): number | undefined {
  const [, second] = turns.flatMap((turn, at) => (turn.side === side ? at : []));
  return turns[second].rolls.every(adds) ? undefined : second;
}

/**
 * For a side whose score the game's end does not show. Points that are lost leave no trace, so one more
 * of them must change none of the numbers that are printed later, and one more that is kept must.
 */
async function compare(
  table: Table,
  side: Side,
  lost: Loss,
  played: Played,
  banks: boolean,
): Promise<Fault | undefined> {
  const place = placeOfLoss(played, side);
  // One point may decide whether a game to a low goal ends.
  if (place === undefined || hasEnded(played)) return undefined;
  const laterIn = (game: Played): string =>
    numbersIn(textAfter(game, game.turns[place + 1])).join();
  const leavesTrace = async (change: Partial<Loss>): Promise<boolean | undefined> => {
    const other = await playOn(table, side, { ...lost, ...change });
    const isAlike = placeOfLoss(other, side) !== undefined && !hasEnded(other);
    return isAlike ? laterIn(other) !== laterIn(played) : undefined;
  };
  const turn = played.turns[place];
  const complain = (rule: string, actual: string): Fault =>
    faultOf(played, { expected: `${describeOne(turn)} ${rule}`, actual, turn });
  if (lost.stake > 0 && (await leavesTrace({ stake: lost.stake + 1 })))
    return complain(
      'The points at stake should be lost.',
      'But they still count in the scores that it prints later.',
    );
  const isScoreKept = await leavesTrace({ banked: lost.banked + 1 });
  if (lost.faces.every((face) => face === 1))
    return isScoreKept
      ? complain(
          'That score should be 0.',
          'But it still counts in the scores that it prints later.',
        )
      : undefined;
  return banks && isScoreKept === false
    ? complain('That score should be kept.', 'But it was lost.')
    : undefined;
}

async function judgeLoss(
  table: Table,
  banking: Record<Side, Banking>,
  side: Side,
  lost: Loss,
): Promise<Fault | undefined> {
  const played = await playOn(table, side, lost);
  const turn = played.turns.at(placeOfLoss(played, side) ?? Infinity);
  if (turn && !turn.rolls.slice(0, -1).every(adds))
    return faultOf(played, {
      expected: `${describeOne(turn)} That should end its turn.`,
      actual: 'But it rolled again.',
      turn,
    });
  const { gauge, fault } = banking[side];
  return (
    mishapIn(played) ??
    (gauge ? gauge(planOf(side, lost)) : compare(table, side, lost, played, !fault))
  );
}

/** The dice of a roll with a 1 must not count towards the goal, even for a moment. */
export async function judgeLastOne(
  table: Table,
  side: Side,
  { short }: Goal,
): Promise<Fault | undefined> {
  const played = await table.play((game) => {
    game.race(side, short);
    game.turn(side, [game.withOne(1, 5)]);
    game.pass();
  });
  const turn = turnsTaken(played).at(-1);
  const isAtOne = turn !== undefined && turn === played.turns.at(-2) && !turn.rolls.every(adds);
  if (!isAtOne || turn.from > short || !hasEnded(played)) return undefined;
  return faultOf(played, {
    expected: `${describeOne(turn)} That roll should add nothing, and the game should go on.`,
    actual: 'But the game ended.',
    turn,
  });
}

export async function judgeOnes(
  table: Table,
  banking: Record<Side, Banking>,
  stakes: Record<Side, number>,
  lossesAt: (stake: number) => Loss[],
): Promise<Fault | undefined> {
  let fault: Fault | undefined;
  for (const side of SIDES) {
    const losses = lossesAt(stakes[side]);
    for (const lost of losses) fault ??= await judgeLoss(table, banking, side, lost);
    // The other side's score must be left alone.
    fault ??= await banking[otherThan(side)].gauge?.(planOf(side, losses[0]));
  }
  return fault;
}
