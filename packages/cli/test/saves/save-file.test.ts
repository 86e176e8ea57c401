import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { SaveFile } from '../../src/saves/save-file.ts';
import { folder } from '../folder.ts';
import { lab, lines, start } from '../lab.ts';

/** What another command does in the instant before our next rename. */
const rival = vi.hoisted(() => ({ act: undefined }));
vi.mock('node:fs', async (original) => {
  const fs = await original();
  const renameSync = (from, to) => {
    const { act } = rival;
    rival.act = undefined;
    act?.(from);
    fs.renameSync(from, to);
  };
  return { ...fs, renameSync };
});
afterEach(() => (rival.act = undefined));

const IS_WINDOWS = process.platform === 'win32';
const read = (path) => readFileSync(path, 'utf8');
const movesIn = (path) => JSON.parse(read(path)).moves;
const kept = (game) => read(join(import.meta.dirname, `${game}-1.json`));
const BEFORE = JSON.parse(kept('bowling')).moves;

let saves = 0;
/** A save in a folder of its own. */
function saveOf(text = kept('bowling')) {
  const path = join(folder, String(saves++), 'game.json');
  mkdirSync(join(path, '..'));
  writeFileSync(path, text);
  return path;
}
const beside = (path) => readdirSync(join(path, '..')).sort();

describe('two commands on one save', () => {
  test.each([
    ['bowling', '2 q', '1 1 q'],
    ['pig', lines('y', 'q'), lines('n', 'q')],
    ['entrap', lines('01', 'q'), lines('11', 'q')],
  ])('of %s: the slower one writes nothing, and says so', async (game, faster, slower) => {
    const path = saveOf(kept(game));
    let theirs;
    const type = async () => {
      if (theirs) return undefined;
      expect((await lab([game, '--resume', path], faster)).status).toBe(0);
      theirs = read(path);
      return Buffer.from(`${slower}\n`);
    };
    expect(await lab([game, '--resume', path], '', { read: type })).toMatchObject({
      stderr: expect.stringMatching(/Another command has changed it[^]*were not saved/),
      status: 1,
    });
    expect(theirs).not.toBe(kept(game));
    expect([read(path), beside(path)]).toEqual([theirs, ['game.json']]);
  });

  test('one that only looks disturbs nobody, however the save is laid out', async () => {
    const text = JSON.stringify(JSON.parse(kept('bowling')), null, 2);
    const path = saveOf(text);
    expect((await lab(['bowling', '--resume', path], '? q')).status).toBe(0);
    expect(read(path)).toBe(text);
  });

  test('a write between our check and our rename is not overwritten', () => {
    const path = saveOf('old');
    const [ours, theirs] = [1, 2].map(() => new SaveFile(path, Buffer.from('old')));
    rival.act = () => expect(theirs.write('new')).toBe('written');
    expect([ours.write('own'), read(path)]).toEqual(['changed', 'new']);
  });

  test('a draft that another clears away on resuming is written again', () => {
    const path = saveOf('old');
    const [ours, theirs] = [1, 2].map(() => new SaveFile(path, Buffer.from('old')));
    rival.act = () => theirs.clearDrafts();
    expect([ours.write('own'), read(path)]).toEqual(['written', 'own']);
  });
});

test("resuming clears that save's leftover drafts, and nothing else", async () => {
  const path = saveOf();
  const other = join(path, '../other.json');
  writeFileSync(other, kept('bowling'));
  const drafts = [];
  for (const save of [path, other]) {
    rival.act = (draft) => drafts.push(draft);
    await lab(['bowling', '--resume', save], '2 q');
  }
  for (const draft of drafts) writeFileSync(draft, 'left by a crash');
  await lab(['bowling', '--resume', path], 'q');
  expect(beside(path)).toEqual([basename(drafts[1]), 'game.json', 'other.json']);
});

test.skipIf(IS_WINDOWS).each([0o600, 0o666, 0o750])('a save keeps its mode (%#)', async (mode) => {
  const path = saveOf();
  chmodSync(path, mode);
  await lab(['bowling', '--resume', path], '2 q');
  expect([statSync(path).mode & 0o777, movesIn(path)]).toEqual([mode, [...BEFORE, 2]]);
});

describe('a read-only save', () => {
  const readOnly = () => {
    const path = saveOf();
    chmodSync(path, 0o444);
    return path;
  };

  test.each(['2 3 q', '2 3'])('is not replaced by %j', async (input) => {
    const path = readOnly();
    expect(await lab(['bowling', '--resume', path], input)).toMatchObject({
      stderr: expect.stringMatching(/read-only[^]*were not saved\.\n$/),
      status: 1,
    });
    expect(read(path)).toBe(kept('bowling'));
  });

  test.skipIf(IS_WINDOWS).each([
    ['Ctrl-C', (child) => child.kill('SIGINT')],
    ['a closed pipe', (child) => child.stdout.destroy() && child.stdin.write('3\n')],
  ])('gives status 1 for its lost move, even after %s', async (_, end) => {
    const { child, finished, printed } = start(['bowling', '--resume', readOnly()]);
    child.stdin.write('2\n');
    await printed('Bo, frame 2');
    end(child);
    expect((await finished).status).toBe(1);
  });
});

test.skipIf(IS_WINDOWS)(
  'a save that is resumed through a link is written where it lies',
  async () => {
    const path = saveOf();
    const link = join(folder, 'link.json');
    symlinkSync(path, link);
    expect((await lab(['bowling', '--resume', link], '2 q')).status).toBe(0);
    expect([lstatSync(link).isSymbolicLink(), movesIn(path)]).toEqual([true, [...BEFORE, 2]]);
  },
);

test.each([
  ['bowling', '"lane":'],
  ['bowling', '"pins":'],
  ['pig', '"goal":'],
  ['entrap', '"row":'],
])('in a save of %s, a value nested 200,000 deep by %s gets a message', async (game, key) => {
  const deep = `"x":${'['.repeat(200_000)}${']'.repeat(200_000)},`;
  expect(await lab([game, '--resume', saveOf(kept(game).replace(key, deep + key))], 'q')).toEqual({
    stdout: '',
    stderr: expect.stringContaining('nests more than 100 deep'),
    status: 1,
  });
});

test('a cheat is refused in a save of two people, and only there', async () => {
  const save = JSON.parse(kept('entrap'));
  const resume = (players) =>
    lab(['entrap', '--resume', saveOf(JSON.stringify({ ...save, players }))], 'q');
  expect((await resume(null)).status).toBe(0);
  expect(await resume(['Ada', 'Bo'])).toMatchObject({
    stderr: expect.stringContaining('It is damaged: Between two people there are no cheats.'),
    status: 1,
  });
});

describe('quitting', () => {
  test.each(['bowling', 'pig', 'entrap'])('%s prints the command that resumes it', async (game) => {
    const path = saveOf(kept(game));
    const { stderr } = await lab([game, '--resume', path], 'q');
    expect(stderr.replaceAll(/['"]/g, '')).toContain(`To go on: lab ${game} --resume ${path}\n`);
  });

  test.skipIf(IS_WINDOWS)('quotes the file for a shell, and names the opponent again', async () => {
    const path = join(folder, "Ada's game.json");
    const flags = ['--dice', '3,4', '--opponent', 'hold5', '--save', path];
    expect((await lab(['pig', ...flags], 'q')).stderr).toBe(
      `To go on: lab pig --resume '${folder}/Ada'\\''s game.json' --opponent hold5\n`,
    );
  });

  test('is not finishing, nor leaving before there is a save', async () => {
    const [won, unbegun] = ['won.json', 'unbegun.json'].map((name) => join(folder, name));
    expect((await lab(['pig', '--goal', '5', '--dice', '3,4', '--save', won])).stderr).toBe('');
    expect((await lab(['entrap', '--seed', '1', '--save', unbegun], 'q')).stderr).toBe('');
    expect(existsSync(unbegun)).toBe(false);
  });
});
