// The ways to write a league down. Each gives rows as `{ role, cells }`.
import { sum } from '../../plain.ts';
import { hasSmallColumn, hasSummary, marksOf, padded, rollsOf, slotsOf } from './games.ts';
import { hasWord, KNOWN_WORD_NAMES } from './people.ts';

export const HEADINGS = [
  { name: 'Bowler', game: 'Game #', score: 'Score', sum: 'Series', frame: 'Frame #' },
  { name: 'player_name', game: 'g#', score: 'score', sum: 'total', frame: 'F#' },
  { name: 'Spieler', game: '#. Spiel', score: 'Ergebnis', sum: 'Gesamt', frame: '#' },
];

export const header = (...cells) => ({ role: 'header', cells });
export const row = (...cells) => ({ role: 'games', cells });
const footer = (...cells) => ({ role: 'footer', cells });

export const numbered = (pattern, length) =>
  Array.from({ length }, (_, index) => pattern.replace('#', index + 1));
export const totalsOf = ({ games }) => games.map(({ total }) => total);
export const seriesRow = (bowler) => row(bowler.name, ...totalsOf(bowler));
export const seriesHeader = ({ bowlers, words }) =>
  header(words.name, ...numbered(words.game, bowlers[0].games.length));

const eachGame = ({ bowlers }, write) =>
  bowlers.flatMap(({ name, games }) => games.flatMap((game, at) => write(name, game, at + 1)));
const eachLine = (write) => (league) => eachGame(league, (name, game) => row(write(name, game)));
const halves = (items) => {
  const middle = Math.ceil(items.length / 2);
  return [items.slice(0, middle), items.slice(middle)];
};

const BALL_HEADINGS = numbered('f#', 10).flatMap((frame) =>
  numbered(`${frame}_t#`, frame === 'f10' ? 3 : 2),
);

function blocks(league) {
  const { bowlers, team, isVaried } = league;
  return halves(bowlers).flatMap((block, index) => {
    const sums = block[0].games.map((_, at) => sum(block.map(({ games }) => games[at].total)));
    return [
      ...(index === 0 || isVaried ? [seriesHeader(league)] : []),
      ...block.map(seriesRow),
      footer(index === 0 ? team : 'Team total', ...sums),
      ...(index === 1 ? [footer('Pts won', ...sums.map((pins) => pins % 3))] : []),
    ];
  });
}

function panels(league) {
  const { cells } = seriesHeader(league);
  const gap = league.isVaried ? [''] : [];
  const [left, right] = halves(league.bowlers.map((bowler) => seriesRow(bowler).cells));
  return [
    header(...cells, ...gap, ...cells),
    ...left.map((own, at) => row(...own, ...gap, ...padded(right[at] ?? [], cells.length))),
  ];
}

/** The bowlers take turns, a frame each. */
const eachTurn = ({ bowlers }, write) =>
  bowlers[0].games.flatMap(({ frames }, game) =>
    frames.flatMap((_, frame) =>
      bowlers.flatMap(({ name, games }) => write(name, frame + 1, games[game].frames[frame])),
    ),
  );

/** With no colon after it, a last word such as `F` or `G` is a mark. */
const endsInNoMark = ({ bowlers }) => bowlers.every(({ name }) => !/ [FGSX]$/.test(name));

/** `Max` is a bowler only if some game of theirs is not the others' highest, and likewise `Min`. */
function hasOnlyBowlerColumns({ bowlers }) {
  const grid = bowlers[0].games.map((_, game) => bowlers.map(({ games }) => games[game].total));
  const isExtreme = (extreme, at) =>
    grid.every((totals) => totals[at] === extreme(...totals.filter(Boolean)) || !totals[at]);
  return (
    !hasSummary(grid) &&
    !hasSmallColumn(grid) &&
    !bowlers.some(
      ({ name }, at) =>
        (name.startsWith('Max') && isExtreme(Math.max, at)) ||
        (name === 'Min' && isExtreme(Math.min, at)),
    )
  );
}

// With no header, small numbers could be balls, ranks or lanes.
const BARE_TOTALS = { least: 21 };
const BALLS = { hasBalls: true, games: [1, 2] };
/** A header over one column of names, and rows that each stand alone. */
const LIST = { isHeaded: true, isList: true };

/**
 * - `games` and `bowlers` are the fewest and the most; `least` is the lowest total.
 * - `admits` leaves out leagues that would be ambiguous if written so.
 * - `carries` says that a name may be given once; `spans`, that a game takes several rows.
 * - `isText` says that a row is one cell; `isFixed`, that the order of columns has a meaning.
 */
const WRITERS = {
  'lines of marks': {
    ...BALLS,
    isText: true,
    write: eachLine((name, game) => `${name}: ${marksOf(game).join(' ')}`),
  },
  'lines of marks with no colon': {
    ...BALLS,
    isText: true,
    admits: endsInNoMark,
    write: eachLine((name, game) => `${name} ${marksOf(game).join(' ')}`),
  },
  'nameless lines of marks': {
    ...BALLS,
    isText: true,
    isNameless: true,
    write: eachLine((_, game) => marksOf(game).join(' ')),
  },
  'lines of balls': {
    ...BALLS,
    write: (league) => eachGame(league, (name, game) => row(name, ...rollsOf(game))),
  },
  'nameless lines of balls': {
    ...BALLS,
    isNameless: true,
    write: (league) => eachGame(league, (_, game) => row(...rollsOf(game))),
  },
  'a name above its balls': {
    ...BALLS,
    isText: true,
    isFixed: true,
    // Alone on a line, `Tom League`, `Ada Scores` and `Team Lee` are as good titles as names.
    admits: ({ bowlers }) =>
      bowlers.every(
        ({ name }) =>
          !hasWord(name, 'title', 'score', 'game', 'gameCount') && !/^(Team|Lane Day)/.test(name),
      ),
    write: ({ bowlers }) =>
      bowlers.flatMap(({ name, games }) => [
        { role: 'name', cells: [name] },
        ...games.map((game) => row(rollsOf(game).join(' '))),
      ]),
  },
  'lines of totals': {
    ...BARE_TOTALS,
    isText: true,
    write: ({ bowlers, isVaried }) =>
      bowlers.map((bowler) =>
        row(`${bowler.name}${isVaried ? ':' : ''} ${totalsOf(bowler).join(' ')}`),
      ),
  },
  'columns of totals with no header': {
    ...BARE_TOTALS,
    write: ({ bowlers }) => bowlers.map(seriesRow),
  },
  'columns of totals': {
    ...LIST,
    games: [2, 4],
    write: (league) => [seriesHeader(league), ...league.bowlers.map(seriesRow)],
  },
  'columns of totals and their series': {
    ...LIST,
    games: [2, 4],
    write: (league) => [
      header(...seriesHeader(league).cells, league.words.sum),
      ...league.bowlers.map((bowler) => row(...seriesRow(bowler).cells, sum(totalsOf(bowler)))),
    ],
  },
  'a game to a row': {
    ...LIST,
    carries: true,
    write: (league) => [
      header(league.words.name, league.words.score),
      ...eachGame(league, (name, { total }) => row(name, total)),
    ],
  },
  'a column of marks': {
    ...BALLS,
    ...LIST,
    carries: true,
    write: (league) => [
      header(league.words.name, 'Marks'),
      ...eachGame(league, (name, game) => row(name, marksOf(game).join(' '))),
    ],
  },
  'ball columns': {
    ...BALLS,
    ...LIST,
    carries: true,
    write: (league) => [
      header(league.words.name, ...BALL_HEADINGS),
      ...eachGame(league, (name, game) => row(name, ...slotsOf(game))),
    ],
  },
  'frame columns': {
    ...BALLS,
    ...LIST,
    carries: true,
    write: (league) => [
      header(league.words.name, ...numbered(league.words.frame, 10), league.words.sum),
      ...eachGame(league, (name, game) => row(name, ...marksOf(game), game.total)),
    ],
  },
  'a ball to a row': {
    ...BALLS,
    bowlers: [2, 3],
    isHeaded: true,
    spans: true,
    carries: true,
    write: (league) => [
      header(league.words.name, 'Frame', 'Pins'),
      ...eachTurn(league, (name, frame, balls) => balls.map((pins) => row(name, frame, pins))),
    ],
  },
  'a frame to a row': {
    ...BALLS,
    bowlers: [2, 4],
    isHeaded: true,
    spans: true,
    write: (league) => [
      header(league.words.name, 'Frame', ...numbered('Roll #', 3)),
      ...eachTurn(league, (name, frame, balls) => row(name, frame, ...padded(balls, 3))),
    ],
  },
  'bowlers beside a Game column': {
    games: [2, 4],
    isHeaded: true,
    admits: hasOnlyBowlerColumns,
    write: ({ bowlers }) => [
      header('Game', ...bowlers.map(({ name }) => name)),
      ...bowlers[0].games.map((_, at) =>
        row(at + 1, ...bowlers.map(({ games }) => games[at].total)),
      ),
    ],
  },
  'blocks with footers': {
    games: [2, 4],
    bowlers: [4, 6],
    least: 1,
    isHeaded: true,
    isSplit: true,
    // Below a footer, a name made of known words is a label.
    admits: ({ bowlers }) =>
      halves(bowlers)[1].every(({ name }) => !KNOWN_WORD_NAMES.includes(name)),
    write: blocks,
  },
  'panels side by side': {
    games: [2, 3],
    bowlers: [4, 6],
    isHeaded: true,
    isSplit: true,
    isFixed: true,
    admits: ({ bowlers }) => halves(bowlers.map(totalsOf)).every((grid) => !hasSummary(grid)),
    write: panels,
  },
};

export const LAYOUTS = Object.entries(WRITERS).map(([name, layout]) => ({
  name,
  games: [1, 4],
  bowlers: [2, 5],
  least: 0,
  admits: () => true,
  ...layout,
}));

export const layoutsNamed = (...names) => LAYOUTS.filter(({ name }) => names.includes(name));
