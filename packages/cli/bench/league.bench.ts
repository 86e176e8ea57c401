import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LAB, ms, node, race, report, seeded } from '../../../scripts/measure.ts';

const WEEKS = 36;
const LINEUP = 4;
const folder = mkdtempSync(join(tmpdir(), 'lab-'));

function seasonOf(teams: number): string {
  const random = seeded(1);
  const rows = ['Week,Lane,Team,Bowler,Avg,Game 1,Game 2,Game 3'];
  for (let week = 1; week <= WEEKS; week++) {
    for (let lane = 1; lane <= teams; lane++) {
      const team = lane % 2 === 1 ? lane : ((lane + 2 * week) % teams) + 2;
      for (let place = 0; place < LINEUP; place++) {
        const games = [1, 2, 3].map(() => 90 + Math.floor(150 * random()));
        rows.push(
          [week, lane, `Team ${team}`, `Bowler ${team * LINEUP + place}`, 160, ...games].join(','),
        );
      }
    }
  }
  const file = join(folder, `${teams}.csv`);
  writeFileSync(file, rows.join('\n'));
  return file;
}

const [small, large] = [seasonOf(40), seasonOf(400)];
const run = (command: string, file: string) => (): void => {
  node([LAB, 'bowling', command, file, '--handicap', '90/220']);
};
const [few, many, scored] = race(
  5,
  run('league', small),
  run('league', large),
  run('score', large),
);
report(
  '400 teams over 36 weeks / 40 teams',
  many / few,
  { atMost: 12 },
  `${ms(many)} against ${ms(few)}`,
);
report(
  '400 teams / lab bowling score on the same file',
  many / scored,
  { atMost: 2 },
  `${ms(many)} against ${ms(scored)}`,
);
rmSync(folder, { recursive: true });
