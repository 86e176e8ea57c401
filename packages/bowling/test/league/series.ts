/** `1 Owls Cats Ada` and her games; `-` is no opponent. */
export function one(who, games, more = {}) {
  const [week, team, opponent, bowler] = who.split(' ');
  return { week, team, opponent: opponent === '-' ? null : opponent, bowler, games, ...more };
}
