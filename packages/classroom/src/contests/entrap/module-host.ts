// The child process in which an Entrap module runs.
import {
  formatMove,
  newGame,
  NUMOFPLAYERS,
  parseBoard,
  type Move,
  type Movement,
} from '@lab/entrap';
import { BadAnswer, env, serveModule } from '../module-host.ts';

const movement = env.LAB_MOVEMENT as Movement;

void serveModule((line, choose) => {
  const board = parseBoard(line.replace(/.{10}/g, '$&\n'));
  const turnCtr = board.grid.filter(Boolean).length - NUMOFPLAYERS;
  const answer = choose(newGame({ ...board, movement, turnCtr, computerFirst: turnCtr % 2 === 1 }));
  try {
    const { row, col, cheat } = answer as Move;
    return formatMove({ row, col, cheat });
  } catch {
    throw new BadAnswer(answer, 'a move like { row: 3, col: 4 }');
  }
});
