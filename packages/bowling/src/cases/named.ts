import { FRAMES } from '../rules/lane.ts';
import { parseGame } from '../rules/notation.ts';
import type { Game } from '../rules/types.ts';

/** In the order in which a scorer needs the rules. Gutter frames stand in for the `...`. */
const GAMES = {
  'a gutter game scores 0': '...',
  'an open frame scores both of its balls': '34 ...',
  'all ten frames count': '36 45 54 63 72 81 9- -9 18 27',
  'ten pins across two frames are no spare': '-6 43 ...',
  'a spare and then a miss score 10': '6/ ...',
  'a spare adds the next ball, and only that one': '6/ 34 ...',
  'a miss is the bonus of a spare, like any other ball': '6/ -4 ...',
  'a miss and then ten is a spare, not a strike': '-/ 34 ...',
  'a miss and ten, and then a miss, are no strike': '-/ -4 ...',
  'each spare in a row adds its own next ball': '6/ 7/ 34 ...',
  'a strike ends its frame': 'X ...',
  'a strike adds the next two balls': 'X 34 ...',
  'a miss is one of the two balls that a strike adds': 'X -4 5- ...',
  'a strike and then a spare score 20 for the strike': 'X 6/ 34 ...',
  'a spare and then a strike score 20 for the spare': '6/ X 34 ...',
  'the first of two strikes adds a ball from two frames on': 'X X 34 ...',
  'the first of three strikes scores 30': 'X X X 34 ...',
  'an open tenth frame has no fill ball': '... 34',
  'a spare in the tenth has one fill ball, counted once': '... 6/3',
  'a miss and then ten in the tenth has one fill ball': '... -/3',
  'a strike as the fill ball earns no more balls': '... 6/X',
  'a strike in the tenth has two fill balls, counted once': '... X34',
  'a strike and a miss in the tenth still have a third ball': '... X-3',
  'a spare with the fill balls earns no bonus': '... X6/',
  'a miss and then ten with the fill balls count once': '... X-/',
  'two strikes in the tenth may be followed by any count': '... XX3',
  'three strikes in the tenth score 30': '... XXX',
  'a spare in the ninth adds only the first ball of the tenth': '... 6/ X34',
  'a strike in the ninth adds the first two balls of the tenth': '... X X34',
  'a strike in the ninth adds a miss in the tenth, not the ball after it': '... X X-3',
  'strikes in the eighth and ninth both reach into the tenth': '... X X 34',
  'a spare in every frame, with fives, scores 150': '5/ 5/ 5/ 5/ 5/ 5/ 5/ 5/ 5/ 5/5',
  'eleven strikes and a miss score 290': 'X X X X X X X X X XX-',
  'twelve strikes score 300': 'X X X X X X X X X XXX',

  'a game with no balls has no score, and a ball takes 0 to 10 pins': '',
  'a second ball takes only the pins that are left': '6',
  'a game of one frame has no score yet': '34',
  'a new frame has ten pins again, and a spare waits for its bonus': '6/',
  'a strike waits for both of its bonus balls': 'X 3',
  'the first of two strikes waits for a third ball': 'X X',
  'nine frames are not a whole game': '-- -- -- -- -- -- -- -- --',
  'the second ball of the tenth takes only the pins that are left': '... 6',
  'a spare in the tenth is unfinished without its fill ball': '... 6/',
  'a strike in the tenth is unfinished without its fill balls': '... X',
  'the second fill ball takes only the pins that the first left': '... X6',
  'a strike and a miss in the tenth are unfinished': '... X-',
  'two strikes in the tenth are unfinished, with ten pins standing': '... XX',
};

export function namedGames(): { name: string; game: Game }[] {
  return Object.entries(GAMES).map(([name, marks]) => {
    const gutters = new Array<string>(FRAMES + 1 - marks.split(' ').length).fill('--');
    return { name, game: parseGame(marks.replace('...', gutters.join(' '))) };
  });
}
