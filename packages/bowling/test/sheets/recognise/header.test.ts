import { covers, headingsOf, kindsIn } from '../../../src/sheets/recognise/header.ts';
import { Rows } from '../../../src/sheets/rows.ts';
import { table } from '../answers.ts';

const rowOf = (text) => new Rows([text.split(',')]).peek();

table('the kinds of column in a row', (text) => kindsIn(text.split(',')), {
  'Ada,Bo': 0,
  'Name,Foo': 1,
  'Name,Score,Total,Avg,Games,Frame': 6,
  'Player Score': 1,
  'M1,M2,Foo': 2,
  'Name,1,2': 2,
  'Points,1,2': 0,
  'Player 3,1,2': 1,
  '1,2,3,4,5,6,7,8,9': 2,
  '1,2,3,4,5,6,7,8': 0,
  '1,1,2,2,3,4,5,6,7,8,9': 0,
});

table(
  'a header over five columns of values',
  (text) => covers(text.split(','), [rowOf('Ada,90,91,92,93,94')]),
  {
    ',a1,a2,a3': true,
    'Name,a1,a2': false,
    'Name,abs,-,abs,a1,a2': false,
  },
);

table(
  'a header of two rows',
  (text) => headingsOf(...text.split(' under ').map((row) => row.split(','))).join(),
  {
    'Name,Pins,Pins under ,Game 1,Game 2': 'Name,Game 1 Pins,Game 2 Pins',
    ',1,2,1,2 under Name,1,,2,,Total': 'Name,1 1,1 2,2 1,2 2,Total',
    ',G1,G1 under Owls,Elm game,Opponent': ',G1,Opponent G1',
    'G1,G2 under Week 1,Week 2': 'G1,G2',
    'G1,G1 under Week 1': 'G1,G1',
  },
);
