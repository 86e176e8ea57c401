import { cases } from '@lab/pig/cases';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** Pig as a student writes it, with each step open to a fault. */
const SOUND = {
  first: (start) => start.current,
  goal: (start) => start.goal,
  mustHold: (start) => start.winBy === 'holding',
  points: sum,
  busts: (dice) => dice.includes(1),
  wipes: (dice) => dice[0] === 1 && dice[1] === 1,
  afterHold: (score, total) => score + total,
  afterBust: (score) => score,
  afterWipe: () => 0,
  wins: (total, goal) => total >= goal,
  endsAtOnce: () => true,
  next: (who, players) => (who + 1) % players,
  carried: () => 0,
  mayHold: (total) => total > 0,
  isFace: (die) => [1, 2, 3, 4, 5, 6].includes(die),
  isDice: (given, wanted) => given === wanted,
  stops: () => true,
};

function passes({ start, moves, expected, refused }, fault = {}) {
  const rule = { ...SOUND, ...fault };
  const scores = [...start.scores];
  let [who, total, winner] = [rule.first(start), 0, null];
  const refusal = (move) => {
    if (winner !== null && rule.stops(move)) return 'game-over';
    if (move === 'hold') return rule.mayHold(total) ? undefined : 'nothing-to-hold';
    const dice = start.variant === 'one-die' ? 1 : 2;
    const isRoll = Array.isArray(move) && rule.isDice(move.length, dice) && move.every(rule.isFace);
    return isRoll ? undefined : 'invalid-move';
  };
  const wins = (points) => rule.wins(points, rule.goal(start));
  const end = (score, why) => {
    scores[who] = score;
    if (wins(score) && rule.endsAtOnce(who, scores.length)) winner = who;
    else who = rule.next(who, scores.length, why);
    total = rule.carried(total, why);
  };
  for (const move of moves) {
    if (refusal(move)) return false;
    if (move === 'hold') end(rule.afterHold(scores[who], total), 'hold');
    else if (rule.wipes(move, total)) end(rule.afterWipe(scores[who], total, who), 'wipe');
    else if (rule.busts(move)) end(rule.afterBust(scores[who], total, start.goal), 'bust');
    else {
      total += rule.points(move);
      if (!rule.mustHold(start) && wins(scores[who] + total)) end(scores[who] + total, 'win');
    }
  }
  return (
    isDeepStrictEqual({ scores, current: who, turnTotal: total, winner }, expected) &&
    refused.every(({ move, code }) => refusal(move) === code)
  );
}

const ALL = cases();
const staysAfter = (cause) => (who, players, why) => (why === cause ? who : (who + 1) % players);
const keptAfter = (cause) => (total, why) => (why === cause ? total : 0);

const FAULTS = {
  '100 is not enough': { wins: (total, goal) => total > goal },
  '99 is enough': { wins: (total, goal) => total >= goal - 1 },
  '50 is enough': { goal: ({ goal }) => goal / 2 },
  'only exactly 100 is enough': { wins: (total, goal) => total === goal },
  'the goal is always 100': { goal: () => 100 },
  'player 0 always starts': { first: () => 0 },
  'player 1 always starts': { first: () => 1 },
  'the other way of winning': { mustHold: ({ winBy }) => winBy !== 'holding' },
  'a 1 loses the score': { afterBust: () => 0 },
  'a 1 loses nothing': { afterBust: (score, total) => score + total },
  'the turn goes on after a 1': { next: staysAfter('bust') },
  'the turn is not passed': { next: staysAfter('hold') },
  'the third player is skipped': { next: (who) => 1 - who },
  'turns go backward': { next: (who, players) => (who + players - 1) % players },
  'points are never banked': { afterHold: (score) => score },
  'a hold replaces the score': { afterHold: (_, total) => total },
  'a hold keeps the turn total': { carried: keptAfter('hold') },
  'a 1 keeps the turn total': { carried: keptAfter('bust') },
  'player 1 plays on': { endsAtOnce: (who) => who !== 0 },
  'only player 0 can win': { endsAtOnce: (who) => who === 0 },
  'the round is finished': { endsAtOnce: (who, players) => who === players - 1 },
  'a turn may be passed': { mayHold: () => true },
  'a die may show 7': { isFace: (die) => SOUND.isFace(die) || die === 7 },
  'a die may show 0': { isFace: (die) => SOUND.isFace(die) || die === 0 },
  'too many dice are taken': { isDice: (given, wanted) => given >= wanted },
  'too few dice are taken': { isDice: (given, wanted) => given <= wanted },
  'a roll is taken after the win': { stops: (move) => move === 'hold' },
};

const TWO_DICE_FAULTS = {
  'only the first die busts': { busts: (dice) => dice[0] === 1 },
  'only the second die busts': { busts: (dice) => dice[1] === 1 },
  'only one die counts': { points: (dice) => dice[0] },
  'any double wipes out': { wipes: (dice) => dice[0] === dice[1] },
  'the score survives two 1s': { afterWipe: (score) => score },
  "player 1's score survives": { afterWipe: (score, _, who) => (who === 1 ? score : 0) },
  'player 1 banks after two 1s': { afterWipe: (_, total, who) => (who === 1 ? total : 0) },
  'two 1s spare a score of 90': { afterWipe: (score) => (score >= 90 ? score : 0) },
  'two 1s spare a first roll': { wipes: (dice, total) => total > 0 && SOUND.wipes(dice) },
  'the turn goes on after two 1s': { next: staysAfter('wipe') },
};

const HOLDING_FAULTS = {
  'a 1 at the goal still wins': {
    afterBust: (score, total, goal) => (score + total >= goal ? score + total : score),
  },
};

test('a plain second implementation passes every case', () => {
  expect(ALL.filter((each) => !passes(each)).map(({ name }) => name)).toEqual([]);
});

test.each([
  ['two-dice', 'reaching', { ...FAULTS, ...TWO_DICE_FAULTS }],
  ['two-dice', 'holding', { ...FAULTS, ...TWO_DICE_FAULTS, ...HOLDING_FAULTS }],
  ['one-die', 'reaching', FAULTS],
  ['one-die', 'holding', { ...FAULTS, ...HOLDING_FAULTS }],
])('the cases for %s and %s alone catch every planted fault', (variant, winBy, faults) => {
  const own = ALL.filter(({ start }) => start.variant === variant && start.winBy === winBy);
  const missed = Object.keys(faults).filter((name) => own.every((c) => passes(c, faults[name])));
  expect(missed).toEqual([]);
});

test('the list is plain data with distinct names, and each call gives a fresh one', () => {
  expect(new Set(ALL.map(({ name }) => name)).size).toBe(ALL.length);
  for (const { moves, start } of cases())
    [start.scores, ...moves].forEach((list) => list.fill?.(9));
  expect(JSON.parse(JSON.stringify(cases()))).toStrictEqual(ALL);
  expect(ALL[0].start.scores).toEqual([0, 0]);
});
