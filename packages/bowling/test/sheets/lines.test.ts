import { cellsOfLine, holdsGame, isCaption, lineOf, totalsOf } from '../../src/sheets/lines.ts';
import { MARKS } from './examples.ts';
import { questions, table } from './answers.ts';

const line = (text) => lineOf(text.split(','));
const SOLID = MARKS[0].replaceAll(' ', '');

questions({
  isCaption: [
    (text) => isCaption(line(text)),
    'Lane: 12|Lane: 59|Elm League 2026|2026|It all went so wrong in the end at 7',
    'Lane: 60|Lane: 12 14|Lois Lane 45|Lane Day 21|Ada 2026|1900|2100|It all went so wrong in the end at 70|it went so very wrong 7',
  ],
  holdsGame: [
    (text) => holdsGame(line(text)),
    `${MARKS[0]}|Ada: X 7/|Ada: 81 72 63`,
    'Week: X|Ada: 81 72|Ada: 181 72 63 54|Ada: Xi',
  ],
});

table('a line', (text) => Object.values(line(text)).join(' / '), {
  '- Ada 181': 'Ada / 181',
  '12. Ada 181': 'Ada / 181',
  '3 Ada 181': 'Ada / 181',
  '## **Ada**': 'Ada / ',
  '* 181': ' / 181',
  '1) X 7/ 9-': ' / X 7/ 9-',
  '81 XX 7/ 9-': ' / 81 XX 7/ 9-',
  'Ada (Game 2): 181': 'Ada / 181',
  'Ada week 3 181': 'Ada / 181',
  'Tom Week 45 181': 'Tom Week / 45 181',
  'Week 45 181': ' / 181',
  'Player 2 181': 'Player 2 / 181',
  'Tom Player 2 181': 'Tom Player / 2 181',
  'Score: 181': ' / 181',
  'Bowler: Ada': 'Ada / ',
  'Bowler: 181': 'Bowler / 181',
  'Coach: Ada': 'Coach / Ada',
  'Ada = [181 168]': 'Ada / 181 168',
  'Ada X': 'Ada / X',
  'Ada F 181 168': 'Ada F / 181 168',
  'Ada: 181 Bo: 136': ' / ',
  ',,7,Ada,Lee,181,,168,,': 'Ada Lee / 181,,168',
  'Ada 150,160': 'Ada / 150,160',
  'Ada 15,160': 'Ada 15 / 160',
  'Lee,Ada:,181': 'Lee, Ada / 181',
  '1/2/26,Ada,7:30,181,paid,www.example.org': 'Ada / 181',
  'Ada,181,lane 12': 'Ada / 181,lane 12',
  'Ada,absent': 'Ada / absent',
  '181,paid': ' / 181',
});

table('the totals on a line', (text) => totalsOf(line(text)).join(), {
  'Ada 181-168/99': '181,168,99',
  'Ada 99-168': '99,168',
  'Ada: 181 + 168 = 349 pins': '181,168,349',
  'Ada: 181 1OO #REF!': '181,1OO,#REF!',
  'Ada: 181 - - NA': '181,-,-,NA',
  'Ada: 181 well': '181,well',
  'Ada: 181 well done': '',
  'Ada: - -': '',
});

table('a line of a game', (text) => cellsOfLine([text], { holds: 'game' }).join('|'), {
  [`Ada: ${MARKS[0]} -> 180`]: `Ada|${MARKS[0]}|180`,
  [`Ada: ${MARKS[0]} (180)`]: `Ada|${MARKS[0]}|180`,
  [`Ada: ${SOLID} 300`]: `Ada|${SOLID}|300`,
  'Ada: X 7/ 9- => 45': 'Ada|X 7/ 9-|45',
  'Ada: X X X X X X X X X 191': 'Ada|X X X X X X X X X 191',
  'Ada: 11': 'Ada||11',
  'Ada: 10': 'Ada|10',
  'Lane: 12': '',
  'Ada: well done': '',
  '181': '',
});

table(
  'a line of three totals',
  (text) => cellsOfLine([text], { holds: 'totals', count: 3 }).join('|'),
  {
    'Ada 181': 'Ada|||181',
    'Ada 181 168 187': 'Ada|181|168|187',
    'Ada 181 168 187 150': 'Ada|181 168|187|150',
    'Ada: X 7/ 9-': 'Ada|X 7/ 9-',
  },
);
