import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { score, toSlots } from '@lab/bowling';
import { LAB, ms, node, peakMegabytes, race, report, seeded } from '../../../scripts/measure.ts';
import { variedGames } from '../../bowling/bench/games.ts';

function ballColumns(): string[] {
  const balls = Array.from({ length: 20 }, (_, slot) => `f${(slot >> 1) + 1}_t${(slot % 2) + 1}`);
  const rows = variedGames(200_000).map((game, index) =>
    [`Bowler ${index % 500}`, score(game), ...toSlots(game)].join(','),
  );
  return [['bowler', 'score', ...balls, 'f10_t3'].join(','), ...rows];
}

function totals(): string[] {
  const random = seeded(1);
  const rows = Array.from({ length: 500_000 }, (_, index) => {
    const games = [1, 2, 3].map(() => 90 + Math.floor(150 * random()));
    return [`Bowler ${index % 500}`, ...games, games[0] + games[1] + games[2]].join(',');
  });
  return ['Bowler,Game 1,Game 2,Game 3,Series', ...rows];
}

const SPLIT = `require('./packages/cli/node_modules/papaparse').parse(fs.readFileSync(process.argv[1], 'utf8'))`;

const folder = mkdtempSync(join(tmpdir(), 'lab-'));
for (const [label, rowsOf] of [
  ['200,000 rows of ball columns', ballColumns],
  ['500,000 rows of totals', totals],
] as const) {
  const file = join(folder, 'sheet.csv');
  writeFileSync(file, rowsOf().join('\n'));
  const command = [LAB, 'bowling', 'score', file];
  const [split, scored] = race(
    5,
    () => node(['-e', SPLIT, file]),
    () => node(command),
  );
  report(
    `${label} / papaparse alone`,
    scored / split,
    { atMost: 3 },
    `${ms(scored)} against ${ms(split)}`,
  );
  report(`${label}, peak MB`, peakMegabytes(command), { atMost: 150 }, 'for the whole process');
}
rmSync(folder, { recursive: true });
