// The baseline is the least that a check with a run for each game can cost. One that tried 70 hard
// cases and 100 generated ones made 170 runs, and did not take every step of scoring.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LAB, ms, node, race, report } from '../../../scripts/measure.ts';
import { classOf, LANGUAGES } from '../test/class.ts';

const RUNS = 170;
const ONE_GAME = `John\n${'4\n'.repeat(20)}done\n`;

const [{ files, run }] = classOf(1, LANGUAGES.slice(0, 1));
const cwd = mkdtempSync(join(tmpdir(), 'lab-'));
for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
// `python3` may be a version manager's slow script, which the check goes round too.
const python = String(execFileSync(run[0], ['-c', 'import sys; print(sys.executable)'])).trim();

const [check, baseline] = race(
  3,
  () => node([LAB, 'bowling', 'check', cwd]),
  () => {
    node([LAB, '--version']);
    for (let done = 0; done < RUNS; done++)
      execFileSync(python, run.slice(1), { cwd, input: ONE_GAME });
  },
);
report(
  `Checking a right bowling program in Python / ${RUNS} runs of it on one game`,
  check / baseline,
  { atMost: 1 },
  `${ms(check)} against ${ms(baseline)}`,
);
rmSync(cwd, { recursive: true });
