import { seasons } from '@lab/bowling/arbitraries';
import { readLeague, season, weeklySheet } from '@lab/bowling/league';
import * as fc from 'fast-check';
import { describe, expect } from 'vitest';
import { law } from '../sheets/law.ts';
import { plainStandings } from './plain.ts';

const byName = (list) => Object.fromEntries(list.map((item) => [item.name, item]));
const sidesOf = ({ weeks }) =>
  weeks.flatMap(({ week, sides }) => sides.map((side) => ({ week, ...side })));

law(
  'a generated season has no problems, and agrees with a plain scoring',
  seasons(),
  ({ series, rules }) => {
    const { teams, problems, notices } = season(series, rules);
    const table = teams.map(({ name, won, lost, pinfall, total }) => [
      name,
      { won, lost, pinfall, total },
    ]);
    expect([Object.fromEntries(table), problems, notices]).toEqual([
      plainStandings(series, rules),
      [],
      [],
    ]);
  },
);

law(
  'two teams that forfeit no game share exactly the points on offer',
  seasons(),
  ({ series, rules }) => {
    const { gamePoints = 1, seriesPoints = 1, bowlerPoints = 0, lineup } = rules;
    const sides = sidesOf(season(series, rules)).filter(({ games }) => !games.includes(0));
    for (const side of sides) {
      const rival = sides.find(({ week, team }) => week === side.week && team === side.opponent);
      const offer = side.games.length * (gamePoints + lineup * bowlerPoints) + seriesPoints;
      if (rival) expect(side.points + rival.points).toBe(offer);
    }
  },
);

/** A name may then bowl for two teams, and become two people. */
const withNamesakes = seasons().map(({ series, rules }) => ({
  series: series.map((one) => ({ ...one, bowler: one.bowler.replace(/^Bo .*/, 'Bo') })),
  rules,
}));

law(
  'a later week changes no earlier one',
  fc.tuple(withNamesakes, fc.nat(4)),
  ([{ series, rules }, last]) => {
    const early = series.filter(({ week }) => Number(week) <= last);
    expect(season(series, rules).weeks.filter(({ week }) => Number(week) <= last)).toEqual(
      season(early, rules).weeks,
    );
  },
);

law('the order of teams within a week changes nothing', withNamesakes, ({ series, rules }) => {
  const reordered = series.toSorted((a, b) => a.week - b.week || a.team.localeCompare(b.team));
  const [one, other] = [series, reordered].map((all) => {
    const result = season(all, { ...rules, lineup: undefined });
    const sorted = (list) => list.map((item) => JSON.stringify(item)).sort();
    return {
      ...result,
      weeks: sorted(sidesOf(result)),
      bowlers: sorted(result.bowlers),
      problems: sorted(result.problems),
    };
  });
  expect(other).toEqual(one);
});

describe('a season written as a sheet reads back as itself', () => {
  const WORDS = [
    {
      week: 'Week',
      team: 'Team',
      bowler: 'Bowler',
      average: 'Avg',
      game: 'Game',
      score: 'Score',
      blind: 'Blind',
      opponent: 'Opponent',
      match: 'Match',
      lane: 'Lane',
      lanes: 'Lanes',
    },
    {
      week: 'JORNADA',
      team: 'EQUIPO',
      bowler: 'JUGADOR',
      average: 'Promedio',
      game: 'Línea',
      score: 'Puntaje',
      blind: 'Ciego',
      opponent: 'Rival',
      match: 'Partido',
      lane: 'Pista',
      lanes: 'Pistas',
    },
    {
      week: 'Datum',
      team: 'Mannschaft',
      bowler: 'Spieler',
      average: 'Schnitt',
      game: 'Spiel',
      score: 'Ergebnis',
      blind: 'Abwesend',
      opponent: 'Gegner',
      match: 'Begegnung',
      lane: 'Bahn',
      lanes: 'Bahnen',
    },
  ];
  const styles = fc.record({
    words: fc.constantFrom(...WORDS),
    pairing: fc.constantFrom('opponent', 'match', 'lane', 'lanes'),
    rows: fc.constantFrom('series', 'numbered games', 'games in order'),
    files: fc.constantFrom('one', 'one, latest first', 'one a week'),
    isCarried: fc.boolean(),
    isReversed: fc.boolean(),
  });

  function pairingOf({ team, opponent }, week, pairing) {
    const lane = [...new Set(week.map((one) => one.team))].indexOf(team) + 1;
    const first = lane - 1 + (lane % 2);
    return {
      opponent: opponent ?? 'Bye',
      match: (first + 1) / 2,
      lane,
      lanes: `${first}-${first + 1}`,
    }[pairing];
  }

  function sheetsOf(series, { words, pairing, rows, files, isCarried, isReversed }) {
    const cellOf = (game) => (game === null ? '' : game.blind ? `a${game.blind}` : game);
    const headings = {
      series: series[0].games.map((_, game) => `${words.game} ${game + 1}`),
      'numbered games': [words.game, words.score, words.blind],
      'games in order': [words.score],
    }[rows];
    const gamesOf = ({ games }) =>
      ({
        series: [games.map(cellOf)],
        'numbered games': games.map((game, at) => [
          at + 1,
          game?.blind ?? game ?? '',
          game?.blind ? 1 : 0,
        ]),
        'games in order': games.map((game) => [cellOf(game)]),
      })[rows];
    const tables = [...new Set(series.map(({ week }) => week))].map((week) => {
      const night = series.filter((one) => one.week === week);
      const when = words.week === 'Datum' ? `${8 + 4 * week}.1.2026` : week;
      return night.flatMap((one, at) =>
        gamesOf(one).map((games, game) => {
          const isSaid = !isCarried || (game === 0 && night[at - 1]?.team !== one.team);
          const side = isSaid ? [when, one.team, pairingOf(one, night, pairing)] : ['', '', ''];
          return [...side, one.bowler, one.entering ?? '', ...games];
        }),
      );
    });
    const header = [
      words.week,
      words.team,
      words[pairing],
      words.bowler,
      words.average,
      ...headings,
    ];
    const shaped = (table) =>
      [header, ...table]
        .map((cells) => cells.slice(files === 'one a week' ? 1 : 0))
        .map((cells) => (isReversed && rows !== 'series' ? cells.toReversed() : cells));
    if (files === 'one a week')
      return tables.map((table, at) => ({ file: `${at + 1}.csv`, rows: shaped(table) }));
    return [
      { file: 'season.csv', rows: shaped((files === 'one' ? tables : tables.toReversed()).flat()) },
    ];
  }

  /** Sheets in which nothing can be taken for something else: a week with no games, a copy, or each row's own mean. */
  function isClear({ series }) {
    const weeks = [...new Set(series.map(({ week }) => week))].map((week) =>
      series.filter((one) => one.week === week),
    );
    const bowled = ({ games }) => games.filter((game) => typeof game === 'number');
    const isOwnMean = (one) =>
      Math.abs(one.entering - bowled(one).reduce((a, b) => a + b, 0) / bowled(one).length) < 1;
    const prints = [...weeks].map((night) =>
      night
        .flatMap((one) => bowled(one).map((game) => one.bowler + game))
        .sort()
        .join(),
    );
    return (
      !prints.includes('') && new Set(prints).size === prints.length && !series.some(isOwnMean)
    );
  }

  law('in any shape', fc.tuple(seasons().filter(isClear), styles), ([{ series, rules }, style]) => {
    const sheets = sheetsOf(series, style);
    const read = weeklySheet(readLeague(sheets), rules);
    const wanted = season(series, rules);
    const figures = ({ teams, bowlers, weeks, problems }) => ({
      teams,
      bowlers: byName(bowlers),
      sides: weeks.map(({ sides }) => sides),
      problems,
    });
    expect(figures(read), sheets.map(({ rows }) => rows.join('\n')).join('\n\n')).toEqual(
      figures(wanted),
    );
  });
});
