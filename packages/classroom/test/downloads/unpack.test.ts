import { randomBytes } from 'node:crypto';
import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { unpack } from '../../src/downloads/unpack.ts';
import { zipOf } from '../../../cli/test/class.ts';
import { folder } from '../../../cli/test/folder.ts';
import { placedFrom } from './download.ts';

const DAMAGED = 'The zip is damaged, or needs a password.';

function claiming(size) {
  const zip = Buffer.from(zipOf({ 'a.js': randomBytes(4e5) }));
  zip.writeUInt32LE(size, zip.lastIndexOf('PK\x01\x02') + 24);
  return zip;
}

test('a bad archive costs one row', async () => {
  const spoiled = Buffer.from(zipSync({ 'a.js': Buffer.from('abc') }, { level: 0 }));
  spoiled.write('x', spoiled.indexOf('abc'));
  const broken = Buffer.from(zipOf({ 'a.js': 'abc'.repeat(99) })).fill(255, 34, 40);
  expect(
    await placedFrom({
      'a_1_1_w.zip': zipOf({ '../out.js': '' }),
      'b_2_2_..\\out.js': '',
      'c_3_3_w.zip': 'no zip',
      'd_4_4_w.zip': spoiled,
      'e_5_5_w.zip': claiming(3e8),
      'f_6_6_w.zip': claiming(10),
      'g_7_7_w.zip': broken,
      'h_8_8_w.zip': zipOf({ a: '', 'a/b': '' }),
      'i_9_9_w.zip': zipOf({ ['a'.repeat(300)]: '' }),
      'j_10_10_w.js': 'fine',
    }),
  ).toEqual([
    '"../out.js" would land outside its folder.',
    '"../out.js" would land outside its folder.',
    DAMAGED,
    DAMAGED,
    'It is larger than 200 MB.',
    DAMAGED,
    DAMAGED,
    '"a/b" makes one name both a file and a folder.',
    expect.stringContaining('is too long a name.'),
    ['w.js < w.js: fine'],
  ]);
});

test.each([
  ['code page 437', 'caf\x82s.py', 'cafés.py'],
  ['UTF-8 without its flag', 'caf\xc3\xa9.py', 'café.py'],
])('a name in %s is read', async (_, bytes, name) => {
  const plain = Buffer.from(zipOf({ 'cafes.py': '1' })).toString('latin1');
  const zip = Buffer.from(plain.replaceAll('cafes.py', bytes), 'latin1');
  expect(await placedFrom({ 'a_1_1_w.zip': zip })).toEqual([[`${name} < w.zip/${name}: 1`]]);
});

test('two versions of a source, with nothing to date them, are not chosen between', async () => {
  expect(
    await placedFrom({
      'A_1_assignsubmission_file/w.zip': zipOf({ 'a.py': '1' }),
      'A_1_assignsubmission_file/a.py': '2',
      'B_2_assignsubmission_file/w.zip': zipOf({ 'a.py': '1' }),
      'B_2_assignsubmission_file/a.py': '1',
    }),
  ).toEqual(['It is not clear which file counts: "w.zip/a.py" or "a.py".', ['a.py < a.py: 1']]);
});

test.runIf(existsSync('/dev/full'))("a full disk is the machine's error", async () => {
  const files = [{ path: 'full', size: 1, origin: async () => Buffer.from('1') }];
  symlinkSync('/dev/full', join(folder, 'full'));
  await expect(unpack(files, folder, true)).rejects.toMatchObject({ code: 'ENOSPC' });
});
