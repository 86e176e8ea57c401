// Small sheets of each kind, with their games and problems. Rows are parted by " ~ ".
import { describe, expect, test } from 'vitest';
import { MARKS, read, ROLLS, SLOTS } from './examples.ts';

const [ADA, BO] = MARKS;
const TWO = 'Ada 181 168,Bo 136 98';
const THREE = 'Ada 181 168 187,Bo 136 98 155';
const PLAYED = 'Ada 180,Bo 122';
const TEN = '1,2,3,4,5,6,7,8,9,10';
const RUNNING = ['30,57,76,85,95,104,124,143,152,180', '9,18,38,57,66,73,80,96,102,122'];
const POINTS = ['30,27,19,9,10,9,20,19,9,28', '9,9,20,19,9,7,7,16,6,20'];
const frames = (marks) => marks.replaceAll(' ', ',');
const numbered = (count, write) =>
  Array.from({ length: count }, (_, index) => write(index + 1)).join(',');
const eachBall = (write) =>
  ['Ada', 'Bo']
    .flatMap((name, game) => ROLLS[game].split(',').map((pins, ball) => write(name, pins, ball)))
    .join(' ~ ');
const eachFrame = (name, slots) =>
  Array.from({ length: 10 }, (_, frame) =>
    [name, frame + 1, ...slots.split(',').slice(2 * frame, frame === 9 ? 21 : 2 * frame + 2)].join(
      ',',
    ),
  ).join(' ~ ');

/** `Ada 181 168,Bo 136` as the games that `read` gives. */
const gamesOf = (text) =>
  text
    .split(',')
    .filter(Boolean)
    .flatMap((bowler) => {
      const [, name, totals] = /^(.*?)((?: \d{2,3})+)$/.exec(bowler);
      return totals
        .trim()
        .split(' ')
        .map((total) => `${name} ${total}`);
    });

const KINDS = {
  languages: [
    [
      'Rang;Nom;Prénom;Partie 1;Partie 2;Total;Moy. ~ 1;Lin;Ada;181;168;349;174,5 ~ 2;Roy;Bo;136;98;234;117',
      'Ada Lin 181 168,Bo Roy 136 98',
    ],
    ['Equipo,Jugador,Línea 1,Línea 2,Hándicap ~ Búhos,Ada,181,168,40 ~ Búhos,Bo,136,98,75', TWO],
    ['Namn;Klubb;Serie 1;Serie 2;Totalt ~ Ada;BK;181;168;349 ~ Bo;BK;136;98;234', TWO],
    ['Keilaaja;Sarja 1;Sarja 2 ~ Ada;181;168 ~ Bo;136;98', TWO],
    ['順位,氏名,１Ｇ,２Ｇ,合計 ~ 1,Ada,181,168,349 ~ 2,Bo,136,98,234', TWO],
    ['姓名,第一局,第二局,总分 ~ Ada,181,168,349 ~ Bo,136,98,234 ~ 合计,317,266,583', TWO],
    ['Имя,Игра I,Игра II ~ Ada,181,168 ~ Bo,136,98', TWO],
    ['Jina,Kwanza,Pili,Tatu,Jumla ~ Ada,181,168,187,536 ~ Bo,136,98,155,389', THREE],
    ['Jina,Umri,Kwanza,Pili,Faida,Jumla ~ Ada,61,181,168,20,369 ~ Bo,44,136,98,35,269', TWO],
    ['Kdo,Prvni,Druha,Treti,Stred ~ Ada,181,168,187,178.7 ~ Bo,136,98,155,129.7', THREE],
  ],
  headings: [
    ['Name,#1,#2,#3 ~ Ada,181,168,187 ~ Bo,136,98,155', THREE],
    ['Name,1,2,3,Avg ~ Ada,181,168,187,178 ~ Bo,136,98,155,129', THREE],
    ['Name,First Game,Second Game ~ Ada,181,168 ~ Bo,136,98', TWO],
    ['Name,First,Second,Total ~ Ada,181,168,349 ~ Bo,136,98,234', TWO],
    ['Name,Game A,Game B ~ Ada,181,168 ~ Bo,136,98', TWO],
    ['Name,Game 1,Game 2,Gaem 3 ~ Ada,181,168,187 ~ Bo,136,98,155', THREE],
    ['Name,Gam 1,Game Too,Game 3,Total ~ Ada,181,168,187,536 ~ Bo,136,98,155,389', THREE],
    ['Name,Game 1,,Game 3,Total ~ Ada,181,168,187,536 ~ Bo,136,98,155,389', THREE],
    ['Name,Game 1,Game 1,Game 3,Total ~ Ada,181,168,187,536 ~ Bo,136,98,155,389', THREE],
    [',Game 1,Game 2 ~ Ada,181,168 ~ Bo,136,98', TWO],
    ['Name,10/3,10/10 ~ Ada,181,168 ~ Bo,136,98', TWO],
    [
      'Name,Week 1,,Week 2, ~ ,G1,G2,G1,G2 ~ Ada,181,168,187,150 ~ Bo,136,98,155,',
      'Ada 181 168 187 150,Bo 136 98 155',
    ],
    ['Season,2026 ~ Lanes,12 ~ Entry,100 ~ Name,G1,G2 ~ Ada,181,168 ~ Bo,136,98', TWO],
    ['| Name | G1 | G2 | ~ |---|---|---| ~ | Ada | 181 | 168 | ~ | Bo | 136 | 98 |', TWO],
    ['Game,Ada,Bo ~ 1,181,136 ~ 2,168,98 ~ Total,349,234', TWO],
    ['Name,Game 1,Pts 1,Game 2,Pts 2,High Game ~ Ada,181,2,168,0,181 ~ Bo,136,0,98,2,136', TWO],
  ],
  handicaps: [
    ['Name,RawScore,HandiCapScore ~ Ada,180,200 ~ Bo,122,197', PLAYED],
    ['name,g1,g2,hdcp_g1,hdcp_g2,total ~ Ada,181,168,201,188,389 ~ Bo,136,98,146,108,254', TWO],
    ['Name,Avg,Hdcp,G1,G2,Total ~ Ada,170,45,181,168,439 ~ Bo,120,90,136,98,414', TWO],
    ['Name,Game 1,Game 2,S1,S2 ~ Ada,201,188,181,168 ~ Bo,186,148,136,98', TWO],
    [
      'Name,G1,H1,G2,H2,Scratch,Total ~ Ada,181,201,168,188,349,389 ~ Bo,136,186,98,148,234,334',
      TWO,
    ],
    ['Name,G1,G2,G1,G2 ~ Ada,181,168,201,188 ~ Bo,136,98,186,148', TWO],
    [',Scratch,,Handicap, ~ Name,G1,G2,G1,G2 ~ Ada,181,168,201,188 ~ Bo,136,98,186,148', TWO],
    ['Name,Game 1,Game 1 Total,Game 2,Game 2 Total ~ Ada,181,201,168,188 ~ Bo,136,186,98,148', TWO],
    ['Name,Game,Hdcp,Total ~ Ada,180,20,200 ~ Bo,122,75,197', PLAYED],
    ['Name,Score,Hdcp,Total Score ~ Ada,180,20,200 ~ Bo,122,75,197', PLAYED],
    [`Name,HCP,${TEN},Total ~ Ada,20,${frames(ADA)},200 ~ Bo,0,${frames(BO)},122`, PLAYED],
    [`Name,Vorteil,Marks,Total ~ Ada,20,${ADA},200 ~ Bo,31,${BO},153`, PLAYED],
  ],
  absences: [
    ['Name,G1,G2 ~ Soma,181,DNF', 'Soma 181'],
    [
      'Name,G1,G2,G3 ~ Ada,181,abs,168 ~ Bo,a140,136,98 ~ Blind,120,120,120 ~ Cy (absent),150,150,150',
      TWO,
    ],
    ['Name,G1,G2,Status ~ Ada,181,168, ~ Cy,140,140,Absent ~ Bo,136,98,', TWO],
    ['Name,G1,G2,Total ~ Ada,181,168,349 ~ Cy,140,140,0 ~ Di,0,0,0 ~ Bo,136,98,234', TWO],
    ['Name,Score ~ Ada,180 ~ Cy,0 ~ Vacant 2,120 ~ Bo,122', PLAYED],
  ],
  footers: [
    [
      'Name,G1,G2 ~ Ada,181,168 ~ Bo,136,98 ~ Otters,317,266 ~ Cy,90,80 ~ Di,70,60 ~ Owls,160,140 ~ Everyone,477,406',
      `${TWO},Cy 90 80,Di 70 60`,
    ],
    [
      'Jina,M1,M2 ~ Ada,81,68 ~ Bo,36,98 ~ Timu,117,166 ~ Faida,40,40 ~ Jumla,157,206 ~ Alama,2,0',
      'Ada 81 68,Bo 36 98',
    ],
    ['Name,G1,G2 ~ Ada,81,68 ~ Bo,36,98 ~ ,117,166', 'Ada 81 68,Bo 36 98'],
    ['Name,G1,G2 ~ Ada,81,68 ~ Bo,36,98 ~ Hdcp,9,9 ~ Otters,126,175', 'Ada 81 68,Bo 36 98'],
    ['Name,G1,G2 ~ Ada,181,168 ~ Bo,181,168 ~ Max,150,150', 'Ada 181 168,Bo 181 168,Max 150 150'],
    ['Name,Score ~ Ada,100 ~ Bo,110 ~ Cy,210 ~ Di,150', 'Ada 100,Bo 110,Cy 210,Di 150'],
    ['Name,Score ~ Ada,180 ~ Bo,122 ~ Otters,302 ~ High game,180', PLAYED],
    [
      'Team,Name,G1,G2 ~ Owls,Ada,181,168 ~ ,Bo,136,98 ~ Owls total,,317,266 ~ Average,,158.5,133',
      TWO,
    ],
    ['Bowler,Game,Score ~ Ada,1,181 ~ ,2,168 ~ ,Total,349 ~ Bo,1,136 ~ ,2,98 ~ ,Total,234', TWO],
  ],
  names: [
    ['Player ID,Player Name,Score ~ p1,Ada,180 ~ p2,Bo,122', PLAYED],
    ['Bowler,Name,Score ~ 101,Ada,180 ~ 102,Bo,122', PLAYED],
    ['Last,First,Score ~ Lin,Ada,180 ~ Roy,Bo,122', 'Ada Lin 180,Bo Roy 122'],
    ['Date,Location,Score ~ 1/2/26,Starlanes,180 ~ 1/9/26,Bowlarium,122', 'null 180 122'],
    ['Foo,Bar,G1,G2 ~ Ada,Owls,181,168', 'null 181 168'],
    ['Name,G1,G2 ~ Ada,, ~ ,181,168 ~ Bo,, ~ ,136,98', TWO],
    ['Ada ~ Game 1,Game 2 ~ 181,168 ~  ~ Bo ~ Game 1,Game 2 ~ 136,98', TWO],
    ['Ada ~ Date,Score ~ 1/2/26,180 ~ Bo ~ 1/2/26,122', PLAYED],
    [
      'Name,Score ~ Lane Weeks,180 ~ Ann Low,122 ~ Gray,99 ~ Nan,98 ~ Victor Day,97',
      'Lane Weeks 180,Ann Low 122,Gray 99,Nan 98,Victor Day 97',
    ],
    [
      'Name,G1,G2 ~ Ada "Ace" Lin,181,168 ~ "Bo ""B"" Roy",136,98',
      'Ada "Ace" Lin 181 168,Bo "B" Roy 136 98',
    ],
  ],
  'several tables': [
    [
      'Name,G1,G2,Total,Name,G1,G2,Total ~ Ada,81,68,149,Bo,36,98,134 ~ Cy,70,71,141,,,, ~ Owls,151,139,290,,,,',
      'Ada 81 68,Bo 36 98,Cy 70 71',
    ],
    ['Owls,,,,Otters ~ Name,G1,G2,,Name,G1,G2 ~ Ada,181,168,,Bo,136,98', TWO],
    ['Home,G1,G2,Away,G1,G2 ~ Ada,181,168,Bo,136,98', TWO],
    ['Player 1,Score 1,Player 2,Score 2 ~ Ada,181,Bo,136 ~ Ada,168,Bo,98', TWO],
    ['Rank,Name,G1,G2,Total,Avg ~ 1,Ada,181,168,349,174.5 ~ Week 2 ~ G1,G2,Name ~ 136,98,Bo', TWO],
  ],
  'games in one cell': [
    ['Name,Scores,Series ~ Ada,181-168-187,536 ~ Bo,136-98-155,389', THREE],
    ['Name,Games ~ Ada,181 168 ~ Bo,136 98', TWO],
    ['Name;Spiele;Summe ~ Ada;181/168/187;536 ~ Bo;136/98/155;389', THREE],
    ['Name,Games,Total ~ Ada,"181,168",349 ~ Bo,"136,198",334', 'Ada 181 168,Bo 136 198'],
    ['Name,Games ~ Ada,181;168;187 ~ Bo,136;98;155', THREE],
  ],
  lines: [
    [
      'Ada ~ 181 168 ~ Week 2 ~ 187 150 ~ Then the other one bowled ~ 136 98',
      'Ada 181 168 187 150,null 136 98',
    ],
    ['Ada 100 23 210 ~ Bo 136 12 155 ~ Cy 90 99 98', 'Ada 100 23 210,Bo 136 12 155,Cy 90 99 98'],
    ['Ada: 181, 168, 187 ~ Bo: 136, 98, 155', THREE],
    ['Ada,181,168,187,536 ~ Bo,136,98,234', 'Ada 181 168 187,Bo 136 98'],
    ['1. Ada - 180 ~ 2. Bo - 122', PLAYED],
    ['Ada = 180 pins ~ Bo = 122 pins ~ Total: 302', PLAYED],
    ['Tuesday league, week 3 ~ Lane 12 ~ Ada 181 168 (349) ~ Bo 136 98 (234)', TWO],
    ['Name   Avg  Game 1  Game 2 ~ Ada    170  181  168 ~ Bo     120  136  98', TWO],
    ['Ada ~ Game 1: 181 ~ Game 2: 168 ~ Series: 349 ~ Bo: ~ * Game 1 - 136 ~ * Game 2 - 98', TWO],
    ['Bowler: Ada ~ 181 168 ~ Bowler: Bo ~ 136 98', TWO],
    ['2026-01-09,Ada,181,168 ~ 2026-01-09,Bo,136,98', TWO],
    ['180 ~ 122', 'null 180 122'],
    ['Player 1 180 ~ Player 2 122', 'Player 1 180,Player 2 122'],
    ['Round 1: 180 ~ Round 2: 122 ~ High: 180 ~ Games played: 2', 'null 180 122'],
    [`**Ada** ~ 1. ${ADA} = 180 ~ **Bo** ~ 1. ${BO} (122)`, PLAYED],
    [`Ada, game 1: ${ADA} 180 ~ Bo (Game 2): ${BO}`, PLAYED],
    [`Ada: ${ADA} ~ Bo: 122 ~ Total: 302`, PLAYED],
    [`Ada ~ ${ROLLS[0].replaceAll(',', ' ')} ~ Bo ~ [${ROLLS[1]}]`, PLAYED],
    [`Ada,${SLOTS[0].replaceAll(',,', ',0,')} ~ Bo,${SLOTS[1].replaceAll(',,', ',0,')}`, PLAYED],
    [`Name,Rolls ~ Ada,${ROLLS[0]} ~ Bo,${ROLLS[1]}`, PLAYED],
    [`1/2/26,Ada,${ADA},180 ~ 1/2/26,Bo,${BO},122`, PLAYED],
  ],
  'a ball to a row': [
    [`Ada${' ~ X'.repeat(12)}`, 'Ada 300'],
    [eachBall((name, pins) => `${name} ${pins}`), PLAYED],
    [`Player,Pins ~ ${eachBall((name, pins) => `${name},${pins}`)}`, PLAYED],
    [
      `Player,Roll,Score ~ ${eachBall((name, pins, ball) => `${name},${ball + 1},${pins}`)}`,
      PLAYED,
    ],
    [`${eachBall((name, pins, ball) => (ball ? pins : `${name} ~ ${pins}`))} ~ done`, PLAYED],
    [
      `Player,Frame,Roll 1,Roll 2,Roll 3 ~ ${eachFrame('Ada', SLOTS[0])} ~ ${eachFrame('Bo', SLOTS[1])}`,
      PLAYED,
    ],
  ],
  frames: [
    [`Name,${TEN} ~ Ada,${RUNNING[0]} ~ Bo,${RUNNING[1]}`, PLAYED],
    [`Name,${TEN} ~ Ada,${POINTS[0]} ~ Bo,${POINTS[1]}`, PLAYED],
    [
      `Name,${TEN} ~ Ada,${frames(ADA)} ~ Score,${RUNNING[0]} ~ Bo,${frames(BO)} ~ Score,${RUNNING[1]}`,
      PLAYED,
    ],
    [
      `Name,${TEN},Total ~ Ada,${frames(ADA)}, ~ Ada,${RUNNING[0]},180 ~ Bo,${frames(BO)}, ~ Bo,${POINTS[1]},122`,
      PLAYED,
    ],
    [
      `Name,${TEN} ~ Ada,${numbered(10, (game) => 140 + game)}`,
      `Ada ${numbered(10, (game) => 140 + game).replaceAll(',', ' ')}`,
    ],
    [
      `Name,${numbered(9, (frame) => `${frame},`)},10,, ~ Ada,${SLOTS[0]} ~ ,${RUNNING[0].replaceAll(',', ',,')} ~ Bo,${SLOTS[1]}`,
      PLAYED,
    ],
    [
      `Name,${numbered(9, (frame) => `Frame ${frame},`)},Frame 10,, ~ ,${'1,2,'.repeat(10)}3 ~ Ada,${SLOTS[0]} ~ Bo,${SLOTS[1]}`,
      PLAYED,
    ],
    [
      `,${numbered(9, (frame) => `${frame},`)},10,, ~ Name,${'Ball 1,Ball 2,'.repeat(10)}Ball 3 ~ Ada,${SLOTS[0]} ~ Bo,${SLOTS[1]}`,
      PLAYED,
    ],
    [
      `Name,${numbered(9, (frame) => `F${frame},F${frame}`)},F10,F10,F10 ~ Ada,${SLOTS[0].replaceAll('10,,', ',X,')} ~ Bo,${SLOTS[1]}`,
      PLAYED,
    ],
    [`Name,${numbered(21, (roll) => `Roll ${roll}`)} ~ Ada,${ROLLS[0]} ~ Bo,${ROLLS[1]}`, PLAYED],
    [`Name,${numbered(21, (roll) => `R${roll}`)} ~ Ada,${SLOTS[0]} ~ Bo,${SLOTS[1]}`, PLAYED],
  ],
  doubts: [
    [
      `Player,Frame,Roll 1,Roll 2,Roll 3 ~ ${eachFrame('Ada', SLOTS[0]).replace('Ada,4,7,2 ~ ', '')} ~ ${eachFrame('Ada', SLOTS[1])}`,
      'Ada 122',
      ['5 unfinished'],
    ],
    [
      `Player,Frame,Roll 1,Roll 2,Roll 3 ~ ${eachFrame('Ada', SLOTS[0].replace('10,,', '10,3,'))}`,
      '',
      ['2 too-many-pins'],
    ],
    ['Ada: 181, Bo: 136', '', ['null unknown-layout']],
    ['Name,Games,Total Pins,Average ~ Ada,2,249,124.5 ~ Bo,2,234,117', '', ['null unknown-layout']],
    ['Name,Series ~ Ada,536 ~ Bo,389', '', ['null unknown-layout']],
    ['Name,Average,Handicap,High Score ~ Ada,170,45,220', '', ['null unknown-layout']],
    ['Name  Games  Avg ~ Ada  66  170 ~ Bo  60  120', '', ['null unknown-layout']],
    ['Foo,Bar,Baz ~ Ada,180,45 ~ Bo,122,170', '', ['null unknown-layout']],
    [
      `Name,Frame,Score ~ ${RUNNING[0]
        .split(',')
        .map((total, frame) => `Ada,${frame + 1},${total}`)
        .join(' ~ ')}`,
      '',
      ['null unknown-layout'],
    ],
    ['Name,G1,G2 ~ Ada,181,168 ~ Name,Games,Avg ~ Ada,2,174.5', 'Ada 181 168'],
    ['Name,G1,G2,Total ~ Ada,181,168,350 ~ Bo,136,98,234', TWO, ['2 series-mismatch']],
    [
      `Name,${TEN} ~ Ada,${frames(ADA)} ~ ,${RUNNING[0].replace('180', '170')}`,
      'Ada 180',
      ['3 total-mismatch'],
    ],
    [
      `Name,${TEN} ~ Ada,${POINTS[0]} ~ Bo,${POINTS[1].replace('20', '40')}`,
      'Ada 180',
      ['3 invalid-notation'],
    ],
    [`Ada: ${ADA} = 181`, 'Ada 180', ['1 total-mismatch']],
    [
      'Ada 181 168 ~ Bo 136 980 ~ Cy 1OO 99',
      'Ada 181 168,Bo 136,Cy 99',
      ['2 invalid-total', '3 invalid-total'],
    ],
    [
      eachBall((name, pins, ball) => `${name} ${name === 'Bo' && ball === 1 ? 5 : pins}`),
      'Ada 180',
      ['19 too-many-pins'],
    ],
    [`${eachBall((name, pins) => `${name} ${pins}`)} ~ Ada 7`, PLAYED, ['37 unfinished']],
  ],
};

describe.each(Object.entries(KINDS))('%s', (_, sheets) => {
  test.each(sheets)('%s', (sheet, games, problems = []) => {
    const result = read(sheet.split(' ~ '));
    expect({ ...result, games: result.games.sort() }).toEqual({
      games: gamesOf(games).sort(),
      problems,
    });
  });
});

test.each([
  [21, (game) => SLOTS[game]],
  [10, (game) => frames(MARKS[game])],
  [1, (game) => MARKS[game]],
])('gameColumns may name %i columns of balls, under any headings', (count, write) => {
  const header = `Who,${numbered(count, (column) => 'q'.repeat(column))}`;
  const gameColumns = Array.from({ length: count }, (_, index) => index + 2);
  expect(read([header, `Ada,${write(0)}`, `Bo,${write(1)}`], { gameColumns })).toEqual({
    games: gamesOf(PLAYED),
    problems: [],
  });
});
