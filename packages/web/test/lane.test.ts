// What happens on a real evening: slips of the finger, late friends, wrong games and small screens.
import { parseGame, play } from '@lab/bowling';
import { chancesOfWinning, formatChance, skillOf } from '@lab/bowling/odds';
import { expect, test } from 'vitest';
import { FORMAT_1, FORMAT_2 } from './kept.ts';
import { lab } from './lab.ts';
import { KEYBOARD, PHONE, visit } from './visit.ts';

const date = '2026-12-19';
const NO_BALLS = { date, entries: [] };
const kept = (names, lane, past = []) => ({
  stored: { 'lab.bowling': JSON.stringify({ format: 1, data: { names, lane, past } }) },
});
const frame = (page, name, number) =>
  page.getByRole('group', { name, exact: true }).getByRole('button', { name: `frame ${number}:` });
const inDialog = (page, name) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true });

test('a double tap is one press, and a second ball that is meant counts', async () => {
  const stored = { ...FORMAT_1, ...kept(['Ada'], NO_BALLS).stored };
  const { page, button, texts } = await visit('bowling/', PHONE, { stored });
  const input = await page.context().newCDPSession(page);
  // Each touch carries its own time, so that a busy machine changes nothing.
  let timestamp = Date.now() / 1000;
  const tap = async (target, pauses) => {
    const { x, y, width, height } = await target.boundingBox();
    for (const pause of pauses) {
      timestamp += pause;
      const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
      await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
      await input.send('Input.dispatchTouchEvent', {
        type: 'touchEnd',
        touchPoints: [],
        timestamp,
      });
    }
  };
  await tap(button('Strike'), [0, 0.25]);
  await texts('.turn .label').toEqual(['Frame 2, ball 1']);
  await tap(button('Strike'), [1, 0.4]);
  await texts('.turn .label').toEqual(['Frame 4, ball 1']);
  await tap(button("Undo Ada's strike"), [1, 0.1]);
  await tap(button('3'), [0.1, 0.1]);
  await tap(button('4'), [0.1]);
  await page.keyboard.type('xx');
  // The second and third are the repeats of a key that is held.
  for (let times = 0; times < 3; times++) await page.keyboard.down('1');
  await button('2').focus();
  for (let times = 0; times < 3; times++) await page.keyboard.down('Enter');
  await button('5').dblclick();
  await texts('.marks:not(:empty)').toEqual(['X', 'X', '34', 'X', 'X', '12', '5']);

  await page.getByRole('link', { name: 'Pig' }).click();
  await tap(button('Roll'), [5, 0.1]);
  const moves = () => page.evaluate(() => JSON.parse(localStorage['lab.pig']).data.moves);
  await expect.poll(moves).toHaveLength(3 + 1);
});

test('bowlers are skipped, added, renamed and removed in a game, and each is undone', async () => {
  const { page, press, type, texts, field } = await visit(
    'Bowling',
    PHONE,
    kept(['Ada', 'Bo'], NO_BALLS),
  );
  const isUp = (name) => texts('.turn h2').toEqual([name]);
  await press('Skip');
  await isUp('Bo');
  await press('Undo skipping Ada', 'Skip');
  await page.keyboard.type('x');
  await isUp('Ada');
  await page.keyboard.type('817');

  await press('Bowlers', 'Add a bowler');
  await type('Bowler 3', 'Ada.');
  await press('Save');
  expect(await field('Bowler 3').evaluate((box) => box.validationMessage)).toMatch(/own name/);
  await type('Bowler 3', 'Cy');
  await type('Bowler 2', 'Bob');
  await press('Save');
  // Ada ends her frame, and then the newcomer catches up.
  await isUp('Ada');
  await page.keyboard.type('2');
  await isUp('Cy');
  await press('Bowlers', 'Remove bowler 1', 'Save');
  await page.reload();
  await texts('.bowler :is(.name, .total)').toEqual(['Bob', '10', 'Cy', '0']);
  await press('Undo the change of bowlers');
  await texts('.bowler :is(.name, .total)').toEqual(['Ada', '18', 'Bob', '10', 'Cy', '0']);
});

test('format 2 opens, and its half-entered correction is never dropped unasked', async () => {
  const { page, press, sees, texts } = await visit('bowling', KEYBOARD, { stored: FORMAT_2 });
  await texts('.bowler :is(.name, .total)').toEqual(['Ann', '10', 'Bo', '0', 'Cy', '4']);
  await frame(page, 'Cy', 1).click();
  await sees('This frame is half corrected');
  await press('New game');
  await sees('A frame is still being corrected');
  await press('Keep it');
  await page.keyboard.type('2');
  await texts('.total').toEqual(['9', '0', '4']);
  await frame(page, 'Ann', 1).click();
  await page.keyboard.type('1');
  await page.reload();
  await sees('Correcting frame 1, ball 2');
  await press('Cancel this correction', "Undo correcting Ann's frame 1");
  await texts('.total').toEqual(['10', '0', '4']);
});

test('past games are listed, downloaded, corrected and deleted, and every leave is shown', async () => {
  const spares = [1, 1, 2, 2, 3, 3, 4, 4].flatMap((pin) => [{ standing: [pin] }, 1]);
  const game = [...spares, { standing: [10] }, 0, 0, 0].reduce(play, parseGame(''));
  const past = [parseGame('X'.repeat(12)), game].map((game) => ({ date, name: 'Ada', game }));
  const { page, press, type, texts, sees, download } = await visit(
    'bowling',
    PHONE,
    kept(['Ada'], null, past),
  );
  await press(page.getByText('1 more leave'), page.getByText('Games', { exact: true }));
  const leaves = ['10made 0/1', '1made 2/2', '2made 2/2', '3made 2/2', '4made 2/2'];
  await texts('.leaves li').toEqual(leaves);
  await texts('.games b').toEqual(['161', '300']);
  const { stdout } = lab(['score', '--json'], await download('Download'));
  expect(JSON.parse(stdout).games).toMatchObject([{ total: 161 }]);

  await press('Correct');
  await type('Marks', '9/ 9/');
  await press('Change it');
  await page.locator('dialog .refusal').waitFor();
  await type('Marks', `${'9/ '.repeat(8)}9- 81`);
  await sees('It scored 161, and will score 170.');
  await press('Change it', 'Delete', 'Keep it');
  await texts('.games b').toEqual(['170', '300']);
  await texts('.leaves li').toEqual(leaves);
  await press(page.getByRole('button', { name: 'Delete' }).last(), inDialog(page, 'Delete'));
  await page.reload();
  await texts('.record dd').toEqual(['170', '170', '0%', '80%']);
});

test("the chances come from each bowler's record, and the last frames say what is needed", async () => {
  const records = ['X X 9/ X 81 X 7/ X 9- XX8', '72 9- 63 8/ 7- 54 X 61 8- 72'].map((marks) => [
    parseGame(marks),
  ]);
  const past = ['ada.', 'Bo'].map((name, at) => ({ date, name, game: records[at][0] }));
  const { page, press, texts } = await visit('bowling', PHONE, kept(['Ada', 'Bo'], NO_BALLS, past));
  const chancesAt = (...marks) =>
    chancesOfWinning(
      marks.map((each, at) => ({ game: parseGame(each), skill: skillOf(records[at]) })),
    ).wins.map((chance) => `${formatChance(chance)} to win`);
  await texts('.chance').toEqual(chancesAt('', ''));
  await page.keyboard.type('--x');
  await texts('.chance').toEqual(chancesAt('--', 'X'));
  await page.keyboard.type('9---'.repeat(2) + '----'.repeat(6) + '--');
  // Ada ends on 18. Bo has 10, and can take the other 9 with either ball.
  await texts('.need').toEqual(['Needs 19 to win.']);
  await page.keyboard.type('2');
  await texts('.need').toEqual(['Needs 19 to win: at least 7 now.']);

  // Ada goes home, and her finished game stays hers.
  await press('Bowlers', 'Remove bowler 1', 'Save', 'New game', inDialog(page, 'New game'));
  await texts('.record h3').toEqual(['ada. 2 games', 'Bo 1 game']);
});

/** Runs in the page. */
function brokenWords() {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const broken = [];
  for (let text; (text = texts.nextNode());) {
    if (text.parentElement.closest('.spoken')) continue;
    for (const { 0: word, index } of text.data.matchAll(/\w+/g)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
    }
  }
  return document.documentElement.scrollWidth > visualViewport.width * visualViewport.scale + 1
    ? [...broken, 'it scrolls sideways']
    : broken;
}

test('a phone shows the card with Foul, whole words, and the warning that storage is full', async () => {
  const { past } = JSON.parse(FORMAT_1['lab.bowling']).data;
  const lane = { date, entries: [{ ball: 10 }] };
  const { page, press, button } = await visit(
    'bowling',
    PHONE,
    kept(['Alexandra', 'Christopher', 'Bo'], lane, past),
  );
  const go = async (name) => {
    await page.getByRole('link', { name, exact: true }).click();
    await page
      .getByRole('link', { name, exact: true })
      .and(page.locator('[aria-current=page]'))
      .waitFor();
  };
  const isInSight = (target) =>
    target.evaluate(
      (element) =>
        new Promise((resolve) =>
          new IntersectionObserver(([seen]) => resolve(seen.intersectionRatio > 0.99)).observe(
            element,
          ),
        ),
    );
  for (const height of [740, 640]) {
    await page.setViewportSize({ width: 360, height });
    await go('lab');
    await go('Bowling');
    for (const target of [...(await page.locator('.bowler').all()), button('Foul')])
      expect([height, await isInSight(target)]).toEqual([height, true]);
  }

  await page.setViewportSize({ width: 320, height: 568 });
  await press(page.getByText('Games', { exact: true }));
  for (const size of ['100%', '150%', '200%']) {
    await page.evaluate((size) => (document.documentElement.style.fontSize = size), size);
    await press('Bowlers');
    expect.soft([size, await page.evaluate(brokenWords)]).toEqual([size, []]);
    await page.keyboard.press('Escape');
  }
  for (const name of ['lab', 'Pig', 'Entrap', 'League', 'Bowling']) {
    await go(name);
    expect.soft([name, await page.evaluate(brokenWords)]).toEqual([name, []]);
  }

  await page.reload();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full.', 'QuotaExceededError');
    };
    scrollTo(0, 300);
  });
  await page.keyboard.type('7');
  expect(await isInSight(page.getByRole('alert'))).toBe(true);
});
