// The bowlers that a program is tried on, topic by topic. They are the same for every seed.
import { newGame, parseGame, type Game } from '@lab/bowling';
import { finishedGames, gamesAbout, type Topic } from '@lab/bowling/arbitraries';
import { cases } from '@lab/bowling/cases';
import * as fc from 'fast-check';
import type { Bowler } from '../../handout/index.ts';
import { stepsByTopic } from './steps.ts';

export type Lineup = readonly Bowler[];

const RULES: readonly Topic[] = [
  'open-frames',
  'spares',
  'strikes',
  'streaks',
  'tenth-frame',
  'last-frames',
];
const MOST_PLAYERS = 12;
/** A fault may need two steps in one game, so each topic has a lineup of freely mixed games too. */
const MIXED = { seed: 1, numRuns: MOST_PLAYERS };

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

export function lineupOf(games: readonly Game[], names: readonly string[] = NAMES): Lineup {
  return games.map((game, index) => ({ name: names[index], game }));
}

export function lineupsOf(games: readonly Game[], size: number): Lineup[] {
  return Array.from({ length: Math.ceil(games.length / size) }, (_, index) =>
    lineupOf(games.slice(index * size, (index + 1) * size)),
  );
}

/** Each bowler knocks down that many pins with the first ball, and no more: no rule is needed. */
export function scoring(digits: string): Lineup {
  return lineupOf(Array.from(digits, (pins) => gameOf(`${pins}- ...`)));
}

export const PLAYERS = [
  ...['7', '0', '57', '75', '50', '579', '957', '795', '597', '759', '975', '68597', '456123'].map(
    scoring,
  ),
  // Compared as text, 9 is more than 18.
  lineupOf(['9- ...', '9- 9- ...', '5- 5- ...'].map(gameOf)),
  // A search for the worst may start too low.
  lineupOf(['9- 9- 9- 9- 9- 9- 9- 9- 9- 9-', '8- 8- 8- 8- 8- 8- 8- 8- 8- 8-'].map(gameOf)),
];

export const TIES = ['55', '577', '755', '775', '557', '757', '575', '555', '00', '657576'].map(
  scoring,
);

function wholeGames(complete: readonly Game[]): Lineup[] {
  const [perfect, nines] = ['X X X X X X X X X XXX', '9- 9- 9- 9- 9- 9- 9- 9- 9- 9-'].map(gameOf);
  const mixed = fc.sample(finishedGames(), MIXED);
  return [
    // A search for the worst may start at 300, and a bowler's balls may be left for the next.
    lineupOf([perfect]),
    lineupOf(['... 5/3', '...'].map(gameOf)),
    lineupOf(['34 34 ...', 'X X 34 ...'].map(gameOf)),
    lineupOf([nines, perfect, gameOf('...')]),
    lineupOf(mixed.slice(0, 4), ['Ada', 'Li', 'Ada', 'Li']),
    lineupOf(mixed, NAMES.toReversed()),
    ...lineupsOf(complete, MOST_PLAYERS),
  ];
}

/** The topics that take their games from the library's complete cases, and their lineups. */
export function completeLineups(): { byRule: [Topic, Lineup[]][]; whole: Lineup[] } {
  const complete = cases()
    .filter(({ expected }) => expected.score !== null)
    .map(({ moves }) => newGame({ rolls: moves }));
  const stepsOf = stepsByTopic(complete);
  const byRule = RULES.map((topic): [Topic, Lineup[]] => {
    const [simplest, ...hard] = HARD_GAMES[topic].map(gameOf);
    const others = [...hard, ...stepsOf(topic), ...fc.sample(gamesAbout(topic), MIXED)];
    return [topic, [lineupOf([simplest]), ...lineupsOf(others, MOST_PLAYERS)]];
  });
  // A run is remembered, so it costs nothing to look at the rules' own results too.
  return { byRule, whole: [...wholeGames(complete), ...byRule.flatMap(([, lineups]) => lineups)] };
}
