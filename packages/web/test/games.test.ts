// What Pig and Entrap share: the rules, the record, and a small screen.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { FORMAT_1 } from './kept.ts';
import { KEYBOARD, PHONE, visit } from './visit.ts';

const SMALL = { viewport: { width: 320, height: 568 } };
const FRIENDS = { opponent: 'friends', variant: 'one-die', goal: 100, friends: ['Ada', 'Bo'] };
const kept = (data) => JSON.stringify({ format: 1, data });

/** What the command makes of a downloaded record. */
function reviewOf(game, record) {
  const folder = mkdtempSync(join(tmpdir(), 'lab-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'record.json');
  writeFileSync(file, record);
  const command = ['packages/cli/dist/lab.cjs', game, 'review', file, '--json'];
  return JSON.parse(spawnSync(process.execPath, command, { encoding: 'utf8' }).stdout);
}

async function doubleTap(page, target) {
  const { x, y, width, height } = await target.boundingBox();
  await page.mouse.dblclick(x + width / 2, y + height / 2);
}

test("Pig's map follows either seat, agrees with the advice, and keeps a point that is clicked", async () => {
  const twelves = (times) => Array(times).fill([6, 6]);
  // Ada banks 45 and Bo 73, and then Ada rolls a 1. From there, every die shows 2.
  const moves = [...twelves(3), [4, 5], 'hold', ...twelves(5), [3, 4], [3, 3], 'hold', [1, 2]];
  const { page, press, texts, sees, button } = await visit('pig', KEYBOARD, {
    stored: { 'lab.pig': kept({ ...FRIENDS, variant: 'two-dice', moves }) },
    before: () => (Math.random = () => 0.25),
  });
  await press('Advice', page.getByText('When perfect play holds'));
  await sees('To move: Bo');
  await sees('At 73 to 45, hold at 15–16. Otherwise roll.');
  for (const total of [4, 8, 12, 16, 20, 24]) {
    await button('Roll').press('Space');
    await sees(`${total} at stake`);
    await texts('.advice b').toEqual([total === 16 ? 'Hold.' : 'Roll.']);
  }
  await page.locator('canvas').click();
  await page.locator('canvas').hover({ position: { x: 5, y: 5 } });
  await press('Hold');
  await sees('Ada’s turn');
  await sees(/At (49|50) to (49|50), /);
  await press('Follow the game');
  await sees('At 45 to 97, never hold');
});

test("Pig's review lists all that the command finds in the downloaded game", async () => {
  const timid = Array(9)
    .fill([[2], 'hold', [1]])
    .flat();
  const { page, press, texts, sees, download } = await visit('pig', PHONE, {
    stored: { 'lab.pig': kept({ ...FRIENDS, goal: 30, moves: [...timid, [6], [6]] }) },
  });
  const { mistakes } = reviewOf('pig', await download('Download the game'));
  expect(mistakes).toHaveLength(9);
  await texts('.findings li').toHaveLength(9);
  await press(page.getByText('Rules', { exact: true }));
  await sees('two 1s wipe out your score');
});

test('ten players get names of their own and fit a small phone, and a double tap rolls once', async () => {
  const friends = Array.from({ length: 10 }, (_, seat) => `Player ${seat + 1}`);
  const { page, press, type, texts, button } = await visit('pig', PHONE, {
    ...SMALL,
    stored: { 'lab.pig': kept({ ...FRIENDS, friends, moves: null }) },
    before: () => (Math.random = () => 0.6),
  });
  await press('Remove player 1', 'Add a player');
  await type('Player 1', '');
  await press('Start the game');
  await texts('.seats .name').toEqual(friends.with(1, 'Player 1').slice(1).concat('Player 11'));
  const { y, height } = await button('Roll').boundingBox();
  expect(y + height).toBeLessThanOrEqual(SMALL.viewport.height);
  const isCut = (all) => all.some((each) => each.scrollWidth > each.clientWidth);
  expect(await page.locator('html, .seats .name').evaluateAll(isCut)).toBe(false);
  await page.reload();
  await doubleTap(page, button('Roll'));
  await texts('.felt h2').toEqual(['4 at stake']);
});

test("two friends' Entrap ends by name, and its turning point is the command's", async () => {
  // The second can always mirror here, so no step of the first is proven worse than another.
  const moves = '11 88 01 98 10 89 00'
    .split(' ')
    .map(([row, col]) => ({ row: Number(row), col: Number(col) }));
  const settings = { opponent: 'friend', friends: ['Ada', 'Bo'], cells: 'usual' };
  const { page, press, sees, texts, download } = await visit('entrap', PHONE, {
    ...SMALL,
    stored: { 'lab.entrap': kept({ ...settings, start: {}, moves }) },
  });
  await doubleTap(page, page.locator('#cell-99'));
  await sees('Bo wins!');
  await texts('.refusal').toEqual([]);
  const { turn, best } = reviewOf('entrap', await download('Download the game')).turningPoint;
  await sees(new RegExp(`Move ${turn + 1}: Ada .* estimate; cell ${best.row}${best.col} looks`));
  await press(page.locator('#cell-55'));
  await texts('.refusal').toEqual(['The game is over: Ada is entrapped.']);
  await press('Show', page.getByText('Rules', { exact: true }));
  await texts('.board .mark').toHaveLength(2);
  await sees('Whoever has no step left loses');
});

test.each(['pig', 'entrap'])('the %s that format 1 kept downloads whole', async (game) => {
  const { download } = await visit(game, KEYBOARD, { stored: FORMAT_1 });
  const record = await download('Download the game');
  expect(JSON.parse(record).moves).toEqual(JSON.parse(FORMAT_1[`lab.${game}`]).data.moves);
  expect(reviewOf(game, record).mistakes).toBeInstanceOf(Array);
});
