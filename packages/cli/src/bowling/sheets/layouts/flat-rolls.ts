// No header; a name, then one roll to a cell: Ada,10,7,3,9,0,…
import { newGame, parseMove, play, type Game, type Scoring } from '@lab/bowling';
import { Mistake } from '../../../terminal/failure.ts';
import { isFooter, tryGame, withoutDecimals, type BareLayout, type Cells } from '../layout.ts';
import { isMarks, looksLikeGame } from '../looks.ts';
import { tidyName } from '../names.ts';

function readRolls(rolls: Cells, scoring: Scoring): Game {
  return rolls.reduce((game, roll, index) => {
    if (roll === '') throw new Mistake(`Roll ${index + 1} is blank.`, 'invalid-notation');
    if (/^0\d+$/.test(roll)) {
      throw new Mistake(
        `Roll ${index + 1} is "${roll}". Is a separator missing?`,
        'invalid-notation',
      );
    }
    return play(game, parseMove(game, roll));
  }, newGame({ scoring }));
}

export const flatRolls: BareLayout = ({ scoring }) => {
  let pastTitle = false;
  return (cells) => {
    // In `Ada: 0,10,…` the first roll is not part of the name.
    const start = cells[0].split(/:\s*(?=\S{1,2}$)/);
    const filled = [...start, ...cells.slice(1, cells.findLastIndex(Boolean) + 1)].map(
      withoutDecimals,
    );
    const [name, ...rolls] = /^\d\d?$/.test(filled[0]) ? ['', ...filled] : filled;
    const isHeader = rolls.length > 10 && rolls.every((roll, index) => roll === String(index + 1));
    const hasRolls = pastTitle
      ? rolls.some(isMarks) || looksLikeGame(name, 4)
      : looksLikeGame(rolls.join(' '), 3);
    if (isHeader || isFooter(name) || !hasRolls) return [];
    pastTitle = true;
    return [tryGame(tidyName(name), () => readRolls(rolls, scoring))];
  };
};
