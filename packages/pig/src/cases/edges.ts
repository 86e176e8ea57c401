// The edges of the rules. Each game starts at 0, so a program needs no way to set up a position.
import { allRolls, DICE, outcomeOf, pointsOf } from '../rules/dice.ts';
import type { GameOptions, Move, Roll, Variant, WinBy } from '../rules/types.ts';

/** The rule as a sentence, the moves that test it, and how its start differs from the usual. */
export type Edge = readonly [name: string, moves: readonly Move[], start?: GameOptions];

/** Moves by what they do, for either kind of dice. */
interface Phrases {
  readonly bust: Roll;
  readonly gain: (points: number) => Roll[];
  readonly bank: (points: number) => Move[];
  readonly win: (points: number) => Move[];
}

const WIPE_OUT = [1, 1];
const THREE = { scores: [0, 0, 0] };

function phrasesFor(variant: Variant, winBy: WinBy): Phrases {
  const adding = allRolls(variant).filter((roll) => outcomeOf(roll) === 'add');
  const least = 2 * DICE[variant];
  const gain = (points: number): Roll[] => {
    const roll = adding.findLast((dice) => {
      const left = points - pointsOf(dice);
      return left === 0 || left >= least;
    });
    return roll ? [roll, ...gain(points - pointsOf(roll))] : [];
  };
  const bank = (points: number): Move[] => [...gain(points), 'hold'];
  const bust = variant === 'one-die' ? [1] : [1, 4];
  return { bust, gain, bank, win: winBy === 'holding' ? bank : gain };
}

function turns({ bust, gain, bank }: Phrases): Edge[] {
  const round = [...bank(5), ...bank(6)];
  return [
    ['a game starts at 0, with nothing to hold', []],
    ['a roll adds to the turn total, not to the score', gain(5)],
    ['the rolls of a turn add up', [...gain(5), ...gain(6), ...gain(4)]],
    ['a turn goes on for as long as the player rolls', gain(60)],
    ['a hold banks the turn total and passes the turn', bank(5)],
    ['the next turn total starts from 0', [...bank(5), ...gain(6)]],
    ['the second player banks their own score, and the first is next', round],
    ['a hold adds to the score that was banked before', [...round, ...bank(4)]],
    ['a 1 on the first roll passes the turn', [bust]],
    ['a 1 loses the turn total and passes the turn', [...gain(11), bust]],
    ['a 1 keeps the score that was banked before', [...round, ...gain(4), bust]],
    ["a 1 loses the second player's turn total, and no score", [...round, bust, ...gain(4), bust]],
    ['points that a 1 lost do not come back', [...gain(11), bust, bust, ...bank(5)]],
    ['the second player may start', bank(5), { current: 1 }],
    ['the third player follows the second', round, THREE],
    ['a 1 passes the turn to the third player', [bust, bust], THREE],
    ['the first player follows the third', [...round, ...bank(4)], THREE],
    ["the third player's 1 passes the turn to the first", [...round, bust], THREE],
  ];
}

function faces(variant: Variant): Edge[] {
  return [2, 3, 4, 5, 6].flatMap((face): Edge[] =>
    variant === 'one-die'
      ? [[`a ${face} adds ${face} points`, [[face]]]]
      : [
          [`two ${face}s add ${2 * face} points, like any other roll`, [[face, face]]],
          [
            `a 1 on the first die ends the turn, beside a ${face}`,
            [
              [3, 4],
              [1, face],
            ],
          ],
          [
            `a 1 on the second die ends the turn, beside a ${face}`,
            [
              [3, 4],
              [face, 1],
            ],
          ],
        ],
  );
}

function wipeOuts({ bust, gain, bank }: Phrases): Edge[] {
  const round = [...bank(15), ...bank(16)];
  return [
    [
      'two 1s lose the score and the turn total, and pass the turn',
      [...round, ...gain(7), WIPE_OUT],
    ],
    ["two 1s lose the score on a turn's first roll", [...round, WIPE_OUT]],
    ['two 1s at a score of 0 pass the turn', [WIPE_OUT]],
    ["two 1s lose the second player's score too", [...round, bust, ...gain(7), WIPE_OUT]],
    ['two 1s lose a score of 99', [...bank(99), bust, WIPE_OUT]],
    ['after two 1s a player banks from 0', [...round, WIPE_OUT, bust, ...bank(7)]],
    [
      "two 1s lose only the third player's score",
      [...round, ...bank(7), bust, bust, WIPE_OUT],
      THREE,
    ],
  ];
}

function endings({ bust, gain, bank, win }: Phrases): Edge[] {
  return [
    ['a turn total of 99 does not win', gain(99)],
    ['a score of 99 does not win', bank(99)],
    ['exactly 100 wins, and nobody gets another turn', [...bank(95), bust, ...win(5)]],
    ['more than 100 wins, and the whole score counts', [...bank(99), bust, ...win(6)]],
    ['one turn can win from 0', win(100)],
    ['the second player can win', [...bank(99), ...win(100)]],
    ['the third player can win', [...bank(99), ...bank(98), ...win(100)], THREE],
    ["two players' points do not add up to a win", [...bank(60), ...bank(60)]],
    ['a goal of 20 is won at 20', win(20), { goal: 20 }],
    ['a goal of 120 is not won at 100', bank(100), { goal: 120 }],
  ];
}

function atTheGoal({ bust, gain, bank }: Phrases, variant: Variant, winBy: WinBy): Edge[] {
  const reach = [...bank(95), ...bank(8), ...gain(5)];
  if (winBy === 'reaching') return [['reaching the goal banks and wins, with no hold', reach]];
  const edges: Edge[] = [
    ['reaching the goal does not win before the hold', reach],
    ['passing the goal does not win before the hold', [...reach, ...gain(6)]],
    ['points rolled past the goal are banked too', [...reach, ...bank(6)]],
    ['a 1 at the goal loses the turn total, and the game goes on', [...reach, bust]],
    ['a player who rolled on at the goal can be beaten', [...reach, bust, ...bank(92)]],
  ];
  if (variant === 'two-dice')
    edges.push(['two 1s at the goal lose everything', [...reach, WIPE_OUT]]);
  return edges;
}

export function edgesOf(variant: Variant, winBy: WinBy): Edge[] {
  const phrases = phrasesFor(variant, winBy);
  return [
    ...turns(phrases),
    ...faces(variant),
    ...(variant === 'two-dice' ? wipeOuts(phrases) : []),
    ...atTheGoal(phrases, variant, winBy),
    ...endings(phrases),
  ];
}
