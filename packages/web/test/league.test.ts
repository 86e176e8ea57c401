import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { workbook } from '../../tabular/test/workbook.ts';
import { FORMAT_2 } from './kept.ts';
import { lab } from './lab.ts';
import { give, panel, rowsOf } from './sheets.ts';
import { KEYBOARD, PEOPLE, visit } from './visit.ts';

const SAMPLES = 'packages/cli/test/samples/league';
const SEASON = readFileSync(`${SAMPLES}/season.csv`, 'utf8');
const EXPECTED = JSON.parse(readFileSync(`${SAMPLES}/expected.json`, 'utf8'));

const shareOf = ({ won, lost }) => ((100 * won) / (won + lost)).toFixed(1);

test('a file that is not UTF-8 is scored, and its encoding can be chosen', async () => {
  const { page, sees } = await visit('league', PEOPLE[0]);
  await give(page, { 'excel.csv': Buffer.from('name,score\nZoë,180', 'latin1') });
  await sees('not valid UTF-8');
  await page.getByLabel('Encoding').selectOption({ label: 'windows-1252' });
  await sees('Zoë');
});

test.each(PEOPLE)("a season's standings, $name", async (person) => {
  const { page, press, type, download, sees } = await visit('league', person);
  await give(page, { 'season.csv': SEASON });
  if (person !== KEYBOARD) await press(page.locator('summary', { hasText: 'Rules' }));
  await type('Handicap percent', '90');
  await sees('A handicap needs both numbers');
  await type('Handicap basis', '220');
  await type('Games to set an average', '6');
  await rowsOf(page, 'standings').toEqual(
    EXPECTED.teams.map((team, at) =>
      [at + 1, ...Object.values(team).toSpliced(3, 0, shareOf(team))].join(),
    ),
  );
  expect(await download('Standings CSV')).toBe(
    `\ufeff${lab(['league', '--csv', ...EXPECTED.flags], SEASON).stdout}`,
  );
  const bowlers = (await download('Bowlers CSV'))
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split(','));
  expect(bowlers.map((cells) => [0, 2, 3, 7].map((at) => cells[at]).join()).sort()).toEqual(
    EXPECTED.bowlers.map((bowler) => Object.values(bowler).join()),
  );

  await page.getByRole('combobox', { name: 'Bowler', exact: true }).selectOption('Ada');
  await page.locator('.tools select').selectOption('After week 1');
  await rowsOf(page, 'matches').toContainEqual('Blind Squirrels,425,420,450,1295,2');
  await page.getByRole('img', { name: 'Scores: 181, 168, 187', exact: true }).waitFor();
});

test('a workbook with a tab for each week gives the standings that the command does', async () => {
  const [header, ...rows] = SEASON.trim()
    .split('\n')
    .map((line) => line.split(','));
  const tabOf = (week) =>
    [header, ...rows.filter(([own]) => own === week)].map((row) => row.slice(1));
  const book = workbook({ 'Week 1': tabOf('1'), 'Week 2': tabOf('2'), 'Week 3': tabOf('3') });
  const { page } = await visit('league', PEOPLE[0]);
  await give(page, { 'season.xlsx': book });
  const { teams } = JSON.parse(lab(['league', '--json'], book).stdout);
  expect(teams).toHaveLength(3);
  await rowsOf(page, 'standings').toEqual(
    teams.map((team) =>
      [team.rank, team.name, team.won, team.lost, shareOf(team), team.pinfall].join(),
    ),
  );
});

test('a typo is shown beside its row, and its match is provisional; bad rules say why', async () => {
  const { page, texts, type, sees } = await visit('league');
  await give(page, { 'season.csv': SEASON.replace('181', '18l') });
  await sees('season.csv, line 2:');
  await texts('.cells span').toEqual('1,1,Blind Squirrels,Ada,180,18l,168,187'.split(','));
  await texts('.standings small').toEqual(['provisional', 'provisional']);
  await sees('Provisional: the sheets have 1 problem');
  await type('A vacancy scores', '301');
  await sees(/“A vacancy scores” must be/);
});

test.each(['paste', 'drop'])(
  "cells that come by %s, with no teams, give the bowlers' table as text",
  async (type) => {
    const { page, download } = await visit('league');
    await page.evaluate((type) => {
      const cells = 'Name\tGame 1\tGame 2\n<img src=x>\t100\t121\n=1+Bo\t200\t150';
      const data = new DataTransfer();
      if (type === 'paste') data.setData('text/plain', cells);
      else data.items.add(new File([cells], 'week.tsv'));
      const init = { clipboardData: data, dataTransfer: data, bubbles: true };
      document.body.dispatchEvent(
        type === 'paste' ? new ClipboardEvent(type, init) : new DragEvent(type, init),
      );
    }, type);
    await rowsOf(page, 'members').toEqual([
      '1,=1+Bo,175,2,350,200,350',
      '2,<img src=x>,110,2,221,121,221',
    ]);
    expect(await download('Bowlers CSV')).toContain(`1,"'=1+Bo",2,350`);
  },
);

test('the columns can be chosen', async () => {
  const { page, press, field } = await visit('league');
  await give(page, {
    'liga.csv': 'Kikosi,Dhidi,Name,Game 1,Game 2\nOwls,Cats,Ada,100,200\nCats,Owls,Bo,150,140',
  });
  await press(panel(page, 'How it was read'));
  await page.getByRole('combobox', { name: 'Team' }).selectOption('Kikosi');
  await page.getByRole('combobox', { name: 'Opponent' }).selectOption('Dhidi');
  await rowsOf(page, 'standings').toEqual(['1,Owls,2,1,66.7,300', '2,Cats,1,2,33.3,290']);
  await press(field('Game 1'));
  await rowsOf(page, 'standings').toEqual(['1,Cats,2,0,100.0,150', '2,Owls,0,2,0.0,100']);
  await page.getByRole('combobox', { name: 'Opponent' }).selectOption('None');
  await rowsOf(page, 'standings').toEqual(['1,Cats,150', '2,Owls,100']);
});

test('games that must be chosen can be ticked in turn, and hold for the mended file', async () => {
  const { page, press, field } = await visit('league');
  const sheet = (pins) => ({
    'a.csv': `Id,Wer,Aa,Bb,Cc,Dd\n501,Ada,${pins},140,130,999\n502,Bo,100,120,99,888`,
  });
  await give(page, sheet(150));
  await press(field('Aa'));
  await rowsOf(page, 'members').toContainEqual('1,Ada,150,1,150,150');
  await press(field('Bb'));
  await give(page, sheet(160));
  await rowsOf(page, 'members').toContainEqual('1,Ada,150,2,300,160,300');
});

test('lanes with no teams give averages, or standings on request', async () => {
  const { page, press } = await visit('league');
  await give(page, { 'log.csv': 'Lane,Name,Score\n1,Ada,150\n2,Bo,100' });
  await rowsOf(page, 'members').toEqual(['1,Ada,150,1,150,150', '2,Bo,100,1,100,100']);
  await press(panel(page, 'How it was read'));
  await page.getByRole('combobox', { name: 'Show' }).selectOption('Standings');
  await rowsOf(page, 'standings').toEqual(['1,Ada,2,0,100.0,150', '2,Bo,0,2,0.0,100']);
});

test("a file that is too large or empty gets the command's message, and the page goes on", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'lab-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const paths = ['a.csv', 'b.csv'].map((name) => join(folder, name));
  paths.forEach((path) => writeFileSync(path, ''));
  truncateSync(paths[0], 200e6 + 1);
  const { page, press, texts } = await visit('league');
  await page.locator('.intake input[type=file]').setInputFiles(paths);
  const said = lab(['league', ...paths])
    .stderr.replaceAll(`${folder}/`, '')
    .trim()
    .split('\n');
  await texts('.problems p:first-child').toEqual(said);
  await press('Try a sample', 'Replace it');
  await rowsOf(page, 'standings').toHaveLength(4);
});

test('on paper there is the weekly sheet, with its name and notices, and nothing else', async () => {
  const { page, sees } = await visit('league', PEOPLE[0], { stored: FORMAT_2 });
  const rows = [4, 5].flatMap((week) =>
    ['Al', 'Cy', 'Di'].map((name) => `${week},Pin Pals,${name},100`),
  );
  await give(page, { 'a.csv': ['Week,Team,Name,Game 1', ...rows].join('\n') });
  await sees('Tuesday Trios: Standings after week 5');
  await page.emulateMedia({ media: 'print' });
  const paper = await page.locator('.weekly').innerText();
  expect((await page.locator('body').innerText()).trim()).toBe(paper.trim());
  expect(paper).toMatch(/Tuesday Trios.*Ruling, week 5.*No column says who played whom/s);
  // A browser repeats on each page a table's head that may not be broken.
  const style = await page.locator('.weekly header').evaluate((header) => {
    const { display, breakInside } = getComputedStyle(header);
    return [getComputedStyle(header.parentElement).display, display, breakInside];
  });
  expect(style).toEqual(['table', 'table-header-group', 'avoid']);
});
