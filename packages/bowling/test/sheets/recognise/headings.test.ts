import { labelOf } from '../../../src/sheets/label.ts';
import { countsGames, rankAsTotal } from '../../../src/sheets/recognise/headings.ts';
import { columnsOf } from '../../../src/sheets/recognise/columns.ts';
import { table } from '../answers.ts';

table("a heading's rank as a game's total", (text) => rankAsTotal(labelOf(text)), {
  Scratch: 0,
  Score: 1,
  'Total Score': 2,
  'Frame 10 Score': 2.5,
  Total: 3,
  Pins: 4,
  Game: 4,
  Points: 5,
  'Elm Score': 11,
  'Singles Score': 1,
  'Elm Points': Infinity,
  'Score 1': Infinity,
  'Frame 9 Score': Infinity,
  'Frame 10': Infinity,
  'Team Score': Infinity,
  Elm: Infinity,
});

table(
  'a column that counts games',
  (text) => countsGames(columnsOf([text.split(',')[0]], [text.split(',').slice(1)], 1)[0]),
  {
    'Game,1': true,
    'Spiel Nr,1': true,
    ',Game 1': true,
    'Game,181': false,
    'Game 1,1': false,
    'Elm Game,1': false,
    'Notes,Game 1': false,
    ',Game': false,
  },
);
