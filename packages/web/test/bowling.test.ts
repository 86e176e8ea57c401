import { expect, test } from 'vitest';
import { lab } from './lab.ts';
import { PEOPLE, visit } from './visit.ts';

// The international federation's sample game, X X X 72 S8/ F9 X 7/ 9- XX8, and its published totals.
const TOTALS = ['30', '57', '76', '85', '95', '104', '124', '143', '152', '180'];
const FIRST_HALF = ['Strike', '10', 'Strike', '7', '2', 'Pin 7', 'Pin 10', 'Leave 7-10 split'];
const SECOND_HALF = [
  'Spare',
  'Foul',
  '9',
  '10',
  '7',
  '3',
  'Pin 10',
  'Leave 10',
  '0',
  '10',
  '10',
  '8',
];

test.each(PEOPLE)('a whole game $name, with a reload and a correction', async (person) => {
  const { page, press, type, texts, sees, download } = await visit('bowling', person);
  await type('Bowler 1', '=Ada <b>');
  await press('Start the game', ...FIRST_HALF);
  await page.reload();
  await press('Pin 4');
  await sees('pin 4 is already down');
  await press('3');
  await sees('3 pins is too many');
  await press('1', "Undo =Ada <b>'s 1", ...SECOND_HALF);
  await texts('.running').toEqual(TOTALS);
  await texts('.split').toEqual(['8']);
  await sees('=Ada <b> scored 180');
  await texts('.record dd').toEqual(['180', '180', '50%', '40%']);
  await texts('.leaves li').toEqual(['10made 0/1', '7-10made 1/1']);

  // 7/ for 72 adds 1 to the third frame, and 1 and a bonus of 8 to the fourth.
  await press(page.getByRole('button', { name: 'Correct frame 4' }), '7', 'Spare', 'New game');
  const { stdout, status } = lab(['score', '--json'], await download('Download CSV'));
  expect([JSON.parse(stdout).games, status]).toMatchObject([
    [{ name: expect.stringContaining('=Ada <b>'), total: 190 }],
    0,
  ]);
  expect(await download('Download CSV')).toContain(`"'=Ada <b>"`);
});

test('bowlers take turns, marks can be typed, and the card shows the most that each can score', async () => {
  const { page, press, texts, sees } = await visit('bowling');
  await press('Add a bowler', 'Start the game');
  await page.keyboard.type('x7/-');
  await texts('.max').toEqual(['max 280', 'max 290']);
  await texts('.up .name').toEqual(['Bowler 1']);
  await page.keyboard.type('x');
  await sees('X needs a fresh rack');
});

test('a lane holds twelve, and an unfinished game is given up only on a yes', async () => {
  const { page, press, button, texts } = await visit('bowling', PEOPLE[0]);
  await press(...Array(11).fill('Add a bowler'));
  expect(await button('Add a bowler').count()).toBe(0);
  await press('Start the game', '7', 'New game', 'Keep it');
  await texts('.up .total').toEqual(['7']);
  await press('New game', page.getByRole('dialog').getByText('New game'), 'Start the game');
  await texts('.total').toEqual(Array(12).fill('0'));
});

test('a frame that is half bowled is corrected by one ball', async () => {
  const { page, press, texts, sees } = await visit('bowling');
  await press('Start the game', '7', page.getByRole('button', { name: 'Correct frame 1:' }), '8');
  await texts('.total').toEqual(['8']);
  await sees(/^Frame 1, ball 2$/);
});
