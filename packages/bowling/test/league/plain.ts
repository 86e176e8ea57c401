// A league scored the slow and obvious way, straight from the rules in the manual.
const sum = (values) => values.reduce((total, value) => total + value, 0);
const unique = (values) => [...new Set(values)];
const bowled = (series) =>
  series.flatMap(({ games }) => games.filter((game) => typeof game === 'number'));
const mean = (games) => (games.length > 0 ? Math.floor(sum(games) / games.length) : null);

/** Each team's `won`, `lost`, `pinfall` and `total`. It needs the `lineup`, and no two bowlers of one name. */
export function plainStandings(all, rules) {
  const { gamePoints = 1, seriesPoints = 1, bowlerPoints = 0, lineup } = rules;
  const { establish = 9, absentee = 10, vacancy = 120, maxHandicap = Infinity } = rules;
  const { legal = Math.ceil(lineup / 2) } = rules;
  const weeks = unique(all.map(({ week }) => week));
  const less = (average) => Math.max(0, average - absentee);
  const handicapOf = (average, given = 0) => {
    const { percent, basis } = rules.handicap ?? {};
    return Math.min(
      maxHandicap,
      basis ? Math.max(0, Math.floor(((basis - average) * percent) / 100)) : given,
    );
  };

  function averageOf({ bowler, week }) {
    const own = all.filter((series) => series.bowler === bowler);
    const earlier = own.filter((series) => weeks.indexOf(series.week) < weeks.indexOf(week));
    const tonight = own.filter((series) => series.week === week);
    const entering = [...earlier, ...tonight].find((series) => series.entering)?.entering;
    if (entering && bowled(earlier).length < establish) return entering;
    return mean(bowled(earlier)) ?? entering ?? mean(bowled(tonight));
  }

  function placesOf(side, game) {
    const missed = side.filter(({ games }) => games[game] === null);
    const absent = missed.slice(0, Math.max(0, lineup - (side.length - missed.length)));
    const empty = { pins: vacancy, average: vacancy, handicap: handicapOf(vacancy) };
    const places = side
      .filter((series) => !missed.includes(series) || absent.includes(series))
      .map((series) => {
        const [score, average] = [series.games[game], averageOf(series)];
        if (score === null && average === null) return empty;
        const pins = score === null ? less(average) : (score.blind ?? score);
        return {
          pins,
          average: average ?? vacancy,
          handicap: handicapOf(average ?? vacancy, series.handicap),
        };
      });
    return [...places, ...new Array(lineup - places.length).fill(empty)];
  }

  const isBowled = (week) => bowled(all.filter((series) => series.week === week)).length > 0;
  const listed = all.filter(({ week }) => isBowled(week));
  const table = Object.fromEntries(
    listed.map(({ team }) => [team, { won: 0, lost: 0, pinfall: 0, total: 0 }]),
  );
  const counts = (week) => weeks.indexOf(week) >= weeks.indexOf(rules.fromWeek);
  for (const [week, team] of unique(listed.map((series) => `${series.week}|${series.team}`)).map(
    (key) => key.split('|'),
  )) {
    const side = all.filter((series) => series.week === week && series.team === team);
    const rival = all.filter((series) => series.week === week && series.team === side[0].opponent);
    const played = [...side[0].games.keys()].filter((game) =>
      [...side, ...rival].some(({ games }) => games[game] !== null),
    );
    if (played.length === 0 || !counts(week)) continue;
    if ([...side, ...rival].some(({ postponed }) => postponed)) continue;
    const offer = played.length * (gamePoints + lineup * bowlerPoints) + seriesPoints;
    const isLegal = (roster, game) =>
      bowled(roster).length > 0 &&
      roster.filter(({ games }) => typeof games[game] === 'number').length >= legal;
    const total = (places) => sum(places.map(({ pins, handicap }) => pins + handicap));
    const result = (a, b) => {
      if (total(a) !== total(b)) return total(a) > total(b) ? 1 : 0;
      return b.some(({ isShadow }) => isShadow) ? 1 : 0.5;
    };
    const ours = (game) => (isLegal(side, game) ? placesOf(side, game) : []);
    const theirs = (game) =>
      isLegal(rival, game)
        ? placesOf(rival, game)
        : placesOf(side, game).map((one) => ({ ...one, pins: less(one.average), isShadow: true }));
    const ourGames = played.filter((game) => isLegal(side, game));
    const theirGames = played.filter((game) => isLegal(rival, game));
    const series = theirGames.length > 0 ? unique([...ourGames, ...theirGames]) : played;
    let won = 0;
    if (ourGames.length > 0)
      won += seriesPoints * result(series.flatMap(ours), series.flatMap(theirs));
    for (const game of ourGames) {
      won += gamePoints * result(ours(game), theirs(game));
      ours(game).forEach(
        (place, at) => (won += bowlerPoints * result([place], [theirs(game)[at]])),
      );
    }
    table[team].pinfall += sum(played.flatMap(ours).map(({ pins }) => pins));
    table[team].total += total(played.flatMap(ours));
    table[team].won += won;
    table[team].lost += offer - won;
  }
  for (const { week, team, points } of rules.adjustments ?? [])
    if (counts(week)) table[team].won += points;
  return table;
}
