import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { file } from '../../folder.ts';
import { lab } from '../../lab.ts';

/** Each team's two bowlers, with their entering averages. At 100% of 200, Ada gets 20 and Bo 50. */
const TEAMS = {
  Owls: { Ada: 180, Bo: 150 },
  Cats: { Cy: 170, Di: 170 },
  "'7-10": { Ed: 190, Flo: 160 },
  "'=Pals": { Gil: 140, Hal: 150 },
};
/** Each bowler's two games, week by week. */
const GAMES = {
  Ada: ['190,170', '185,175', '200,181', '178,192'],
  Bo: ['140,160', '155,150', '149,162', '151,144'],
  Cy: ['160,180', '171,169', '150,165', '188,172'],
  Di: ['175,150', '190,160', '168,171', '166,159'],
  Ed: ['200,185', '180,210', '195,188', '179,201'],
  Flo: ['150,170', '165,158', '172,149', '163,155'],
  Gil: ['130,150', '145,139', '160,128', '142,151'],
  Hal: ['155,148', '162,141', '147,153', '139,158'],
};

/** Types into the rows of one week, as into a spreadsheet. */
function fillIn(path, week, skipped = []) {
  const rows = readFileSync(path, 'utf8').split('\n');
  const filled = rows.map((row, at) => {
    const [own, lane, team] = row.split(',');
    if (own !== String(week)) return row;
    if (skipped.includes(team)) return [own, lane, team, '', '', 'postponed', ''].join();
    const [bowler, average] = Object.entries(TEAMS[team])[(at - 1) % 2];
    return [own, lane, team, bowler, average, GAMES[bowler][week - 1]].join();
  });
  writeFileSync(path, filled.join('\n'));
}

async function run(...args) {
  const { status, stdout, stderr } = await lab(['bowling', ...args]);
  expect(status, stderr).toBe(0);
  return stdout;
}

test('a season, from its schedule to its position round', async () => {
  const teams = ['--teams', 'Owls,Cats,7-10,=Pals', '--lineup', '2', '--games', '2'];
  const season = file('season.csv', await run('schedule', ...teams));
  const settings = file('league.json', '');
  const league = (...args) => run('league', season, '--settings', settings, ...args);
  const standings = async (...args) => (await league('--csv', ...args)).split('\n').slice(1, -1);

  // With handicap: Owls 400 400 against =Pals 395 408, and Cats 395 390 against 7-10 400 405.
  fillIn(season, 1);
  const rules = ['--handicap', '100/200', '--name', 'Doubles', '--write-settings', settings];
  const first = await run('league', season, ...rules);
  expect(first).toMatch(/^Doubles\n/);
  expect(first).toMatch(
    /Next: week 2\n.*\n1-2 +(Owls +7-10|7-10 +Owls|Cats +=Pals|=Pals +Cats)\n3-4/,
  );

  // Cats 421 389 against =Pals 417 390. The other match waits.
  fillIn(season, 2, ['Owls', "'7-10"]);
  expect(await league()).toMatch(/Postponed, week 2: (Owls against 7-10|7-10 against Owls)/);
  expect(await standings()).toEqual([
    `1,"'=Pals",3,3,1170,1610`,
    '2,7-10,3,0,705,805',
    '3,Cats,2,4,1355,1595',
    '4,Owls,1,2,660,800',
  ]);

  // Made up: Owls 410 395 against 7-10 395 418.
  // Then Owls 419 413 against Cats 378 396, and 7-10 417 387 against =Pals 417 391.
  fillIn(season, 2);
  fillIn(season, 3);
  const kept = JSON.parse(readFileSync(settings, 'utf8'));
  kept.rules.adjustments = [{ week: 3, team: '7-10', points: -1, reason: 'Late' }];
  writeFileSync(settings, JSON.stringify(kept));
  expect(await league()).toContain('Ruling, week 3: 7-10 -1 (Late).');

  // The ruling has dropped 7-10 from 5.5 points to 4.5, behind the Owls' 5.
  const rows = await league('--position-round');
  expect(rows.split('\n').slice(1, -1)).toEqual(
    ["'=Pals", 'Owls', "'7-10", 'Cats'].flatMap((team, at) =>
      Object.keys(TEAMS[team]).map((bowler) => `4,${at + 1},${team},${bowler},,,`),
    ),
  );
  const round = file('round.csv', rows);
  expect(await league(round)).toMatch(/Next: week 4\n.*\n1-2 +=Pals +Owls\n3-4 +7-10 +Cats/);

  // =Pals 391 419 against Owls 399 406, and 7-10 392 406 against Cats 414 391.
  fillIn(round, 4);
  expect(await standings(round)).toEqual([
    `1,"'=Pals",7.5,4.5,2348,3228`,
    '2,Owls,6,6,2682,3242',
    '3,7-10,5.5,5.5,2820,3220',
    '4,Cats,4,8,2694,3174',
  ]);
});
