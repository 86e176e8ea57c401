import { describe, expect, test } from 'vitest';
import { lab, lines, MISSES, STRIKES } from '../lab.ts';

const NAME = "Enter player's name (done for no more players): ";
const resultsOf = ({ stdout }) => stdout.slice(stdout.lastIndexOf(NAME) + NAME.length);

describe("the course's examples", () => {
  const perfect = [...new Array(9).fill([10]), [10, 10, 10]];
  const mixed = [[8, 1], [0, 9], [2, 8], [10], [6, 3], [7, 0], [5, 2], [10], [0, 6], [2, 8, 10]];
  const exchanges = (name, frames) => [
    [NAME, name],
    ...frames.flatMap((rolls, frame) =>
      rolls.map((pins, roll) => [`Enter score for frame ${frame + 1}, roll ${roll + 1}: `, pins]),
    ),
  ];

  test.each([
    [
      [...exchanges('John', perfect), ...exchanges('Cheryl', mixed), [NAME, 'done']],
      [
        'John scored 300.',
        'Cheryl scored 122.',
        'Cheryl did the worst by scoring 122.',
        'John won the game by scoring 300.',
      ],
    ],
    [
      [...exchanges('John', mixed), [NAME, 'done']],
      [
        'John scored 122.',
        'John did the worst by scoring 122.',
        'John won the game by scoring 122.',
      ],
    ],
  ])('example %# comes out byte for byte', async (dialogue, results) => {
    const input = lines(dialogue.map(([, answer]) => answer));
    const echoed = lines(
      dialogue.map((exchange) => exchange.join('')),
      '',
      results,
    );
    expect(await lab('bowling --echo', input)).toEqual({ stdout: echoed, stderr: '', status: 0 });
    const bare = dialogue.map(([prompt]) => prompt).join('') + lines('', results);
    expect(await lab('bowling', input)).toEqual({ stdout: bare, stderr: '', status: 0 });
  });
});

test.each(['done\n', 'DONE', ''])('no players, from %j', async (input) => {
  expect(await lab('bowling', input)).toEqual({
    stdout: `${NAME}No players were entered.\n`,
    stderr: '',
    status: 0,
  });
});

test('a tie names the first player as both worst and winner', async () => {
  const results = resultsOf(await lab('bowling', lines('Al', MISSES, 'Bo', MISSES, 'done')));
  expect(results).toContain('Al did the worst by scoring 0.\nAl won the game by scoring 0.\n');
});

describe('the form of the input changes nothing', () => {
  const clean = lines('Zoë Ann', STRIKES, 'done');
  const utf16 = Buffer.from(`\ufeff${clean}`, 'utf16le');
  test.each([
    ['CRLF and a BOM', `\ufeff${clean.replaceAll('\n', '\r\n')}`],
    ['blank lines and spaces', clean.replaceAll('\n', ' \n\n\t')],
    ['no last newline', clean.trimEnd()],
    ['one line', clean.replaceAll('\n', ' ')],
    ['UTF-16', [utf16]],
    ['a byte at a time', Array.from(Buffer.from(clean), (byte) => [byte])],
  ])('%s', async (_, input) => {
    const result = await lab('bowling --echo', input);
    expect(result).toEqual(await lab('bowling --echo', clean));
    expect(result.stdout).toContain('Zoë Ann scored 300.');
  });
});

describe('names', () => {
  test('one that is not UTF-8 is scored, with a notice', async () => {
    const { stdout, stderr } = await lab('bowling', [
      Buffer.from(lines('Zoë Ann', STRIKES), 'latin1'),
    ]);
    expect(stdout).toContain('Zo\ufffd Ann scored 300.');
    expect(stderr).toContain('Use UTF-8');
  });

  test('one that ends in a roll is read whole, with a notice', async () => {
    const { stdout, stderr } = await lab('bowling', lines('Player 1', STRIKES));
    expect(stdout).toContain('Player 1 scored 300.');
    expect(stderr).toContain('Read "Player 1" as the name');
  });

  test.each([lines('Al', STRIKES, 10, 'done'), `Al ${STRIKES.join(' ')} 10 Bo\ndone`])(
    'one roll too many is not taken for one',
    async (input) => {
      const { stdout, stderr, status } = await lab('bowling', input);
      expect(stderr).toContain('"10" is a number, not a name');
      expect([stdout.match(/ scored /g).length, status]).toEqual([1, 0]);
    },
  );

  test('escape sequences never reach the terminal', async () => {
    const { stdout } = await lab('bowling --echo', lines('\x1b[2JAl\x07', STRIKES));
    expect(stdout).not.toMatch(/[^\P{Cc}\n]/u);
    expect(stdout).toContain('Al\ufffd scored 300.');
  });
});

test('marks are rolls', async () => {
  const input = 'Al X 7 / 9 - x F 8 S8 / - 6 X X X 8 1 done';
  expect(resultsOf(await lab('bowling', input))).toContain('Al scored 167.');
});

test('a bad roll drops the rest of its line and is asked again', async () => {
  const { stdout, stderr } = await lab(
    'bowling',
    lines('Al', '7 4 9 9', 'abc', 2, MISSES.slice(2)),
  );
  expect(stdout.match(/frame 1, roll 2/g)).toHaveLength(3);
  expect(stdout).toContain('Al scored 9.');
  expect(stderr).toMatch(/only 3 standing.*\n.*"ABC" is not a ball/);
});

test('undo takes back a roll, at the next name prompt too', async () => {
  const input = lines('undo', 'Al', 'undo', 'F', 'UNDO', STRIKES, 'undo', 7, 'done');
  const { stdout, stderr } = await lab('bowling', input);
  expect(stdout).toContain('Al scored 297.');
  expect(stderr).toBe('There is no roll to undo.\n'.repeat(2));
});

test('--scoring current-frame asks for no fill balls', async () => {
  const result = await lab(
    'bowling --scoring current-frame',
    lines('Al', STRIKES.slice(3), 7, 3, 'done'),
  );
  expect(result.stdout).toContain('Al scored 287.');
  expect(result.stderr).toBe('');
});

test('at a keyboard, an answer typed ahead is shown at its own prompt', async () => {
  const { stdout } = await lab('bowling', 'Al 7 2\n', { interactive: true });
  expect(stdout).toContain('frame 1, roll 1: 7\nEnter score for frame 1, roll 2: 2\n');
});
