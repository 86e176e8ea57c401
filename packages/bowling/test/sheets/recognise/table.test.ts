// How much evidence each rule of recognition asks for, just short of it and just enough.
import { readSheet } from '@lab/bowling/sheets';
import { expect, test } from 'vitest';
import { ballHeadings, BALLS, MARKS, ROLLS, SLOTS } from '../examples.ts';

const upTo = (count, write) => Array.from({ length: count }, (_, at) => write(at + 1)).join(',');
const RUNNING = '30,57,76,85,95,104,124,143,152,180';
const FRAMES = MARKS[0].replaceAll(' ', ',');
const eachBall = (write) => ROLLS[0].split(',').map(write).join(' ~ ');

/** Each table's layout, names and games, or the code of its refusal, and then any other problems. */
function planOf(sheet, options = {}) {
  const rows = sheet.split(' ~ ').map((row) => row.split(','));
  const span = (list) => (list.length > 4 ? `${list[0]}..${list.at(-1)}` : list.join());
  return [...readSheet(rows, options)]
    .flatMap((one) => {
      if (one.kind === 'table')
        return `${one.layout}: ${span(one.names)}; ${span(one.games)}${one.notice ? '?' : ''}`;
      return one.kind === 'problem' ? one.code : [];
    })
    .join(' + ');
}

test.each([
  // Sums
  ['Name,Foo,Bar,Baz ~ Ada,81,68,149', 'totals: Name; Foo,Bar'],
  ['Name,Foo,Bar,Baz ~ Ada,81,68,149 ~ Bo,70,75,150', 'unknown-layout'],
  [
    'Name,Foo,Bar,Total ~ Ada,81,68,149 ~ Bo,70,75,150 ~ Cy,60,61,130',
    'totals: Name; Foo,Bar + series-mismatch + series-mismatch',
  ],
  ['Name,Foo,Bar,Baz ~ Ada,150,40,190 ~ Bo,160,50,210', 'unknown-layout'],
  ['Name,Foo,Bar,Hdcp,Baz ~ Ada,81,68,50,249 ~ Bo,70,75,60,265', 'totals: Name; Foo,Bar'],
  [
    'Name,G1,G2,Total ~ Ada,81,68,400 ~ Bo,70,75,410',
    'totals: Name; G1,G2 + series-mismatch + series-mismatch',
  ],
  ['Name,G1,G2,Elm Total ~ Ada,81,68,400', 'totals: Name; G1,G2'],
  ['Name,G1,G2,Total ~ Ada,a81,68,400', 'totals: Name; G1,G2'],
  [
    `Name,${upTo(10, (at) => 'q'.repeat(at + 1))},Sum ~ Ada,${upTo(10, (at) => 100 + at * at)},1385`,
    'totals: Name; qq..qqqqqqqqqqq',
  ],
  // Means
  ['Name,Foo,Bar,Avg ~ Ada,81,69,75', 'totals: Name; Foo,Bar'],
  ['Name,Foo,Bar,Avg ~ Ada,81,69,76', 'unknown-layout'],
  ['Name,Foo,Bar,Baz ~ Ada,81,69,75 ~ Bo,90,100,95', 'unknown-layout'],
  ['Name,Foo,Bar,Baz ~ Ada,81,69,75 ~ Bo,90,100,95 ~ Cy,60,80,70', 'totals: Name; Foo,Bar'],
  ['Name,Foo,Baz,Bar ~ Ada,81,75,69 ~ Bo,90,95,100 ~ Cy,60,70,80', 'unknown-layout'],
  // Families
  ['Name,G1,G2,G1,G2 ~ Ada,81,68,101,88 ~ Bo,70,75,80,85', 'totals: Name; G1,G2?'],
  ['Name,G1,G2,G1,G2 ~ Ada,81,68,81,68', 'totals: Name; G1,G2?'],
  ['Name,G1,G2,G1,G2 ~ Ada,81,68,101,88 ~ Bo,70,75,80,99', 'totals: Name; G1,G2,G1,G2'],
  ['Name,Hdcp,T_G1,T_G2,D_G1,D_G2 ~ Ada,10,81,68,101,88', 'totals: Name; T_G1,T_G2,D_G1,D_G2'],
  ['Name,Hdcp,T_G1,T_G2,D_G1,D_G2 ~ Ada,20,81,68,101,88', 'totals: Name; T_G1,T_G2?'],
  [
    'Name,Singles G1,Singles G2,Team G1,Team G2 ~ Ada,81,68,101,88',
    'totals: Name; Singles G1,Singles G2,Team G1,Team G2',
  ],
  ['Name,Singles G1,Doubles G1 ~ Ada,81,68', 'totals: Name; Singles G1,Doubles G1'],
  ['Name,G1,G2,Score 1,Score 2 ~ Ada,81,68,2,1', 'totals: Name; G1,G2'],
  ['Name,G1,G2 ~ Ada,21,18', 'totals: Name; G1,G2'],
  ['Name,M1,M2 ~ Ada,30,30', 'unknown-layout'],
  ['Name,M1,M2,M3,M4,M5 ~ Ada,31,32,0,0,0', 'totals: Name; M1..M5'],
  ['Name,M1,M2,N1,N2 ~ Ada,81,68,99,150', 'unknown-layout'],
  ['Name,Pins 1,Pins 2 ~ Ada,8,6', 'unknown-layout'],
  ['Name,G1,G2,Gaem 4 ~ Ada,81,68,99', 'totals: Name; G1,G2?'],
  ['Name,G1,G2 ~ Owls,781,768 ~ Cats,700,750 ~ Elks,690,801', 'unknown-layout'],
  [
    'Name,G1,G2,G1,G2 ~ Ada,181,168,41,-2 ~ Bo,150,190,-10,50 ~ Cy,99,201,-61,-40 ~ Di,190,120,-45,-9 ~ Ed,100,90,45,70',
    'totals: Name; G1,G2',
  ],
  // One game to a row
  ['Name,Score,Scratch ~ Ada,201,181', 'totals: Name; Scratch?'],
  ['Name,Scratch,Score ~ Ada,,181', 'totals: Name; Score'],
  ['Name,Score,Result ~ Ada,181,150', 'unknown-layout'],
  ['Name,Total,Games ~ Ada,249,2', 'unknown-layout'],
  ['Name,Total,Games ~ Ada,249,1', 'totals: Name; Total'],
  ['Name,Score ~ Ada,536 ~ Bo,389 ~ Cy,150', 'unknown-layout'],
  [
    'Name,Score ~ Ada,536 ~ Bo,389 ~ Cy,150 ~ Di,151',
    'totals: Name; Score + invalid-total + invalid-total',
  ],
  ['Name,Total ~ Ada,536 ~ Bo,150', 'unknown-layout'],
  ['Name,Total ~ Ada,536 ~ Bo,150 ~ Cy,151', 'totals: Name; Total + invalid-total'],
  ['Name,Points ~ Ada,12', 'unknown-layout'],
  ['Name,ID ~ Ada,181', 'unknown-layout'],
  // Names
  ['Name,Bowler,Score ~ Owls,Ada,181', 'totals: Bowler; Score?'],
  ['Elm Player,Name,Score ~ Owls,Ada,181', 'totals: Name; Score?'],
  ['Full Name,Surname,Score ~ Ada Lee,Lee,181', 'totals: Full Name; Score?'],
  ['First,Name,Score ~ Ada,Lee,181', 'totals: First,Name; Score'],
  ['First,Last,Name,Score ~ Ada,Lee,Ada Lee,181', 'totals: Name; Score?'],
  ['Nickname,First,Last,Score ~ Ace,Ada,Lee,181', 'totals: First,Last; Score?'],
  ['Player ID,Team,Score ~ 7,Owls,181', 'totals: Player ID; Score'],
  ['Foo,Bar,Score ~ Ada,Week 2,181 ~ Bo,absent,150', 'totals: Foo; Score'],
  // Panels
  [
    'Lane,Name,Score,Lane,Name,Score ~ 1,Ada,181,2,Bo,150',
    'totals: Name; Score + totals: Name; Score',
  ],
  ['Name,Score,Name,Avg ~ Ada,181,Bo,150', 'totals: ; Score?'],
  ['Foo,G1,G2,Bar,G1,G2 ~ Ada,81,68,Bo,99,150', 'totals: Foo; G1,G2 + totals: Bar; G1,G2'],
  ['Name,G1,G2,Bar,G1,G2 ~ Ada,81,68,Bo,99,150', 'totals: Name; G1,G2,G1,G2'],
  ['Game,Ada,Bo,Score ~ 1,81,68,200', 'totals: ; Score?'],
  ['Game,Foo,Ada,Bo ~ 1,x y,81,68 ~ 2,y z,99,150', 'totals: Ada; Ada + totals: Bo; Bo'],
  ['Game,Foo,Ada,Bo ~ 1,x y,81,68 ~ 1,y z,99,150', 'unknown-layout'],
  ['Game,Ada,Max ~ 1,81,81', 'totals: Ada; Ada + totals: Max; Max'],
  // Balls
  [
    `Name,${ballHeadings((frame, ball) => `b${ball}_f${frame}`)} ~ Ada,${SLOTS[0]}`,
    'ball-columns: Name; b1_f1..b3_f10',
  ],
  [`Name,${BALLS.replace('f10_t3', 'Fill')} ~ Ada,${SLOTS[0]}`, 'ball-columns: Name; f1_t1..Fill'],
  [`Name,${BALLS.replace(',f10_t3', '')} ~ Ada,${SLOTS[0].slice(0, -2)}`, 'unknown-layout'],
  [
    `Name,${ballHeadings((frame, ball) => `f${frame}_t${ball}_left`)},${BALLS} ~ Ada,${SLOTS[1]},${SLOTS[0]}`,
    'ball-columns: Name; f1_t1..f10_t3',
  ],
  [`Name,${upTo(17, (at) => `R${at}`)} ~ Ada,${ROLLS[0]}`, 'rolls: Name; R1..R17'],
  [
    `Name,${upTo(10, (at) => `Frame ${at}`)},Fill ~ Ada,${FRAMES.replace('XX8', 'XX,8')}`,
    'frame-columns: Name; Frame 1..Fill',
  ],
  [
    `Name,${upTo(10, (at) => `Frame ${at} Total`)},${upTo(10, (at) => `F${at}`)} ~ Ada,${RUNNING},${FRAMES}`,
    'frame-columns: Name; F1..F10',
  ],
  [
    `Name,${upTo(10, (at) => `Frame ${at}`)} ~ Ada,${RUNNING}`,
    'running-totals: Name; Frame 1..Frame 10',
  ],
  [`Name,${upTo(9, (at) => at)} ~ Ada,${upTo(9, (at) => 100 + at * at)}`, 'totals: Name; 1..9'],
  [`Name,Game 1,Game 2 ~ Ada,${MARKS[0]},${MARKS[1]}`, 'notation: Name; Game 1,Game 2'],
  [`Name,Foo,Score ~ Ada,${MARKS[0].replace('72', '99')},180`, 'totals: Name; Score'],
  [
    `Name,Marks,Score ~ Ada,${MARKS[0].replace('72', '99')},180`,
    'notation: Name; Marks + too-many-pins',
  ],
  [`Name,Marks,Points ~ Ada,${MARKS[0]},2`, 'notation: Name; Marks'],
  [`Name,Marks,Points ~ Ada,${MARKS[0]},181`, 'notation: Name; Marks + total-mismatch'],
  // A ball to a row
  [`Name,Ball ~ ${eachBall((pins) => `Ada,${pins}`)}`, 'ball-rows: Name; Ball'],
  [`Name,Pins,Score ~ ${eachBall((pins, at) => `Ada,${pins},${150 + at}`)}`, 'totals: Name; Score'],
  [
    `Name,Pins,Score ~ ${eachBall((pins, at) => `Ada,${pins},${10 * at + 20}`)}`,
    'ball-rows: Name; Pins',
  ],
  [`Name,Pins ~ ${eachBall((pins, at) => `Ada,${at < 2 ? 'Q' : pins}`)}`, 'unknown-layout'],
  ['Name,Pins ~ Ada,7 ~ Ada,2', 'unknown-layout'],
  // Headers
  ['Elm: 150 ~ Oak: 160 ~ Name,Score ~ Ada,181', 'totals: Name; Score'],
  ['Cy: 150 ~ Di: 160 ~ Ed: 170 ~ Name,Score ~ Ada,181', 'totals: Name; Score'],
  [
    'Name,Team,G1,G2 ~ Ada,Owls,81,68 ~ Max Score,Game Boys,abs,abs ~ Bo,Owls,99,150',
    'totals: Name; G1,G2',
  ],
  ['Name,G1,G2 ~ Ada,81,68 ~ Rank,Name,Score', 'totals: Name; G1,G2'],
  [
    'Name,G1,G2 ~ ---,---,--- ~ Ada,81,68 ~ Week 2,Elm Lanes,Oak Street ~ Bo,99,150',
    'totals: Name; G1,G2',
  ],
])('%s', (sheet, plan) => expect(planOf(sheet)).toBe(plan));

test.each([
  [
    'Foo,Bar,Baz ~ Ada,81,68',
    { nameColumn: 'foo', gameColumns: ['Baz', 2] },
    'totals: Foo; Baz,Bar',
  ],
  ['Name,2,1 ~ Ada,81,68', { gameColumns: '1' }, 'totals: Name; 1'],
  ['Name,G1,G2 ~ Ada,81,68', { gameColumns: 'G3' }, 'unknown-layout'],
  [
    'Name,Score,Name,Score ~ Ada,81,Bo,68',
    { nameColumn: 1, gameColumns: 4 },
    'totals: Name; Score',
  ],
  ['Name,G1,Opponent,G1 ~ Ada,81,Bo,68', { nameColumn: 3, gameColumns: 4 }, 'totals: Opponent; G1'],
  ['Ada,7,81,68', { nameColumn: 1, gameColumns: 3 }, 'totals: column 1; column 3'],
  [
    `Name,Foo ~ ${eachBall((pins) => `Ada,${pins}`)}`,
    { gameColumns: 'Foo' },
    'ball-rows: Name; Foo',
  ],
  [
    `Name,${BALLS.replace(',f10_t3', '')} ~ Ada${',4'.repeat(20)}`,
    { scoring: 'current-frame' },
    'ball-columns: Name; f1_t1..f10_t2',
  ],
])('%s with %j', (sheet, options, plan) => expect(planOf(sheet, options)).toBe(plan));

test.each([
  ['Name,G1,G2,Total ~ Ada,81,68,150', 'The recorded series is 150, but the games add up to 149.'],
  [`Ada: ${MARKS[0]} = 181`, 'The recorded total is 181, but the balls score 180.'],
  ['Name,Score ~ Ada,181 ~ Bo,18l', '"18l" is not a total; write a whole number from 0 to 300.'],
  ['Name,Score ~ #REF!,181 ~ Bo,99', 'The name is "#REF!", a spreadsheet\'s error.'],
  [
    'Name,Score ~ Bo,99 ~ Ada,1,81',
    'The row has 3 cells but the header only 2, so its columns may have shifted.',
  ],
  [`Name,${BALLS} ~ Ada,10,3${SLOTS[0].slice(3)}`, 'Frame 1: "3" follows a strike.'],
  [`Name,${BALLS} ~ Ada,${SLOTS[0].replace('7,2', ',2')}`, 'Frame 4: ball 1 is blank.'],
  [`Ada,${ROLLS[0].replace('7,2', '7,,2')}`, 'Roll 5 is blank.'],
  [`Ada,${ROLLS[0].replace('0,9', '09')}`, 'Roll 8 is "09". Is a separator missing?'],
  [`Name,${upTo(10, (at) => `F${at}`)} ~ Ada,${FRAMES.replace('72', '')}`, 'Frame 4: it is blank.'],
  [
    `Name,${upTo(10, (at) => `F${at}`)} ~ Bo,${RUNNING} ~ Ada,${RUNNING.replace('85', '75')}`,
    'Frame 4: "75" is not a running total from 76 to 106.',
  ],
  [
    'Name,Foo ~ Ada,3',
    'No column can be told to hold single games. The columns are "Name" and "Foo"; names in "Name". Choose with `gameColumns` and `nameColumn`.',
  ],
  [
    `Name,G1,G2${' ~ Ada,99,1O5'.repeat(21)}`,
    'This table does not read as totals: 21 of its first 21 rows fail. On line 2: "1O5" is not a total; write a whole number from 0 to 300. If it holds games, choose them with `gameColumns`.',
  ],
])('the problem of %s', (sheet, message) => {
  const readings = [...readSheet(sheet.split(' ~ ').map((row) => row.split(',')))];
  expect(readings.filter(({ kind }) => kind === 'problem').map((one) => one.message)).toEqual([
    message,
  ]);
});
