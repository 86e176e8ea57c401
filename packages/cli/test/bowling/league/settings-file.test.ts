import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { file } from '../../folder.ts';
import { lab } from '../../lab.ts';

const SHEET = `Week,Lane,Team,Bowler,Game 1,Game 2
1,1,Équipe,Ada,190,170
1,2,Cats,Cy,150,180
`;
const RULES = {
  adjustments: [{ week: 1, team: 'Équipe', points: 2, reason: 'Protest' }],
  aliases: { Adda: 'Ada' },
};
const SETTINGS = JSON.stringify({ format: 1, name: 'Singles', rules: RULES });
const league = (...args) => lab(['bowling', 'league', ...args], SHEET);
const read = (path) => readFileSync(path, 'utf8');

test.each([
  ['UTF-8 with a mark', Buffer.from(`\ufeff${SETTINGS}\r\n`)],
  ['UTF-16', Buffer.from(`\ufeff${SETTINGS}\r\n`, 'utf16le')],
  ['UTF-16, big-endian', Buffer.from(`\ufeff${SETTINGS}`, 'utf16le').swap16()],
])("Notepad's %s reads the same", async (_, bytes) => {
  const plain = await league('--settings', file('plain.json', SETTINGS));
  expect(plain.stdout).toMatch(/^Singles\n[^]*Équipe +4 +1 +80\.0/);
  expect(await league('--settings', file('notepad.json', bytes))).toEqual(plain);
});

test('letters in an encoding that is not known are refused, and not guessed', async () => {
  const path = file('ansi.json', Buffer.from(SETTINGS, 'latin1'));
  expect((await league('--settings', path)).stderr).toContain('Save it as UTF-8');
});

test.each([
  ['{"format":1,"rules":{"absent":5}}', /bad\.json: .*not "absent"/],
  ['{"format":1,\n}', /bad\.json: Line 2, column 1/],
  ['{"format":1,"encoding":"klingon"}', /bad\.json: "klingon" is not an encoding/],
  ['{"format":1,"columns":{"team":"Squad"}}', /no column "Squad"/],
  ['{"format":1,"nameColumn":["Who"]}', /no column "Who"/],
  ['{"format":1,"gameColumns":["Game 1","Game 9"]}', /no column "Game 9"/],
  ['{"format":1,"where":{"Season":"2026"}}', /"Season"/],
])('%s is refused', async (text, cause) => {
  const path = file('bad.json', text);
  const result = await league('--settings', path, '--write-settings', path);
  expect(result).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(cause) });
  expect(read(path)).toBe(text);
});

test("a flag overrules the file, and a flag's default does not", async () => {
  const text = JSON.stringify({ format: 1, scoring: 'current-frame', rules: { gamePoints: 2 } });
  const args = ['bowling', 'league', '--settings', file('own.json', text), '--json'];
  const sheet = 'Team,Lane,Bowler,Game\nOwls,1,Ada,X 9- 9- 9- 9- 9- 9- 9- 9- 9-\n';
  const run = async (...flags) => JSON.parse((await lab([...args, ...flags], sheet)).stdout);
  expect(await run()).toMatchObject({ teams: [{ pinfall: 111 }] });
  expect(await run('--scoring', 'traditional', '--points', 'series=5')).toMatchObject({
    teams: [{ pinfall: 100 }],
    rules: { gamePoints: 2, seriesPoints: 5 },
  });
});

test('settings written over themselves keep their rulings and aliases', async () => {
  const path = file('same.json', SETTINGS);
  const first = await league('--settings', path, '--write-settings', path, '--vacancy', '99');
  expect(JSON.parse(read(path))).toMatchObject({
    name: 'Singles',
    rules: { ...RULES, vacancy: 99, lineup: 1 },
    columns: { week: 'Week', lane: 'Lane', team: 'Team' },
  });
  expect(await league('--settings', path)).toEqual(first);
});

test.each([
  ['the sheet that is read', SHEET, true, 'one of the inputs'],
  ['another sheet', SHEET, false, 'not a settings file'],
  ['settings with a slip', `${SETTINGS},`, false, 'not a settings file'],
  ['rulings that were not read', SETTINGS, false, 'would be lost'],
])('%s is not replaced', async (_, text, isInput, cause) => {
  const path = file('kept', text);
  const { status, stderr } = await league(...(isInput ? [path] : []), '--write-settings', path);
  expect([status, stderr, read(path)]).toEqual([2, expect.stringContaining(cause), text]);
});

test('nothing is written for a sheet that is missing', async () => {
  const path = `${file('beside', '')}.json`;
  const { status } = await league(`${path}.csv`, '--write-settings', path);
  expect([status, existsSync(path)]).toEqual([1, false]);
});
