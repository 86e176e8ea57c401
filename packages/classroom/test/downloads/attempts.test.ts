import { expect, test } from 'vitest';
import { zipOf } from '../../../cli/test/class.ts';
import { placedFrom } from './download.ts';

const [OLD, NEW] = ['30 sept. 2024 2126', '1 oct. 2024 926'];
const unclear = (reason) => expect.stringMatching(`^It is not clear which attempt.*${reason}`);

async function chosen(attempts) {
  const entries = Object.entries(attempts).flatMap(([date, files]) =>
    Object.entries(files).map(([name, content]) => [`7-5 - Ada - ${date}/${name}`, content]),
  );
  return (await placedFrom(Object.fromEntries(entries)))[0];
}

test.each([
  ['3 avril 2024 926', '2 mai 2024 926'],
  ['9 dic 2023 926 p. m.', '2 ene 2024 926 a. m.'],
  ['30-9-2024 2126', '1-10-2024 0926'],
  ['9-30-2024 926 PM', '10-1-2024 926 AM'],
  ['1.10.2024 2126', '2.10.2024 0926'],
])('%s is before %s, in either order', async (first, last) => {
  const [old, recent] = [{ [first]: { 'a.py': 'old' } }, { [last]: { 'a.py': 'new' } }];
  for (const attempts of [
    { ...old, ...recent },
    { ...recent, ...old },
  ])
    expect(await chosen(attempts)).toEqual([`a.py < a.py (${last}): new`]);
});

test.each([
  ['3 Foo 2024 926', '4 Foo 2024 926', 'cannot be read'],
  ['9-10-2024 926', '10-9-2024 926', 'the day or the month'],
])('%s and %s give no mark', async (one, other, reason) =>
  expect(await chosen({ [one]: { 'a.py': '' }, [other]: { 'a.py': '' } })).toEqual(unclear(reason)),
);

test.each([
  ['a README', { 'a.py': '1' }, { 'README.md': '' }, [`a.py < a.py (${OLD}): 1`]],
  [
    'a zip of pictures',
    { 'a.py': '1' },
    { 'b.zip': zipOf({ 'b.png': '' }) },
    [`a.py < a.py (${OLD}): 1`],
  ],
  [
    'a zipped program',
    { 'a.py': '1' },
    { 'b.zip': zipOf({ 'b.py': '2' }) },
    [`b.py < b.zip/b.py (${NEW}): 2`],
  ],
  ['a damaged zip', { 'a.py': '1' }, { 'b.zip': 'no' }, expect.stringContaining('damaged')],
  ['another archive', { 'a.py': '1' }, { 'b.rar': '2' }, [`b.rar < b.rar (${NEW}): 2`]],
  ['a report on Rust', { 'a.rs': '1' }, { 'b.pdf': '' }, [`a.rs < a.rs (${OLD}): 1`]],
  ['a second report', { 'a.pdf': '1' }, { 'b.pdf': '2' }, [`b.pdf < b.pdf (${NEW}): 2`]],
  ['only a helper', { 'a.py': 'import b', 'b.py': '1' }, { 'b.py': '2' }, unclear('lacks "a.py"')],
  [
    'without its helper',
    { 'a.py': '', 'b.py': '1' },
    { 'a.py': 'import b' },
    unclear('lacks "b.py"'),
  ],
  [
    'whole in one file',
    { 'a.py': 'import b', 'b.py': '1' },
    { 'a.py': '2' },
    [`a.py < a.py (${NEW}): 2`],
  ],
])('a later attempt that is %s', async (_, old, recent, expected) =>
  expect(await chosen({ [OLD]: old, [NEW]: recent })).toEqual(expected),
);
