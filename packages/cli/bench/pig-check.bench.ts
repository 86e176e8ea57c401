import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LAB, ms, node, race, report } from '../../../scripts/measure.ts';
import { programFor } from '../../classroom/test/live/programs.ts';

const cwd = mkdtempSync(join(tmpdir(), 'lab-'));
// It is compiled alone, so it must need no other class.
const program = programFor('Pig.java').replace('new Die().roll()', '1 + (int) (6 * Math.random())');
writeFileSync(join(cwd, 'Pig.java'), program);

const [checking, compiling] = race(
  5,
  () => node([LAB, 'pig', 'check', join(cwd, 'Pig.java'), '--seed', '1']),
  () => execFileSync('javac', ['Pig.java'], { cwd }),
);
report(
  'Checking a right Java program / compiling it',
  checking / compiling,
  { atMost: 3 },
  `${ms(checking)} against ${ms(compiling)}`,
);
rmSync(cwd, { recursive: true });
