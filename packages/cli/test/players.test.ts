import { parseGame } from '@lab/bowling';
import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { drawLane } from '../src/bowling/lane-card.ts';
import { lab, lines, STRIKES } from './lab.ts';

describe('a lane', () => {
  test('takes each frame in turn, undoes across bowlers, and ends with the results', async () => {
    const input = lines('u', 'X', 3, 'u', 'undo', new Array(9).fill('X 9 -'), 'X X X 9 -');
    const { stdout, stderr, status } = await lab('bowling --players Ada,Bo --echo', input);
    expect(stdout).toContain(
      'Bo, frame 1, roll 2: u\nBo, frame 1, roll 1: undo\nAda, frame 1, roll 1: X\nBo, frame 1, roll 1: 9\n',
    );
    expect(stdout).toContain(
      lines(
        '',
        'Ada scored 300.',
        'Bo scored 90.',
        'Bo did the worst by scoring 90.',
        'Ada won the game by scoring 300.',
      ),
    );
    expect([stderr, status]).toEqual(['There is no roll to undo.\n', 0]);
  });

  test('? shows totals, the most that each can score, and who is up', async () => {
    const { stdout, status } = await lab('bowling --players Ada,Bo --ascii', 'X S8 1 7 / ? q');
    expect(status).toBe(0);
    expect(stdout).toContain(
      lines(
        '|  Ada               | X  | 7 /|    |    |    |    |    |    |    |      |     |',
        '|                    |  20|    |    |    |    |    |    |    |    |      | 280 |',
        '+--------------------+----+----+----+----+----+----+----+----+----+------+-----+',
        '|> Bo                |S8 1|    |    |    |    |    |    |    |    |      |     |',
      ),
    );
  });

  test("the card takes 80 columns with any script's names", () => {
    const names = [
      '山田太郎',
      'Zoe\u0308',
      '👩‍💻',
      '長'.repeat(60),
      'محمد',
      'नमस्ते',
      'a'.repeat(19),
      'Bo',
    ];
    const bowlers = names.map((name) => ({ name, game: parseGame(`${'X '.repeat(10)}S8 /`) }));
    const card = drawLane(bowlers, {
      ascii: false,
      paint: (_, text) => text,
      measure: stringWidth,
    });
    expect(new Set(card.split('\n').map((line) => stringWidth(line)))).toEqual(new Set([80]));
  });
});

describe("the handout's bowling", () => {
  test('? shows the card, u undoes, and q gives the finished results', async () => {
    const { stdout, stderr, status } = await lab(
      'bowling --ascii',
      lines('Al', STRIKES, 'Bo', 7, 2, 'u', '?', 'q'),
    );
    expect(stdout).toMatch(/\n\| 7 {4}\|[^]*Al scored 300\.\nAl did the worst/);
    expect([stderr, status]).toEqual([
      "Bo's game is left open in frame 1, and is not scored.\n",
      0,
    ]);
  });

  test.each([`Al${' 9-'.repeat(10)}`, `Al ${'9-'.repeat(10)}`, `Al 9- 9-,${' 9 0'.repeat(8)}`])(
    '%s is a game',
    async (line) => {
      expect(await lab('bowling', `${line} done`)).toEqual(
        await lab('bowling', `Al${' 9 0'.repeat(10)} done`),
      );
    },
  );

  test('a slip among frames or balls is refused where it is', async () => {
    expect((await lab('bowling', 'Al X 7/ 9Q X')).stderr).toContain('Frame 3: "9Q" is not a ball');
    expect((await lab('bowling', 'Al 11 0')).stderr).toContain('not 11');
  });
});

test('Pig seats people and computers in order', async () => {
  const { stdout, stderr } = await lab(
    'pig --players Ada,hold5,Bo --goal 10 --dice 2,2,3,3,6,6',
    lines('?', 'u', 'n'),
  );
  expect(stdout).toContain("hold5 holds. hold5's score is 6.\n\nAda 4, hold5 6, Bo 0. Bo's turn.");
  expect(stdout).toMatch(/\nBo wins, 12 to 4 to 6\.\n$/);
  expect(stderr).toMatch(/exactly two.*\n.*no undo/);
});

const CORNERED = ['11', '66', '01', '55', '10', '44', '00', '45'];

test('two people play Entrap, with undo and no cheats', async () => {
  const { stdout, stderr } = await lab(
    'entrap --players Ada,Bo',
    lines('99*', '33', 'u', CORNERED),
  );
  expect(stdout).toContain("Bo's move (row then column): u\nAda's last move is taken back.");
  expect(stdout).toMatch(/\nAda is entrapped\. Bo wins after 8 turns\.\n$/);
  expect(stderr).toBe('Nobody may cheat.\n');
});

test('at a keyboard, a lost game of Entrap offers the last move back', async () => {
  const { stdout } = await lab('entrap --players Ada,Bo', lines(CORNERED, 'y', '00', '45', 'n'), {
    interactive: true,
  });
  expect(stdout).toMatch(
    /Take back the last move\? \(y\/n\): Ada's last move is taken back[^]*\(y\/n\): Ada is entrapped\. Bo wins after 8 turns\.\n$/,
  );
});

test.each([
  'bowling --players Ada,,Bo',
  'bowling --players Ada,ADA',
  'bowling --players a,b,c,d,e,f,g,h,i,j,k,l,m',
  'pig --players Ada',
  'pig --players Ada,Bo,optimal',
  'pig --players Ada,Bo --opponent hold5',
  'pig --players Ada,Bo --first player',
  'entrap --players Ada,Bo,Cy',
  'entrap --players Ada,Bo --level easy',
  'pig --save a --resume b',
])('lab %s is wrong usage', async (args) => {
  expect(await lab(args)).toMatchObject({ stdout: '', status: 2 });
});
