/** A scorer as a student writes it, on 21 slots, with each step open to a fault. */
const SOUND = {
  isStrike: (slots, at) => slots[at] === 10,
  isSpare: (slots, at) => slots[at] + slots[at + 1] === 10,
  strikeBonus: (slots, at) =>
    slots[at + 2] + (slots[at + 2] === 10 && at < 16 ? slots[at + 4] : slots[at + 3]),
  spareBonus: (slots, at) => slots[at + 2],
  tenth: (a, b, c) => a + b + c,
  total: (points) => points,
};

export function studentScore(rolls, fault = {}) {
  const steps = { ...SOUND, ...fault };
  const slots = [];
  for (const pins of rolls) {
    slots.push(pins);
    if (pins === 10 && slots.length % 2 === 1 && slots.length < 18) slots.push(0);
  }
  if (slots.length === 20) slots.push(0);
  let points = steps.tenth(...slots.slice(18));
  for (let at = 0; at < 18; at += 2) {
    points += slots[at] + slots[at + 1];
    if (steps.isStrike(slots, at)) points += steps.strikeBonus(slots, at);
    else if (steps.isSpare(slots, at)) points += steps.spareBonus(slots, at);
  }
  return steps.total(points);
}

const bonusBy = (skips) => ({
  strikeBonus: (slots, at) => slots[at + 2] + slots[at + (skips(slots, at) ? 4 : 3)],
});
const losesFillBall = (when) => ({ tenth: (a, b, c) => a + b + (when(a, b, c) ? 0 : c) });

export const FAULTS = {
  'a double in the ninth and tenth looks a frame too far': bonusBy((s, at) => s[at + 2] === 10),
  'a double in the eighth and ninth does not look far enough': bonusBy(
    (s, at) => s[at + 2] === 10 && at < 14,
  ),
  'a second ball of 0 is taken for the gap after a strike': bonusBy(
    (s, at) => s[at + 3] === 0 && at < 16,
  ),
  'a spare in the ninth takes two balls of a tenth that starts with a strike': {
    spareBonus: (s, at) => s[at + 2] + (at === 16 && s[18] === 10 ? s[19] : 0),
  },
  'a miss and then ten is a strike': { isStrike: (s, at) => s[at] === 10 || s[at + 1] === 10 },
  'a miss and then ten in the ninth is no spare': {
    isSpare: (s, at) => SOUND.isSpare(s, at) && !(at === 16 && s[at] === 0),
  },
  'ten across two frames is a spare': {
    isSpare: (s, at) => SOUND.isSpare(s, at) || (s[at + 1] > 0 && s[at + 1] + s[at + 2] === 10),
  },
  'a miss and then ten in the tenth has no fill ball': losesFillBall((a) => a === 0),
  'a strike and then a miss in the tenth has no fill ball': losesFillBall(
    (a, b) => a === 10 && b === 0,
  ),
  'a strike, a miss and then ten in the tenth counts twice': {
    tenth: (a, b, c) => a + b + c + (a === 10 && b === 0 && c === 10 ? 10 : 0),
  },
  'a strike and then a spare in the tenth earns a bonus': {
    tenth: (a, b, c) => a + b + c + (a === 10 && b < 10 && b + c === 10 ? c : 0),
  },
  'two strikes in the tenth allow only a third': losesFillBall((a, b, c) => a + b === 20 && c < 10),
  'a spare and then a strike in the tenth loses the strike': losesFillBall(
    (a, _, c) => a < 10 && c === 10,
  ),
  'an open tenth counts its second ball twice': {
    tenth: (a, b, c) => a + b + (a + b < 10 ? b : c),
  },
  'the total is kept in a byte': { total: (points) => points % 256 },
  'a perfect game is out of range': { total: (points) => Math.min(points, 299) },
  'eleven strikes make a perfect game': { total: (points) => (points >= 290 ? 300 : points) },
  'a gutter game has no score': { total: (points) => points || undefined },
};
