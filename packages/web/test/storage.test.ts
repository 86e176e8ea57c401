import { expect, test } from 'vitest';
import { FORMAT_1 } from './kept.ts';
import { PEOPLE, visit } from './visit.ts';

const storedIn = (page, key) => page.evaluate((key) => localStorage.getItem(key), key);

test('everything that format 1 kept opens whole, and the back button loses none of it', async () => {
  const { page, press, texts, sees } = await visit('bowling', undefined, { stored: FORMAT_1 });
  const go = (name) => page.getByRole('link', { name, exact: true }).click();
  await texts('.total').toEqual(['10', '9']);
  await texts('.record dd').toEqual(['290', '290', '92%', '100%']);
  await press('3');
  await go('Pig');
  await texts('.seats li').toEqual(['Ada7', 'Bo0+12']);
  await go('Entrap');
  await sees('Computer went to 66');
  await go('League');
  await press('Try a sample');
  await sees('90% of 220');
  expect(await page.locator('html').getAttribute('data-theme')).toBe('dark');
  for (let step = 0; step < 3; step++) await page.goBack();
  await texts('.total').toEqual(['16', '9']);
});

test.each([
  ['bowling', '{"format":1,"data":{"na', 'damaged'],
  ['bowling', FORMAT_1['lab.bowling'].replace('"ball":1', '"ball":3'), 'damaged'],
  ['bowling', FORMAT_1['lab.bowling'].replace('"bowler":0', '"bowler":7'), 'damaged'],
  [
    'bowling',
    FORMAT_1['lab.bowling']
      .replace('["Ada","Bo"]', '[]')
      .replace(/"entries":.*?\]\}\]/, '"entries":[]'),
    'damaged',
  ],
  ['pig', FORMAT_1['lab.pig'].replace('[6,6]', '[7,6]'), 'damaged'],
  ['entrap', FORMAT_1['lab.entrap'].replace('easy', 'genius'), 'damaged'],
  ['pig', '{"format":2,"data":{}}', 'newer version'],
])(
  '%s that cannot be read (%#) is told of, offered, and not written over',
  async (route, text, words) => {
    const key = `lab.${route}`;
    const { page, press, sees, download } = await visit(route, undefined, {
      stored: { [key]: text },
    });
    await sees(words);
    await press('Start the game');
    expect([await download('Download it'), await storedIn(page, key)]).toEqual([text, text]);
    await press('Discard it', page.getByRole('dialog').getByText('Discard it'));
    await page.reload();
    await sees('New game');
  },
);

const full = () => {
  for (let size = 2 ** 23, key = 0; size >= 1; key++) {
    try {
      localStorage.setItem(key, 'x'.repeat(size));
    } catch {
      size /= 2;
    }
  }
};
const off = () =>
  Object.defineProperty(globalThis, 'localStorage', {
    get() {
      throw new DOMException('Access is denied.', 'SecurityError');
    },
  });

test.each([full, off])('with storage %o, play goes on with a warning', async (before) => {
  const { page, press, sees, texts } = await visit('bowling', undefined, { before });
  await press('Start the game', '7');
  await page.getByRole('link', { name: 'Pig' }).click();
  await page.goBack();
  await texts('.total').toEqual(['7']);
  await sees('storage is full or turned off');
});

test.each(PEOPLE)('a second tab plays the same game, $name', async (person) => {
  const first = await visit('bowling', person);
  await first.press('Start the game', '7');
  const second = await first.secondTab();
  await second.press('2');
  await first.texts('.total').toEqual(['9']);
  await first.press('5');
  await second.texts('.total').toEqual(['14']);
});

test("a tab that has not heard of another's move does not write over it", async () => {
  const { page, press, sees, texts } = await visit('bowling');
  await press('Start the game');
  // A tab gets no event for what it stores itself.
  await page.evaluate((text) => localStorage.setItem('lab.bowling', text), FORMAT_1['lab.bowling']);
  await press('7');
  await sees('Another tab had just changed this');
  await texts('.total').toEqual(['10', '9']);
  expect(await storedIn(page, 'lab.bowling')).toBe(FORMAT_1['lab.bowling']);
});
