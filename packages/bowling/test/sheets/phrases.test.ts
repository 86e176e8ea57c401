import { couldBeName, isTitle, whyNoBowler } from '../../src/sheets/phrases.ts';
import { questions, table } from './answers.ts';

questions({
  isTitle: [
    isTitle,
    'Week 3|My scores|Tuesday league|Team 4|Lane 12|Elm Lanes League|Elm League 2026|Elm season 1901',
    'Ada|Bowler|Player 2|Elm League|Tom Friday|Lane Day|Max Score|Lane12|Elm 2026|Elm season 1900|Elm season 2100|Al Low Lee|12',
  ],
  couldBeName: [
    couldBeName,
    'Ada|ada lee|Ada van Lee|Ana Maria da Silva|Player 2|Ada Lee2|Max|山田',
    'Ada bowled|Al Bo Cy Di Ed|Week 3|Total|Ada?|Ada 2|2 Ada|Bowler|***|',
  ],
});

table('whyNoBowler', whyNoBowler, {
  'Vacant 2': 'absent',
  'Blind score': 'absent',
  'Absent bowler': 'absent',
  'Cy (absent)': 'absent',
  'Cy (Tom Bye)': undefined,
  'Cy (sub)': undefined,
  '(absent) Cy': undefined,
  'Team average': 'average',
  'Season avg': 'average',
  'Total points': 'points',
  'Team pts': 'points',
  'Game points': 'points',
  'Games played': 'summary',
  'High series': 'summary',
  'Grand total': 'subtotal',
  'Week total': 'subtotal',
  'Running total': 'subtotal',
  'Total with handicap': 'subtotal',
  'Scratch score': 'subtotal',
  'Team pins': 'subtotal',
  Teamtotal: 'subtotal',
  'Team Hdcp': 'handicap',
  合計: 'subtotal',
  '合 計': 'subtotal',
  合計太郎: undefined,
  'Blind Team': undefined,
  'Total Strikes': undefined,
  'Max Total': undefined,
  Score: undefined,
});
