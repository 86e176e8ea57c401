// The bowlers that a program is tried on, topic by topic.
import { parseGame, score, type Game } from '@lab/bowling';
import { finishedGames, gamesAbout, type Topic } from '@lab/bowling/arbitraries';
import * as fc from 'fast-check';
import type { Bowler } from '../transcript.ts';

export type Lineup = readonly Bowler[];

/** In no alphabetical order, and some easily taken for `done`. None is a word of a prompt. */
// prettier-ignore
const NAMES = [
  'John', 'Cheryl', 'Zoe', 'Ada', 'Omar', 'Priya', 'Don', 'Li', 'Tomas', 'Grace', 'Kofi', 'Mei',
  'bob', 'Donna', 'doner', 'McCoy',
];

// prettier-ignore
const TENTHS = [
  '34', '5/-', '5/3', '5/X', '-/-', '-/3', '-/X', 'X--', 'X3-', 'X-3', 'X34', 'X3/', 'X-/', 'XX-', 'XX3', 'XXX',
];

/**
 * Gutter frames stand in for the `...`. The handout stores a strike as 10 and 0, so a 10 and a 0
 * are also tried wherever else they can meet: across two frames, and within the tenth.
 */
const HARD_GAMES: Readonly<Record<Topic, readonly string[]>> = {
  'open-frames': ['...', '34 ...', '... 34', '-6 4- ...', '36 45 54 63 72 81 9- -9 18 27'],
  spares: ['5/ 3- ...', '5/ -4 ...', '-/ 34 ...', '-/ -4 ...', '... 6/ 34'],
  strikes: ['X 34 ...', 'X -4 ...', '... X 34', '... X 34 25'],
  streaks: [
    'X X 34 ...',
    'X 6/ 34 ...',
    '6/ X 34 ...',
    '6/ 7/ 34 ...',
    'X -/ 34 ...',
    'X X -4 ...',
    '-/ -/ 34 ...',
    'X X X 34 ...',
    '... X X 34',
  ],
  'tenth-frame': [
    ...TENTHS.map((tenth) => `... ${tenth}`),
    // What is read past the end of an array may be the first frame, so that is not 0.
    '34 ... XXX',
  ],
  'last-frames': [
    ...[
      'X X34',
      'X X-3',
      '-/ -/3',
      'X 5/3',
      'X 5/X',
      'X X5/',
      'X -/3',
      'X XX3',
      '6/ X34',
      '6/ 5/3',
      'X X X34',
      'X X 5/3',
      'X 6/ XXX',
      '6/ X XXX',
    ].map((end) => `... ${end}`),
    'X X X X X X X X X XXX',
  ],
};

function gameOf(marks: string): Game {
  const gutters = new Array<string>(11 - marks.split(' ').length).fill('--');
  return parseGame(marks.replace('...', gutters.join(' ')));
}

function lineupOf(games: readonly Game[]): Lineup {
  return games.map((game, index) => ({ name: NAMES[index], game }));
}

export function alone(topic: Topic): { hardCases: Lineup[]; cases: fc.Arbitrary<Lineup> } {
  return {
    hardCases: HARD_GAMES[topic].map((marks) => lineupOf([gameOf(marks)])),
    cases: gamesAbout(topic).map((game) => lineupOf([game])),
  };
}

/** A lineup for each list of digits, in which each bowler knocks down that many pins in all. */
function scoring(...lists: string[]): Lineup[] {
  return lists.map((digits) => lineupOf(Array.from(digits, (pins) => gameOf(`${pins}0 ...`))));
}

function hasTie(lineup: Lineup): boolean {
  return new Set(lineup.map(({ game }) => score(game))).size < lineup.length;
}

/** Who plays comes first, so that whole bowlers are dropped before any frame is simplified. */
function some<T>(items: fc.Arbitrary<T>, fewest: number, most: number): fc.Arbitrary<T[]> {
  // With `minLength` in place of the filter, fast-check would never drop the last of them.
  const playing = fc.subarray([...new Array(most).keys()]).filter(({ length }) => length >= fewest);
  const all = fc.array(items, { minLength: most, maxLength: most });
  return fc.tuple(playing, all).map(([indexes, each]) => indexes.map((index) => each[index]));
}

export function players(): { hardCases: Lineup[]; cases: fc.Arbitrary<Lineup> } {
  return {
    hardCases: scoring('7', '0', '57', '75', '50', '579', '957', '795', '68597'),
    cases: some(gamesAbout('open-frames'), 2, 6)
      .map(lineupOf)
      .filter((lineup) => !hasTie(lineup)),
  };
}

export function ties(): { hardCases: Lineup[]; cases: fc.Arbitrary<Lineup> } {
  const few = fc.array(gamesAbout('open-frames'), { minLength: 3, maxLength: 3 });
  return {
    hardCases: scoring('55', '577', '755', '00'),
    cases: fc
      .tuple(some(fc.nat(2), 2, 6), few)
      .map(([picks, games]) => lineupOf(picks.map((pick) => games[pick])))
      .filter(hasTie),
  };
}

export function wholeGames(): { hardCases: Lineup[]; cases: fc.Arbitrary<Lineup> } {
  const entrant = fc.record({
    game: finishedGames(),
    name: fc.nat(NAMES.length - 1).map((index) => NAMES[index]),
  });
  const [perfect, nines] = ['X X X X X X X X X XXX', '9- 9- 9- 9- 9- 9- 9- 9- 9- 9-'].map(gameOf);
  return {
    hardCases: [
      // A search for the worst may start at 300, and a bowler's balls may be left for the next.
      lineupOf([perfect]),
      lineupOf(['... 5/3', '...'].map(gameOf)),
      lineupOf(['34 34 ...', 'X X 34 ...'].map(gameOf)),
      lineupOf([
        nines,
        perfect,
        ...[
          '1- ...',
          '2- ...',
          '3- ...',
          '4- ...',
          '5- ...',
          '6- ...',
          '7- ...',
          '8- ...',
          '9- ...',
          '...',
        ].map(gameOf),
      ]),
    ],
    cases: fc.oneof(some(entrant, 1, 4), some(entrant, 1, 12)),
  };
}
