import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { FORMAT_1, FORMAT_2 } from './kept.ts';
import { lab } from './lab.ts';
import { give, panel, pick, rowsOf } from './sheets.ts';
import { PHONE, visit } from './visit.ts';

const SAMPLE = readFileSync('packages/web/src/league/sample.csv', 'utf8');

test('a missing team column is told of, and the pick holds for next week’s file', async () => {
  const { page, press, sees } = await visit('league', PHONE);
  const sheet = (heading, pins) => `${heading},Name,Game 1\nOwls,Ada,${pins}\nCats,Bo,150`;
  await give(page, { 'week 1.csv': sheet('Kikosi', 100) });
  await sees('No team column was found');
  await press(panel(page, 'How it was read'));
  await pick(page, 'Team', 'Kikosi');
  await rowsOf(page, 'standings').toEqual(['1,Cats,150', '2,Owls,100']);
  await page.reload();
  await give(page, { 'week 2.csv': sheet('Kikosi', 200) });
  await rowsOf(page, 'standings').toEqual(['1,Owls,200', '2,Cats,150']);
  await give(page, { 'other league.csv': sheet('Team', 120) });
  await page.locator('.problems', { hasText: 'Kikosi' }).waitFor();
  await pick(page, 'Team', 'Auto');
  await rowsOf(page, 'standings').toEqual(['1,Cats,150', '2,Owls,120']);
});

test('one of several seasons can be picked, and then another', async () => {
  const { page, sees } = await visit('league', PHONE);
  const rows = ['2025,Owls,Ada,100', '2025,Cats,Bo,150', '2026,Owls,Ada,200', '2026,Cats,Bo,160'];
  await give(page, { 'all.csv': ['Season,Team,Name,Game 1', ...rows].join('\n') });
  await sees('Keep one by picking it below.');
  await pick(page, 'Season', '2025');
  await rowsOf(page, 'standings').toEqual(['1,Cats,150', '2,Owls,100']);
  await pick(page, 'Season', 'Pick another');
  await pick(page, 'Season', '2026');
  await rowsOf(page, 'standings').toEqual(['1,Owls,200', '2,Cats,160']);
});

test('the page and the command read and write the same settings', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'lab-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [saved, written] = [join(folder, 'saved.json'), join(folder, 'written.json')];
  const { page, press, sees, download } = await visit('league', PHONE, { stored: FORMAT_2 });
  await press('Try a sample');
  await sees('Tuesday Trios: Standings after week 6');
  await sees(/80% of 200.*legal 3/);
  await sees('count from week 4');
  await sees('Ruling, week 5: Pin Pals -2 (Late)');
  await page.getByRole('rowheader', { name: 'Bob' }).waitFor();
  await press(panel(page, 'Name and settings'));
  writeFileSync(saved, await download('Save settings'));
  const { stdout } = lab(
    ['league', '--csv', '--settings', saved, '--write-settings', written],
    SAMPLE,
  );
  expect(readFileSync(written, 'utf8')).toBe(readFileSync(saved, 'utf8'));

  const picker = page.locator('.keeping input[type=file]');
  writeFileSync(saved, '{ "format": 1, "rules": { "handycap": 90 } }');
  await picker.setInputFiles(saved);
  await sees(/saved.json was not loaded.*handycap/);
  await press('Forget settings', page.getByRole('dialog').getByText('Forget settings'));
  await sees('League standings after week 6');
  await picker.setInputFiles(written);
  await sees('Tuesday Trios: Standings');
  expect(await download('Standings CSV')).toBe(`\ufeff${stdout}`);
  expect(await download('Save settings')).toBe(readFileSync(written, 'utf8'));
  await picker.setInputFiles(written);
  await press('Keep it');
});

test('format 1 opens whole, with its half-typed rules, and is rewritten only on a change', async () => {
  const typed = { percent: '90', basis: '', maxHandicap: '40', gamePoints: '0.5', vacancy: '301' };
  const text = FORMAT_1['lab.league'].replace(/\{"percent.*?\}/, JSON.stringify(typed));
  const { page, press, type, sees } = await visit('league', undefined, {
    stored: { 'lab.league': text },
  });
  const stored = () => page.evaluate(() => localStorage.getItem('lab.league'));
  await press('Try a sample');
  await sees('“A vacancy scores” must be');
  expect(await stored()).toBe(text);
  await type('Handicap basis', '210');
  expect(JSON.parse(await stored())).toMatchObject({
    format: 2,
    data: { typed: { ...typed, basis: '210' } },
  });
});
