import { expect, test } from 'vitest';
import { PEOPLE, visit } from './visit.ts';

/** Every die shows 4. */
const fours = () => {
  const random = Math.random;
  Math.random = () => 0.5 + random() / 6.01;
};

test.each(PEOPLE)(
  'three friends play to the end $name, by the dice that are shown',
  async (person) => {
    const { page, press, type, field, texts, sees } = await visit('pig', person);
    await press(field('Friends'), 'Add a player');
    await type('Goal', '40');
    await press('Start the game');
    const scores = [0, 0, 0];
    for (let turn = 0, stake = 0, rolls = 0; Math.max(...scores) < 40; rolls++) {
      if (rolls === 2) await page.reload();
      await press('Roll');
      const dice = await page
        .locator('.die')
        .evaluateAll((all) => all.map((die) => die.querySelectorAll('circle').length));
      const ones = dice.filter((die) => die === 1).length;
      stake = ones > 0 ? 0 : stake + dice[0] + dice[1];
      if (ones === 2) scores[turn] = 0;
      const hasWon = scores[turn] + stake >= 40;
      if (stake >= 12 && !hasWon) await press('Hold');
      if (ones > 0 || stake >= 12 || hasWon) {
        scores[turn] += stake;
        [turn, stake] = [(turn + 1) % 3, 0];
      }
      await texts('.seats .total').toEqual(scores.map(String));
    }
    await sees(`Player ${scores.findIndex((score) => score >= 40) + 1} wins!`);
  },
);

test.each(PEOPLE)(
  'the computer holds at 20 and wins, and the review finds why, $name',
  async (person) => {
    const { page, press, type, texts, sees } = await visit('pig', person, { before: fours });
    await type('Goal', '30');
    await press('Start the game', 'Hold', 'Roll', 'Hold', 'Roll');
    await page.reload();
    await sees('Computer held, and banked 24.');
    await press('Roll', 'Hold');
    await sees('Computer wins!');
    await texts('.seats .total').toEqual(['16', '32']);
    await texts('.findings span').toEqual([
      'You held with 8 at stake, at 8 to 24',
      'You held with 8 at stake, at 0 to 0',
    ]);
  },
);

test('where the winner must hold, rolling on is a mistake and the computer holds', async () => {
  const { page, press, type, field, texts, sees } = await visit('pig', undefined, {
    before: fours,
  });
  await type('Goal', '10');
  await press(field('Holding at the goal'), 'Start the game', 'Roll', 'Roll');
  await page.reload();
  await sees('16 at stake: holding wins');
  await press('Roll', 'Hold');
  await sees('You win!');
  await texts('.findings span').toEqual(['You rolled with 16 at stake, at 0 to 0']);
  await press('New game', 'Start the game', 'Roll', 'Hold');
  await sees('Computer wins!');
  await texts('.seats .total').toEqual(['8', '16']);
});

test("the odds, the advice and the map are Neller and Presser's, for one die", async () => {
  const { page, press, field, texts, sees } = await visit('pig', undefined, { before: fours });
  await press(field('Computer: optimal'), field('One die'), 'Start the game');
  await texts('.chances b').toEqual(['53.1%', '46.9%']);
  await press(page.getByText('When perfect play holds'));
  await sees('At 0 to 0, hold at 21–');
  await field('Their score').fill('99');
  await sees('At 0 to 99, never hold');
  await press('Advice', ...Array(5).fill('Roll'));
  await sees(/^Roll\.$/);
  await press('Roll');
  await sees(/^Hold\.$/);
  await press('Hold');
  await sees(/Computer held, and banked 2[48]/);
});

test('a long solve can be stopped and taken up again, and neither play nor the focus is lost', async () => {
  const { page, press, type, sees, texts } = await visit('pig', undefined, {
    before: fours,
    reducedMotion: 'no-preference',
  });
  await type('Goal', '1000');
  await press('Start the game', 'Stop');
  await texts(':focus').toEqual(['Go on']);
  await press('Roll');
  await sees('8 at stake');
  expect(await page.locator('.chances').count()).toBe(0);
  await press('Go on');
  await texts('.chances b').toHaveLength(2);
  // Only a button that kept the focus to the end of the work can hand it on.
  expect(await page.locator(':focus').getAttribute('aria-label')).toBe('The table');
});

test('the odds come back after the map is stopped, which ends the worker', async () => {
  const { page, press, type, texts } = await visit('pig', undefined, { before: fours });
  await type('Goal', '600');
  await press('Start the game');
  await texts('.chances b').toHaveLength(2);
  await press(page.getByText('When perfect play holds'), 'Stop', 'Advice', 'Roll');
  await texts('.advice b').toEqual(['Roll.']);
});
