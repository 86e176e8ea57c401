import { expect, test } from 'vitest';
import { KEYBOARD, PEOPLE, visit } from './visit.ts';

const cellsOf = (page, selector) =>
  page.locator(selector).evaluateAll((cells) => cells.map(({ id }) => id.slice(-2)));
const pieceOf = async (page, side) => (await cellsOf(page, `.board :has(> .piece.${side})`))[0];

/** The rules again, on names such as `34`. */
function stepsFrom([row, col], blocked) {
  const near = (line) =>
    [-1, 0, 1].map((by) => Number(line) + by).filter((to) => to >= 0 && to <= 9);
  return near(row)
    .flatMap((r) => near(col).map((c) => `${r}${c}`))
    .filter((cell) => !blocked.has(cell));
}

async function goTo({ page, press }, person, cell) {
  if (person !== KEYBOARD) return press(page.locator(`#cell-${cell}`));
  await person.reach(page.getByRole('grid'));
  const [from] = await cellsOf(page, '.cursor');
  for (const [axis, keys] of [
    ['Up', 'Down'],
    ['Left', 'Right'],
  ].entries()) {
    const gap = cell[axis] - from[axis];
    for (let left = Math.abs(gap); left > 0; left--)
      await page.keyboard.press(`Arrow${keys[Number(gap > 0)]}`);
  }
  return page.keyboard.press('Enter');
}

test.each(PEOPLE)('a whole game against the computer $name, with a reload', async (person) => {
  const tools = await visit('entrap', person);
  const { page, press, sees } = tools;
  await press(tools.field('22 and 77'), 'Start the game');
  const blocked = new Set(['22', '77']);
  let [mine, theirs] = ['22', '77'];
  while (stepsFrom(mine, blocked).length > 0) {
    if (blocked.size === 6) await page.reload();
    await sees('Your move');
    expect(await cellsOf(page, '.step')).toEqual(stepsFrom(mine, blocked));
    blocked.add((mine = stepsFrom(mine, blocked)[0]));
    await goTo(tools, person, mine);
    const replies = stepsFrom(theirs, blocked);
    if (replies.length === 0) return sees('You win!');
    await expect.poll(() => pieceOf(page, 'computer')).toBeOneOf(replies);
    blocked.add((theirs = await pieceOf(page, 'computer')));
  }
  await sees('Computer wins!');
  return page.getByRole('heading', { name: 'Review' }).waitFor();
});

test.each(PEOPLE)('a friend who walks into a corner is shown the trap, $name', async (person) => {
  const tools = await visit('entrap', person);
  const { page, press, field, sees } = tools;
  await press(field('A friend'), field('22 and 77'), 'Start the game');
  for (const cell of '11 78 01 68 10 58 00 48'.split(' ')) await goTo(tools, person, cell);
  await sees('Player 2 wins!');
  await press(
    page
      .getByRole('listitem')
      .filter({ hasText: /^Move 7: Player 1 .* 00/ })
      .getByText('Show'),
  );
  expect([await pieceOf(page, 'player'), await cellsOf(page, ':has(> .mark.loss)[id]')]).toEqual([
    '10',
    ['00'],
  ]);
});

test('a far cell is refused with the cause, unless it is a cheat; hints and territory are on request', async () => {
  const tools = await visit('entrap');
  const { page, press, sees, texts } = tools;
  await press(tools.field('22 and 77'), 'Start the game', 'Territory', 'Hints');
  // The start is the same from either side, and the long diagonal and two corners are equally far.
  const [own, rivals] = await page.locator('.sides b').allTextContents();
  expect([own, `${await page.locator('.owned.player').count()} cells`]).toEqual([rivals, rivals]);
  await texts('.hints li').toHaveLength(8);
  await goTo(tools, KEYBOARD, '09');
  await sees('Cell 09 is more than one step away');
  await press('Cheat');
  await goTo(tools, KEYBOARD, '09');
  await expect.poll(() => pieceOf(page, 'player')).toBe('09');
});

test("the expert's answer is dropped if it comes after an undo", async () => {
  const { page, press, field, sees, texts } = await visit('entrap');
  await press(field('Expert'), field('22 and 77'), 'Start the game');
  // A step and its undo, with no pause in which the answer could come.
  await page.evaluate(async () => {
    document.querySelector('#cell-33').click();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    document.querySelector('.turn button').click();
  });
  // The worker takes its jobs in order, so the hints come after that answer would have.
  await press('Hints');
  await texts('.hints li').toHaveLength(8);
  await sees('Your move');
  expect(await cellsOf(page, '.blocked')).toEqual(['22', '77']);
});
