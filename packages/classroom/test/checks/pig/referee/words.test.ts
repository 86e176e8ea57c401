import { expect, test } from 'vitest';
import { numberAt } from '../../../../src/checks/pig/referee/die.ts';
import { rivalsOf, wordsFor } from '../../../../src/checks/pig/referee/words.ts';

test.each([
  [['Again? (oui/non)'], 'oui', 'non'],
  [['¿Otra vez? (sí/no)'], 'sí', 'no'],
  [['(R)oll or (H)old?'], 'R', 'H'],
  [["Type 'go' or 'stay':"], 'go', 'stay'],
  [['3) Roll', '4) Hold', 'Choice:'], '3', '4'],
  [['Enter k to keep rolling, b to bank'], 'k', 'b'],
])('%j offers %s first, and then %s', (lines, roll, hold) => {
  const words = wordsFor(lines);
  expect([words[0], rivalsOf(roll, words)[0]]).toEqual([roll, hold]);
});

test.each([
  ['Press ENTER to go on', ''],
  ['What is your name?', 'Ada'],
  ['What score do you want to play to?', '100'],
])('%j is first answered %j', (prompt, word) => {
  expect(wordsFor([prompt])[0]).toBe(word);
});

test.each([32767, 2 ** 31 - 1])('a draw below %i gives one face, scaled or by modulo', (bound) => {
  for (const face of [1, 2, 3, 4, 5, 6]) {
    const number = numberAt((face - 0.5) / 6, bound);
    expect([(number % 6) + 1, Math.floor((number / bound) * 6) + 1]).toEqual([face, face]);
  }
});
