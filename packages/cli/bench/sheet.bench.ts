import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { score, toSlots } from '@lab/bowling';
import { LAB, ms, node, peakMegabytes, race, report } from '../../../scripts/measure.ts';
import { variedGames } from '../../bowling/bench/games.ts';

const balls = Array.from({ length: 20 }, (_, slot) => `f${(slot >> 1) + 1}_t${(slot % 2) + 1}`);
const header = ['bowler', 'score', ...balls, 'f10_t3'].join(',');
const rows = variedGames(200_000).map((game, index) =>
  [`Bowler ${index % 500}`, score(game), ...toSlots(game)].join(','),
);

const folder = mkdtempSync(join(tmpdir(), 'lab-'));
const [short, long] = [20_000, 200_000].map((length) => {
  const file = join(folder, `${length}.csv`);
  writeFileSync(file, [header, ...rows.slice(0, length)].join('\n'));
  return [LAB, 'bowling', 'score', file];
});
const [shortTime, longTime] = race(
  3,
  () => node(short),
  () => node(long),
);
const detail = `${ms(longTime)} against ${ms(shortTime)}; peak memory ${peakMegabytes(long)} MB against ${peakMegabytes(short)} MB`;
report('200,000 rows / 20,000', longTime / shortTime, { atMost: 11 }, detail);
rmSync(folder, { recursive: true });
