// What a secretary may hand the page by mistake, and what it must not leave unsaid.
import { expect, test } from 'vitest';
import { give, rowsOf, send } from './sheets.ts';
import { PHONE, visit } from './visit.ts';

const CELLS = 'Name\tGame 1\nZed\t100';

test.each(['paste', 'drop'])(
  'a %s replaces the league only with cells, and on a yes',
  async (type) => {
    const { page, press, sees } = await visit('league', PHONE);
    await press('Try a sample');
    for (const text of ['Owls', 'Pin Pals\n', 'https://example.com/7']) {
      await send(page, type, text);
      await sees('That text is no sheet');
    }
    await send(page, type, CELLS);
    await press('Keep it');
    await rowsOf(page, 'standings').toHaveLength(4);
    await send(page, type, CELLS);
    await press('Replace it');
    await rowsOf(page, 'members').toEqual(['1,Zed,100,1,100,100']);
  },
);

test('a photo or a document is named as one, and leaves the league as it is', async () => {
  const { page, press, sees } = await visit('league', PHONE);
  await press('Try a sample');
  for (const [name, type, words] of [
    ['a.jpg', 'image/jpeg', 'a picture'],
    ['b.svg', 'image/svg+xml', 'a picture'],
    ['c.pdf', 'application/pdf', 'a document'],
    ['d.mov', 'video/quicktime', 'a recording'],
    ['league.json', 'application/json', 'a program’s own data'],
  ]) {
    await give(page, { [name]: '\0' }, type);
    await sees(`${name}: It is ${words}`);
  }
  await rowsOf(page, 'standings').toHaveLength(4);
  await give(page, { 'e.bin': '\0', 'f.json': '{"a": 1}' }, 'application/octet-stream');
  await sees('e.bin: It is not a kind of file that this page reads. Save the scores');
  await sees('f.json: It is a program’s own data. Save the scores');
});

test('numbers with no headings, such as a phone list, are scored only on request', async () => {
  const { page, press, sees } = await visit('league', PHONE);
  await give(page, { 'a.csv': 'Ada,150,160' });
  await press('They are scores');
  await rowsOf(page, 'members').toEqual(['1,Ada,155,2,310,160,310']);
  for (const [list, words] of [
    ['Ada,212,555,0134\nBo,206,555,0172', 'These numbers have no headings'],
    ['Name,Phone\nAda,101\nBo,102', 'No column can be told'],
    ['Ada 06 12 34 56 78\nBo 06 11 22 33 44', 'These numbers have no headings'],
  ]) {
    await give(page, { 'phones.csv': list });
    await sees(words);
    expect(await page.locator('.weekly').count()).toBe(0);
  }
});

test('two bowlers with one name have a plot each, and one who changes teams has one', async () => {
  const { page } = await visit('league', PHONE);
  const rows = ['1,1,Owls,Al,100', '1,2,Cats,Al,200', '1,1,Owls,Bo,110', '2,2,Cats,Bo,120'];
  await give(page, {
    'a.csv': ['Week,Lane,Team,Name,Game 1', ...rows, '2,1,Owls,Al,101'].join('\n'),
  });
  for (const [label, scores] of [
    ['Al (Owls)', '100, 101'],
    ['Al (Cats)', '200'],
    ['Bo', '110, 120'],
  ]) {
    await page.getByRole('combobox', { name: 'Bowler', exact: true }).selectOption(label);
    await page.getByRole('img', { name: `Scores: ${scores}`, exact: true }).waitFor();
  }
});
