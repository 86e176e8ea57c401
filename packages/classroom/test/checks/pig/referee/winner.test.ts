import { expect, test } from 'vitest';
import { claimOf, clausesOf } from '../../../../src/checks/pig/referee/winner.ts';

test.each([
  ['Congratulations Ada, you won!', 'human'],
  ['You lose.', 'computer'],
  ['You did not win', 'computer'],
  ['You have been defeated by the computer', 'computer'],
  ['The computer player wins', 'computer'],
  ['The winner is the CPU', 'computer'],
  ['Watson beat you to #.', undefined],
  ['Can you beat the computer?', undefined],
  ['Player 2 wins', undefined],
])('%j names as the winner: %s', (clause, side) => {
  expect(claimOf(clause, () => undefined)).toBe(side);
});

test.each([
  ['Computer, you won!', 'computer'],
  ['You win, computer!', 'computer'],
  ['Sorry computer, you lose.', 'human'],
  ['Computer busted, you win!', 'human'],
  ['I give up, you win!', 'human'],
])('the line %j names as the winner: %s', (line, side) => {
  const claims = clausesOf(line).flatMap((clause) => claimOf(clause, () => undefined) ?? []);
  expect(claims).toEqual([side]);
});
