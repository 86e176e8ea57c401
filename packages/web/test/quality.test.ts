import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import axe from 'axe-core';
import { expect, test } from 'vitest';
import { PAGE_FILE } from '../../../scripts/browser.ts';
import { FORMAT_1 } from './kept.ts';
import { KEYBOARD, PHONE, visit } from './visit.ts';

const LONG = 'W'.repeat(40);

test('the page is one file of at most 500 kB, with the licences of what it bundles', () => {
  expect(readdirSync(dirname(PAGE_FILE))).toEqual(['index.html']);
  expect(statSync(PAGE_FILE).size).toBeLessThanOrEqual(500_000);
  for (const name of ['preact', 'comlink', 'papaparse', 'read-excel-file'])
    expect(readFileSync(PAGE_FILE, 'utf8')).toMatch(new RegExp(`^${name} \\d`, 'm'));
});

async function faultsOf(page, width) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  const serious = violations.filter(({ impact }) => /serious|critical/.test(impact));
  const overflow = (await page.evaluate(() => document.documentElement.scrollWidth)) - width;
  return [
    ...serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    ...(overflow > 0 ? ['it scrolls sideways'] : []),
  ];
}

test.each(
  [PHONE, KEYBOARD].flatMap((person) =>
    ['light', 'dark'].map((theme) => [theme, person.name, person]),
  ),
)(
  'in the %s, %s, axe finds nothing serious and the page does not scroll sideways',
  async (colorScheme, _, person) => {
    const stored = Object.fromEntries(
      ['lab.bowling', 'lab.pig', 'lab.entrap'].map((key) => [
        key,
        FORMAT_1[key].replaceAll('Ada', LONG),
      ]),
    );
    const { page, press, sees } = await visit('', person, { colorScheme, stored });
    const look = async (state) =>
      expect([state, await faultsOf(page, person.device.viewport.width)]).toEqual([state, []]);
    const go = (name) => page.getByRole('link', { name, exact: true }).click();
    const startAgain = async () => {
      await press('New game');
      await look('asking');
      await press(page.getByRole('dialog').getByText('New game'));
      await look('setting up');
    };
    await look('home');
    await go('Bowling');
    await press('Pin 7');
    await look('bowling');
    await startAgain();
    await go('Pig');
    await page.locator('.chances').waitFor();
    await press('Advice', page.getByText('When perfect play holds'));
    await sees(/^At 0 to 7/);
    await look('pig');
    await startAgain();
    await go('Entrap');
    await press('Hints', 'Territory');
    await page.locator('.hints').waitFor();
    await look('entrap');
    await startAgain();
    await go('League');
    await look('no sheet');
    const buffer = Buffer.from(
      `Team,Lane,Name,Game 1\n${LONG},1,${LONG},100\nCats,2,Bo,1OO\nCats,2,Cy,90`,
    );
    await page
      .locator('.intake input[type=file]')
      .setInputFiles({ name: `${LONG}.csv`, mimeType: 'text/csv', buffer });
    await press(page.locator('summary', { hasText: 'How it was read' }));
    await page.locator('.plot').waitFor();
    await look('league');
  },
);

test('the theme can be switched, and is kept', async () => {
  const { page, press } = await visit('', KEYBOARD, { colorScheme: 'light' });
  const paper = () =>
    page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  const light = await paper();
  await press('Switch between light and dark');
  await page.reload();
  expect([light, await paper()]).toEqual(['rgb(248, 243, 234)', 'rgb(21, 23, 28)']);
});
