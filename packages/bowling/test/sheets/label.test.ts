import { labelOf } from '../../src/sheets/label.ts';
import { table } from './answers.ts';

table(
  'a label',
  (text) =>
    `${labelOf(text).template}; ${labelOf(text).counts}; ${[...labelOf(text).meanings]}; ${labelOf(text).unknownWords}`,
  {
    Frame1Ball2: 'frame # ball #; 1,2; frame,ball; 0',
    '2nd Game': '# game; 2; game; 0',
    'Game II': 'game #; 2; game; 0',
    'Game B': 'game #; 2; game; 0',
    'B Game': 'b game; ; game; 1',
    'Game E': 'game e; ; game; 1',
    第三局: '第 # 局; 3; game; 0',
    "Bowler's Name": 'bowler name; ; bowler,name; 0',
    'Game(s)': 'game; ; game; 0',
    ÉQUIPE: 'equipe; ; team; 0',
    gamescore: 'gamescore; ; game,score; 0',
    pinsum: 'pinsum; ; ; 1',
    [`Game ${'x'.repeat(200)}`]: 'prose; ; ; 1',
  },
);
