import * as bowling from '@lab/bowling/cases';
import * as entrap from '@lab/entrap/cases';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { file, folder } from '../folder.ts';
import { built, lab } from '../lab.ts';
import { has } from '../machine.ts';

test.each(Object.entries({ bowling, entrap }))(
  "lab %s cases writes the library's list",
  async (game, { cases }) => {
    const result = await lab([game, 'cases']);
    expect(result).toMatchObject({ stderr: '', status: 0 });
    expect(JSON.parse(result.stdout)).toEqual(cases());
    expect(await lab([game, 'cases', '--json'])).toEqual(result);
  },
);

const scorer = (isStrike) => `
def score(rolls):
    total = at = 0
    for frame in range(10):
        count = 3 if sum(rolls[at:at + 2]) >= 10 else 2
        balls = rolls[at:at + count]
        if len(balls) < count or not all(0 <= pins <= 10 for pins in balls):
            raise ValueError("unfinished, or no count of pins")
        rack = balls[1:] if balls[0] == 10 else balls[:2]
        if rack[0] < 10 and sum(rack) > 10:
            raise ValueError("too many pins")
        total += sum(balls)
        at += count if frame == 9 else 1 if ${isStrike} else 2
    if at < len(rolls):
        raise ValueError("too many balls")
    return total
`;

test.runIf(has('python3'))("the manual's Python test names a scorer's fault", async () => {
  const page = readFileSync(new URL('../../../../docs/cases.md', import.meta.url), 'utf8');
  file('test_bowling.py', /^```python\n(.*?)^```/ms.exec(page)[1]);
  file('cases.json', (await built(['bowling', 'cases'])).stdout);
  const run = (source) => {
    file('bowling.py', source);
    return spawnSync('python3', ['-B', '-m', 'unittest'], { cwd: folder, encoding: 'utf8' });
  };
  const sound = run(scorer('balls[0] == 10'));
  expect(sound).toMatchObject({ status: 0, stderr: expect.stringContaining('Ran 1 test') });
  const faulty = run(scorer('10 in balls[:2]'));
  expect(faulty.status).toBe(1);
  expect(faulty.stderr).toContain('a miss and then ten is a spare, not a strike');
});
