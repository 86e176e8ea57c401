// The same two games in each layout, as lines of comma-separated text.
import { ballHeadings, BALLS, MARKS, ROLLS, SLOTS } from './examples.ts';

const NAMES = ['Šárka O’Neil', 'Bo'];
export const CLEAN = { games: [`${NAMES[0]} 180`, 'Bo 122'], problems: [] };
const rows = (write) => NAMES.map((name, game) => write(name, game));
export const frames = (game) => MARKS[game].replaceAll(' ', ',');
export const TEN = '1,2,3,4,5,6,7,8,9,10';

export const SHEETS = {
  'ball columns': [
    `Team Name,Bowler Name,${BALLS}`,
    ...rows((name, game) => `Owls,${name},${SLOTS[game]}`),
  ],
  'balls as marks': [
    `${ballHeadings((frame, ball) => `Frame ${frame} Roll ${ball}`)},Player,Score`,
    `X,-,X,0,X,,7,2,S8,/,F,9,X,,7,/,9,,X,X,8,${NAMES[0]},180`,
    `${SLOTS[1].replace(/\d+/g, '$&.0')},Bo,122.0`,
  ],
  'a bowler for each ball': [
    ['Bowler', '', 'Pins']
      .map((end) => ballHeadings((f, b) => `Frame${f}Ball${b}${end}`))
      .join(','),
    ...rows((name, game) => `${`${name},`.repeat(21)}${SLOTS[game]},1023`),
  ],
  'frame columns': [
    `Name,${TEN},Total`,
    ...rows((name, game) => `${name},${frames(game)},${[180, 122][game]}`),
  ],
  'a notation column': [
    'Date,Player,Wurf',
    ...rows((name, game) => `1/2/26,${name},${MARKS[game]}`),
  ],
  'notation lines': rows((name, game) => `${name}: ${MARKS[game]}`),
  'notation lines with commas': rows((name, game) => `${name}: ${frames(game)}`),
  'notation with no colon': rows((name, game) => `${name} ${MARKS[game]}`),
  'notation with no spaces': rows((name, game) => `${name},${MARKS[game].replaceAll(' ', '')}`),
  'flat rolls': rows((name, game) => `${name},${ROLLS[game]}`),
  'flat rolls after a colon': rows((name, game) => `${name}: ${ROLLS[game]}`),
  scores: ['First Name,Last Name,Opponent Score,Score', 'Šárka,O’Neil,1,180', 'Bo,,2,122'],
  series: [
    'Bowler,Game1,Game2,Game3,Total',
    `${NAMES[0]},180,-,NA,180`,
    'Bo,,,122,122',
    'Average,180,,122',
  ],
};
