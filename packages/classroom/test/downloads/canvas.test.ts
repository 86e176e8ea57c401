import { expect, test } from 'vitest';
import { zipOf } from '../../../cli/test/class.ts';
import { placedFrom } from './download.ts';

const UNCLEAR = expect.stringMatching(/^It is not clear which upload counts: ".+" or ".+"\.$/);
const [OLD, NEW] = [zipOf({ 'a.py': 'old' }), zipOf({ 'src/a.py': 'new' })];
const INCLUDE = '#include "part-1.h"';

// The files are in the order in which they were sent.
test.each([
  [{ 'a.py': '1', 'a-1.py': '2', 'a-2.py': '3' }, ['a.py < a-2.py: 3']],
  [{ 'a-1.py': '1', 'a.py': '2' }, ['a.py < a.py: 2']],
  [{ 'a-1.py': '1', 'a-2.py': '2' }, ['a-1.py < a-1.py: 1', 'a-2.py < a-2.py: 2']],
  [
    { 'a-1.py': '1', 'a-2.py': '2', 'a-1-1.py': '3' },
    ['a-1.py < a-1-1.py: 3', 'a-2.py < a-2.py: 2'],
  ],
  [{ 'A-1.java': '1', 'Makefile-2': '2' }, ['A.java < A-1.java: 1', 'Makefile < Makefile-2: 2']],
  [{ 'a-1.c': INCLUDE, 'part-1.h': '1' }, [`a.c < a-1.c: ${INCLUDE}`, 'part-1.h < part-1.h: 1']],
  [{ 'a.c': INCLUDE, 'part-1-3.h': '1' }, [`a.c < a.c: ${INCLUDE}`, 'part-1.h < part-1-3.h: 1']],
  [{ 'lab4.zip': OLD, 'lab4-fixed.zip': NEW }, ['a.py < lab4-fixed.zip/src/a.py: new']],
  [{ 'lab4.zip': OLD, 'lab4-2.zip': zipOf({ 'b.py': '2' }) }, ['b.py < lab4-2.zip/b.py: 2']],
  [{ 'lab4.zip': 'damaged', 'again.zip': NEW }, ['a.py < again.zip/src/a.py: new']],
  [{ 'lab4.zip': OLD, 'a-1.py': 'new' }, ['a.py < a-1.py: new']],
  [
    { 'a.py': 'old', 'lab4.zip': NEW, 'b.md': '' },
    ['a.py < lab4.zip/src/a.py: new', 'b.md < b.md: '],
  ],
  [{ 'a.py': '1', 'b.zip': zipOf({ 'b.png': '' }) }, ['a.py < a.py: 1', 'b.png < b.zip/b.png: ']],
  [{ 'part1.zip': OLD, 'part2.zip': NEW }, UNCLEAR],
  [{ 'lab4.zip': OLD, 'b.py': '' }, UNCLEAR],
  [{ 'lab4.zip': zipOf({ 'a.py': '', 'b.py': '' }), 'b.py': '' }, UNCLEAR],
  [{ 'a.py': '', 'lab4.zip': OLD, 'b.py': '' }, UNCLEAR],
  [{ 'a.py': '', 'fixed.rar': '' }, UNCLEAR],
])('what counts among uploads (%#), whatever their order in the zip', async (files, expected) => {
  const entries = Object.entries(files).map(([name, text], at) => [
    `ada_7_${99 + at}_${name}`,
    text,
  ]);
  for (const order of [entries, entries.toReversed()])
    expect(await placedFrom(Object.fromEntries(order))).toEqual([expected]);
});
