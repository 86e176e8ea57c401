import { expect, test } from 'vitest';
import { Rows } from '../../src/sheets/rows.ts';
import { MARKS } from './examples.ts';
import { questions } from './answers.ts';

const rowOf = (text) => new Rows([text.split(',')]).peek();

questions({
  isTextual: [
    (text) => rowOf(text).isTextual,
    'Name,Score|Name,1,2|2,Name,1|1,2,1,2|1,2,3,5,a|Name,X,7/|Name,1-1,1-2,2-1|Name,10/3,10/10,10/17',
    `Ada,1|Ada,2,3|Ada,0,1,2|1,2,4,a|1,2,3,6,a|Ada,181|Ada,a140|Ada,X,7/,9-|Ada,-8,9-,8-|Ada,${MARKS[0]}|Ada,99 168|Ada${',1,2'.repeat(10)}`,
  ],
});

test("a cell is trimmed text, without a spreadsheet's apostrophe", () =>
  expect(
    new Rows([[" '-5 ", "'t Hart", ' ', 7, null, {}], 'text'])
      .sample(() => false)
      .map((row) => row.cells),
  ).toEqual([['-5', "'t Hart", '', '7', '', ''], ['text']]));
