// However a league is written out, it reads back as itself or as a problem, never as another league.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readRows } from '../sheets/examples.ts';

const NAMES = ['Ada', 'Bo', 'Zoë Lin', 'Max', "O'Neil, Pat", '山田', 'Lane Day', 'Di', 'Cy'];
const WORDS = [
  {
    name: 'Bowler',
    game: 'Game #',
    sum: 'Series',
    mean: 'Avg',
    handicap: 'Hdcp',
    team: 'Team',
    total: 'Total',
  },
  {
    name: 'player_name',
    game: 'g#',
    sum: 'total_pins',
    mean: 'average',
    handicap: 'handicap',
    team: 'club',
    total: 'Subtotal',
  },
  {
    name: 'Spieler',
    game: '#. Spiel',
    sum: 'Gesamt',
    mean: 'Schnitt',
    handicap: 'Vorgabe',
    team: 'Verein',
    total: 'Summe',
  },
  {
    name: 'Joueur',
    game: 'Partie #',
    sum: 'Total',
    mean: 'Moyenne',
    handicap: 'Hcp',
    team: 'Équipe',
    total: 'Les Hiboux',
  },
  {
    name: '氏名',
    game: '#ゲーム',
    sum: '合計',
    mean: '平均',
    handicap: 'ハンデ',
    team: 'チーム',
    total: '小計',
  },
  // The reader knows none of these words.
  {
    name: 'Jina',
    game: 'Mchezo #',
    sum: 'Jumla',
    mean: 'Wastani',
    handicap: 'Nyongeza',
    total: 'Pamoja',
  },
];

const sum = (values) => values.reduce((total, value) => total + value, 0);
const score = fc.noBias(fc.integer({ min: 60, max: 300 }));

const leagues = fc.integer({ min: 2, max: 4 }).chain((length) => {
  const entry = fc.record({
    name: fc.constantFrom(...NAMES),
    games: fc.array(fc.oneof({ weight: 12, arbitrary: score }, fc.constant(0)), {
      minLength: length,
      maxLength: length,
    }),
    handicap: fc.noBias(fc.nat(50)),
    isBlind: fc.nat(9).map((pick) => pick === 9),
  });
  return fc.array(fc.array(entry, { minLength: 2, maxLength: 5 }), { minLength: 1, maxLength: 3 });
});

const styles = fc.record({
  words: fc.constantFrom(...WORDS),
  extras: fc.subarray(['sum', 'mean', 'handicap', 'team', 'withHandicap', 'lane', 'date']),
  order: fc.option(fc.noBias(fc.array(fc.nat(999), { minLength: 8, maxLength: 8 }))),
  missed: fc.constantFrom('', '-', '0', 'abs'),
  subtotals: fc.boolean(),
  repeatsHeader: fc.boolean(),
  titles: fc.subarray(['Friday league', 'Week 12', '', 'Printed 12/25/26']),
});

function write(league, { words, extras, order, missed, subtotals, repeatsHeader, titles }) {
  const headings = league[0][0].games.map((_, game) => words.game.replace('#', game + 1));
  const bowled = ({ games }) => games.filter(Boolean);
  const columns = {
    name: [[words.name], ({ name }) => [name]],
    games: [headings, ({ games }) => games.map((pins) => pins || missed)],
    sum: [[words.sum], ({ games, isBlind }) => [isBlind ? 0 : sum(games)]],
    mean: [[words.mean], (entry) => [(sum(entry.games) / bowled(entry).length || 0).toFixed(1)]],
    handicap: [[words.handicap], ({ handicap }) => [handicap]],
    team: words.team && [[words.team], () => ['Owls']],
    withHandicap: [
      headings.map((heading) => `${heading} + ${words.handicap}`),
      ({ games, handicap }) => games.map((pins) => (pins ? pins + handicap : missed)),
    ],
    lane: [['Lane'], () => [7]],
    date: [['Date'], () => ['2026-03-14']],
  };
  const used = ['name', 'games', ...extras]
    .map((key, index) => ({ column: columns[key], place: order?.[index % 8] ?? index }))
    .filter(({ column }) => column)
    .sort((a, b) => a.place - b.place)
    .map(({ column }) => column);
  const rowOf = (entry) => used.flatMap(([, cells]) => cells(entry));
  const footerOf = (team) => ({
    name: words.total,
    games: headings.map((_, game) => sum(team.map(({ games }) => games[game]))),
    handicap: sum(team.map(({ handicap }) => handicap)),
  });
  const rows = league.flatMap((team, index) => [
    ...(index === 0 || repeatsHeader ? [used.flatMap(([heading]) => heading)] : []),
    ...team.map(rowOf),
    ...(subtotals ? [rowOf(footerOf(team))] : []),
  ]);
  return [...titles.map((title) => [title]), ...rows];
}

test('a league reads back as itself, or with a problem', () => {
  const runs = Number(process.env.RUNS ?? 400);
  let withProblems = 0;
  const law = fc.property(leagues, styles, (league, style) => {
    // The arithmetic needs a whole series to go by.
    fc.pre(league.flat().some(({ games, isBlind }) => !isBlind && games.every(Boolean)));
    // Only a series of 0 can show that a score is blind.
    const counts = ({ isBlind }) => !isBlind || !style.extras.includes('sum');
    const games = league
      .flat()
      .filter(counts)
      .flatMap(({ name, games }) => games.filter(Boolean).map((pins) => `${name} ${pins}`));
    const sheet = write(league, style);
    const result = readRows(sheet);
    if (result.problems.length > 0) withProblems++;
    else expect(result.games.sort(), sheet.join('\n')).toEqual(games.sort());
  });
  fc.assert(law, { numRuns: runs });
  expect(withProblems).toBeLessThan(runs / 50);
});
