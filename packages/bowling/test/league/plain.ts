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

  const table = Object.fromEntries(
    all.map(({ team }) => [team, { won: 0, lost: 0, pinfall: 0, total: 0 }]),
  );
  for (const [week, team] of unique(all.map((series) => `${series.week}|${series.team}`)).map(
    (key) => key.split('|'),
  )) {
    const side = all.filter((series) => series.week === week && series.team === team);
    const rival = all.filter((series) => series.week === week && series.team === side[0].opponent);
    const played = [...side[0].games.keys()].filter((game) =>
      [...side, ...rival].some(({ games }) => games[game] !== null),
    );
    if (played.length === 0) continue;
    const offer = played.length * (gamePoints + lineup * bowlerPoints) + seriesPoints;
    let won = 0;
    if (bowled(side).length > 0) {
      const isAlone = bowled(rival).length === 0;
      const ours = played.map((game) => placesOf(side, game));
      const theirs = played.map((game, at) =>
        isAlone
          ? ours[at].map((place) => ({ ...place, pins: less(place.average) }))
          : placesOf(rival, game),
      );
      const total = (places) => sum(places.map(({ pins, handicap }) => pins + handicap));
      const result = (a, b) =>
        total(a) > total(b) ? 1 : total(a) < total(b) ? 0 : isAlone ? 1 : 0.5;
      won += seriesPoints * result(ours.flat(), theirs.flat());
      ours.forEach((places, game) => {
        won += gamePoints * result(places, theirs[game]);
        places.forEach((place, at) => (won += bowlerPoints * result([place], [theirs[game][at]])));
      });
      table[team].pinfall += sum(ours.flat().map(({ pins }) => pins));
      table[team].total += total(ours.flat());
    }
    table[team].won += won;
    table[team].lost += offer - won;
  }
  return table;
}
