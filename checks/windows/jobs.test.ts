// These jobs from the README's table must give on Windows what they give on Linux.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { zipOf } from '../../packages/cli/test/class.ts';
import { exampleClass } from '../../packages/cli/test/example-class.ts';
import { leftOnWindows, onLinux, onWindows } from './systems.ts';

const read = (path) => readFileSync(`packages/${path}`);
const typed = (...lines) => `${lines.flat().join('\r\n')}\r\n`;
const week = (score) => typed('Team,Name,Game 1', `Cats,Zoë,${score}`, 'Dogs,Bo,150');

const bowling = (fault = '') => `import { readFileSync } from 'node:fs';
  ${read('classroom/test/checks/bowling/student.js')}
  process.stdout.write(student(readFileSync(0, 'utf8'), '${fault}'));`;

const PIG = `import { readSync } from 'node:fs';
  ${read('classroom/test/checks/pig/student.js')}
  function ask(question) {
    process.stdout.write(question + ' ');
    const line = Buffer.alloc(100);
    return line.toString('utf8', 0, readSync(0, line)).trim();
  }
  const die = () => 1 + Math.floor(Math.random() * 6);
  playPig({ die, ask, say: console.log }, []);`;

/** It reads through `readline`, which takes the shim's other way in. */
const STOPS_SHORT = `const lines = require('node:readline').createInterface(process.stdin, process.stdout);
  console.log('Zoë rolled', Math.ceil(Math.random() * 6), Math.ceil(Math.random() * 6));
  lines.question('Roll again? (y/n) ', () => process.exit());`;

const holdAt = (most) => `export default (game) => game.turnTotal < ${most} ? 'roll' : 'hold';`;
const FIRST_STEP = `export default ({ grid, player }) => grid
  .map((_, cell) => ({ row: Math.floor(cell / 10), col: cell % 10 }))
  .find(({ row, col }, cell) => !grid[cell] && Math.hypot(row - player.row, col - player.col) < 2);`;
/** One line of the stack names its file, and the rest would differ between versions of Node. */
const TRACE = "Error.stackTraceLimit = 1; process.stdin; console.error(new Error('No.').stack);";
const ENDLESS = 'for (;;);';

/** Each has what it `shows` on Linux, so that two like failures cannot pass. */
const JOBS = [
  {
    line: 'bowling --players Ada,Zoë --save game.json',
    input: typed(new Array(24).fill(10)),
    written: ['game.json'],
    shows: '300',
  },
  { line: 'pig --goal 15 --dice 3,4,6,6,1,5,4,6', input: typed('n'), shows: 'You win, 17 to 0' },
  {
    line: 'entrap --seed 1',
    input: typed('n', '11', '01', '10*', '00c'),
    shows: 'The computer wins after 8 turns',
  },
  { line: 'bowling odds --average 170', shows: 'Expected score: 170' },
  {
    line: 'pig review pig.json',
    files: { 'pig.json': JSON.stringify({ game: 'pig', start: {}, moves: [[2, 3], 'hold'] }) },
    shows: /roll/i,
  },
  { line: 'bowling schedule --teams Owls,Cats,Zoë', shows: 'Zoë' },
  { line: 'bowling cases', shows: '300' },
  {
    line: 'bowling league season.xlsx --handicap 90/220',
    files: { 'season.xlsx': read('cli/test/samples/shapes/league.xlsx') },
    shows: 'Average',
  },
  {
    line: 'bowling league week*.csv',
    files: { 'week1.csv': week(100), 'week2.csv': week(160), 'week10.csv': week(190) },
    shows: '450',
  },
  {
    line: 'bowling score scores[1].csv fall[2]/*.csv',
    files: { 'scores[1].csv': week(100), 'fall[2]/a.csv': week(160) },
    shows: '260',
  },
  { line: 'bowling score none*.csv', shows: 'No file matches' },
  {
    line: 'bowling grade submissions.zip --no-sandbox --runs 1 --topics strikes --output marks.csv --csv',
    files: { 'submissions.zip': exampleClass() },
    written: ['marks.csv'],
    shows: 'lovelaceada',
  },
  {
    line: 'bowling grade submissions/* --no-sandbox --runs 1 --topics strikes',
    files: { 'submissions/Zoë/bowling.mjs': bowling(), 'submissions/Bo/notes.txt': 'Sorry' },
    shows: 'Zoë',
  },
  {
    line: 'pig match submissions.zip hold5 --no-sandbox --goal 20',
    files: {
      'submissions.zip': zipOf({
        'ada_101_501_bot.mjs': holdAt(9),
        'bo_102_502_bot.mjs': holdAt(15),
      }),
    },
    shows: /ada[^]*%/,
  },
  {
    line: 'pig match bots/* hold5 --goal 20 --timeout 3',
    files: {
      'bots/good.mjs': holdAt(9),
      'bots/endless.mjs': ENDLESS,
    },
    shows: 'still running',
  },
  {
    line: 'pig match a.cjs b.mjs hold5 --goal 20',
    files: { 'a.cjs': TRACE, 'b.mjs': TRACE },
    shows: /a\.cjs:1[^]*b\.mjs:1/,
  },
  {
    line: 'entrap match bots/* easy --games 2 --seed 1',
    files: {
      'bots/wrong.mjs': "export default () => 'far';",
      'bots/first.mjs': FIRST_STEP,
    },
    shows: 'wrong.mjs',
  },
  {
    line: 'bowling check *.mjs --seed 1 --runs 1 --topics strikes',
    files: { 'bowling.mjs': bowling('a strike is a flat 30') },
    shows: 'strikes',
  },
  { line: 'pig check pig.mjs --seed 1 --runs 1', files: { 'pig.mjs': PIG }, shows: 'Passed' },
  {
    line: 'pig check pig.cjs --seed 1 --runs 1 --topics holding',
    files: { 'pig.cjs': STOPS_SHORT },
    shows: /Zoë rolled \d \d\s+Roll again/,
  },
];

/** Only the slashes may differ, and the line that is offered for the system's shell. */
const inCommon = ({ status, stdout, stderr, written }) => ({
  status,
  texts: [stdout, stderr, ...written].map((text) =>
    text.replaceAll('\\', '/').replace(/(this input yourself).*\n.*/, '$1'),
  ),
});

test.each(JOBS.map((job) => [job.line, job]))('lab %s', async (line, { shows, ...rest }) => {
  const job = { ...rest, args: line.split(' ') };
  const [linux, windows] = await Promise.all([onLinux(job), onWindows(job)]);
  expect(inCommon(linux).texts.join('\n')).toMatch(shows);
  expect(inCommon(windows)).toEqual(inCommon(linux));
  expect(leftOnWindows()).toEqual([]);
});

test('a pattern may have backslashes, and any case', async () => {
  const files = { 'fall/week1.csv': week(100), 'fall/week2.csv': week(160) };
  const score = (pattern) => ({ args: ['bowling', 'score', pattern], files });
  const windows = await onWindows(score('.\\f*\\WEEK?.csv'));
  expect(inCommon(windows)).toEqual(inCommon(await onLinux(score('fall/*'))));
});

test.each([
  [0xc0000005, 'crashed with SIGSEGV'],
  [0xc0000135, 'crashed with error 0xC0000135'],
  [-1, 'exited with status -1'],
])('a program that ends with %d has %s', async (status, words) => {
  const files = { 'bot.cjs': `process.stdin; process.exit(${status | 0});` };
  const args = ['pig', 'match', 'bot.cjs', 'hold5', '--goal', '20'];
  expect((await onWindows({ args, files })).stderr).toContain(words);
});
