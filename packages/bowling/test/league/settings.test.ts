import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import * as library from '../../src/league/index.ts';
import { parseJson } from '../../src/league/json.ts';

const { formatSettings, leagueOptionsOf, overruleSettings, parseSettings } = library;
const { readLeague, readSettings, settingsUsed, weeklySheet } = library;

// Stored data: this file is never edited, and must always read the same.
const FORMAT_1 = readFileSync(join(import.meta.dirname, 'format-1.json'), 'utf8');
const NONE = readSettings({ format: 1 });
const sheetOf = (file, ...lines) => ({ file, rows: lines.map((line) => line.split(',')) });
const refusal = (cause) =>
  expect.objectContaining({ code: 'invalid-options', message: expect.stringContaining(cause) });

test('a file of format 1 opens whole, and means what it meant', () => {
  const settings = parseSettings(FORMAT_1);
  expect(JSON.parse(formatSettings(settings))).toEqual(JSON.parse(FORMAT_1));
  const sheet = sheetOf(
    'season.csv',
    'Season,Night,Side,Spot,Who,Book,Hdcp,A,B',
    '2025,1,Owls,1,Ada,100,9,300,300',
    '2026,1,Owls,1,Ada,150,9,111,112',
    '2026,1,Cats,2,Cy,190,9,201,202',
    '2026,2,Owls,1,Adda,,9,160,140',
    '2026,2,Cats,2,Cy,,9,180,185',
  );
  const { teams } = weeklySheet(readLeague([sheet], leagueOptionsOf(settings)), settings.rules);
  // In week 2, Ada's 45 is capped at 40, and Cy has 9: 200 and 180 against 189 and 194.
  expect(teams.map(({ name, won, total }) => [name, won, total])).toEqual([
    ['Cats', 3, 383],
    ['Owls', 1.5, 380],
  ]);
});

test.each(['', 'rules', 'rules.handicap', 'rules.adjustments.0', 'columns'])(
  'an unknown key in "%s" is refused by name',
  (path) => {
    const value = JSON.parse(FORMAT_1);
    const keys = path.split('.').filter(Boolean);
    keys.reduce((part, key) => part[key], value).colour = 1;
    expect(() => readSettings(value)).toThrow(refusal('"colour"'));
  },
);

test.each([
  ['[]', 'must be an object'],
  ['{}', 'format must be 1'],
  ['{"format":2,"more":1}', 'format 2, from a newer release'],
  ['{"format":1,"name":7}', 'name must be text'],
  ['{"format":1,"rules":null}', 'rules must be an object'],
  ['{"format":1,"rules":{"handicap":"90/220"}}', 'rules.handicap must be'],
  ['{\r\n "format": 1,\r\n}', 'Line 3, column 1: JSON takes no comma before }'],
  ['{\n "format": 1\n "name": "A"}', 'Line 3, column 2: JSON needs a comma'],
  ['{"name": “A”}', 'Line 1, column 10: JSON needs a value'],
  ['{"rules":{},\n"rules":{}}', 'Line 2, column 1: the key "rules" is there twice'],
  ['{"format": 1\n', 'Line 1, column 13: the JSON stops'],
])('%j is refused', (text, cause) => {
  expect(() => parseSettings(text)).toThrow(refusal(cause));
});

test('JSON with a slip reads as JSON.parse reads it, or is refused with a place', () => {
  const slips = fc.constantFrom('', ...Array.from('{}[]:,"\\\n\t x0\u00a0'));
  fc.assert(
    fc.property(fc.json(), fc.nat(), slips, fc.nat(1), (json, place, slip, cut) => {
      const at = place % (json.length + 1);
      const text = json.slice(0, at) + slip + json.slice(at + cut);
      let expected;
      try {
        expected = JSON.parse(text);
      } catch {
        expect(() => parseJson(text)).toThrow(/^Line \d+, column \d+: /);
        return;
      }
      expect(parseJson(text)).toEqual(expected);
    }),
    { numRuns: 1000 },
  );
});

test('changes overrule rule by rule, and a new pairing or filter ends the old one', () => {
  const kept = parseSettings(FORMAT_1);
  const changes = {
    rules: { gamePoints: 3, vacancy: undefined },
    columns: { opponent: 'Versus' },
    where: { season: '2027' },
    sheet: undefined,
  };
  expect(overruleSettings(kept, changes)).toEqual({
    ...kept,
    rules: { ...kept.rules, gamePoints: 3 },
    columns: { ...kept.columns, lane: undefined, opponent: 'Versus' },
    where: { season: '2027' },
  });
});

test('the settings used name only the columns that hold for every sheet', () => {
  const rows = ['Owls,1,Ada,150,160', 'Cats,2,Cy,140,170'];
  const sheets = [
    sheetOf('week1.csv', 'Team,Lane,Bowler,Game 1,Game 2', ...rows),
    sheetOf(
      'week2.csv',
      'Team name,Lane,Bowler,Game 1,Game 2',
      'Owls,1,Ada,151,161',
      'Cats,2,Cy,141,171',
    ),
  ];
  expect(settingsUsed(sheets.slice(0, 1), NONE).columns).toEqual({ team: 'Team', lane: 'Lane' });
  const { columns, nameColumn, rules } = settingsUsed(sheets, NONE);
  expect([columns, nameColumn, rules.lineup]).toEqual([{ lane: 'Lane' }, ['Bowler'], 1]);
});

test('a league with no matches yet keeps its points', () => {
  const sheets = [sheetOf('a.csv', 'Team,Bowler,Game 1,Game 2', 'Owls,Ada,150,160')];
  expect(settingsUsed(sheets, NONE).rules).toMatchObject({ gamePoints: 1, seriesPoints: 1 });
});
