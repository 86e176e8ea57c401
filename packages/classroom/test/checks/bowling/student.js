// The course's program as a student writes it, with a choice of faults. It shares no code with ours.

/** Ways to word the results: a player's score, the worst, the winner, and no players. `\` joins lines. */
export const WORDINGS = {
  handout: [
    'N scored S.',
    'N did the worst by scoring S.',
    'N won the game by scoring S.',
    'No players were entered.',
  ],
  terse: ['N: S points', 'Lowest: N (S)', 'Winner: N (S)', '0 players, no scores'],
  chatty: [
    "N's score after 10 frames is S!",
    'Better luck next time, N.',
    'N wins! Well done, N.',
    'Nobody won. Bye!',
  ],
  spanish: ['N obtuvo S', 'Peor: N con S', 'Ganador: N con S', 'No hay jugadores'],
  spread: ['Player N\nScore: S', 'In last place:\nN\tS', '\x1b[1mChampion N - S\x1b[0m', ''],
  'number-first': ['S points for N', 'Worst: S points for N', 'Best: S points for N', 'Nobody'],
  dashed: ['N-S', 'Bottom--N--S', 'Top--N--S', 'Nobody'],
  bare: ['N S', 'N S', 'N S', ''],
  'one-line': ['N has S.', 'The lowest is N with S, and\\', 'the highest is N with S', 'Bye'],
};

function scoreOf(slots, fault) {
  let score = slots[18] + slots[19] + slots[20];
  for (let at = 0; at < 18; at += 2) {
    const [first, second, next] = slots.slice(at);
    const isStrike = first === 10 || (second === 10 && fault === 'a miss and then ten is a strike');
    const runsIntoTenth = isStrike && at === 16;
    score += first + (fault === 'second rolls dropped' ? 0 : second);
    if (isStrike && fault === 'a strike is a flat 30') score += 20;
    else if (runsIntoTenth && next === 10 && fault === 'strikes in the ninth and tenth')
      score += next + slots[20];
    else if (
      runsIntoTenth &&
      next === 10 &&
      slots[19] === 0 &&
      fault === 'X 0 in the tenth is skipped'
    )
      score += next + slots[20];
    else if (runsIntoTenth && slots[20] === 10 && fault === 'X 5 X reads past the array')
      score += next + slots[22];
    else if (isStrike)
      score +=
        next +
        slots[
          next === 10 && at < 16 && fault !== 'a double looks one frame ahead' ? at + 4 : at + 3
        ];
    else if (first + second === 10) score += next;
    if (second === 10 && at === 16 && fault === 'a miss and then ten in the ninth')
      score += slots[19];
    if (second === 10 && next === 0 && fault === '10 0 across two frames is a strike')
      score += slots[at + 3];
  }
  return score;
}

function thirdRolls(first, second, fault) {
  if (fault === 'a third roll always') return 1;
  if (fault === 'no third roll after a strike and then 1 to 9' && first === 10 && second % 10 > 0)
    return 0;
  if (fault === 'the third roll asked twice after 0 10' && first === 0 && second === 10) return 2;
  return first + second >= 10 ? 1 : 0;
}

export function student(input, fault, wording = 'handout') {
  const words = input.trimEnd().split('\n');
  const players = [];
  let output = '';
  let slots = [];
  const ask = (prompt) => {
    output += prompt;
    return words.shift();
  };
  const roll = (name, frame, ball) => {
    const silent = fault === 'a missing prompt' && ball === 3;
    const prompt =
      wording === 'handout'
        ? `Enter score for frame ${frame}, roll ${ball}: `
        : `${name}, frame ${frame} ball ${ball}? `;
    return (slots[2 * frame + ball - 3] = Number(ask(silent ? '' : prompt)));
  };

  for (;;) {
    const name = ask("Enter player's name (done for no more players): ");
    if (name === 'done' || name === undefined) break;
    if (fault !== 'rolls left over' || players.length === 0) slots = new Array(21).fill(0);
    for (let frame = 1; frame < 10; frame++) if (roll(name, frame, 1) < 10) roll(name, frame, 2);
    for (let left = thirdRolls(roll(name, 10, 1), roll(name, 10, 2), fault); left > 0; left--)
      roll(name, 10, 3);
    const carried = fault === 'a score left over' ? (players.at(-1)?.score ?? 0) : 0;
    const namesake = players.findIndex((player) => player.name === name);
    if (fault === 'one score for each name' && namesake >= 0) players.splice(namesake, 1);
    if (fault !== 'room for ten players' || players.length < 10)
      players.push({ name, score: scoreOf(slots, fault) + carried });
    if (fault === 'one player only') break;
  }

  const [scored, lost, won, nobody] = WORDINGS[wording];
  const say = (line, { name, score }) =>
    (output += `${line.replace(/\bN\b/g, name).replace(/\bS\b/, score)}\n`.replace('\\\n', ' '));
  if (players.length === 0 && fault !== 'no players') return `${output}${nobody}\n`;
  let best = { name: '', score: fault === 'the best starts at 0' ? 0 : -1 };
  let worst = { name: '', score: fault === 'the worst starts at 300' ? 300 : 301 };
  output += '\n';
  for (const player of players) {
    const { score } = player;
    if (score > best.score || (score === best.score && fault === 'a tie for best')) best = player;
    if (score < worst.score || (score === worst.score && fault === 'a tie for worst'))
      worst = player;
  }
  if (fault === 'the worst by name')
    [worst] = players.toSorted((a, b) => a.name.localeCompare(b.name));
  const isListed = (player) =>
    fault !== 'only the best and worst listed' || player === best || player === worst;
  for (const player of players.filter(isListed)) say(scored, player);
  if (fault === "a score used as a name's index")
    best = { ...best, name: players[best.score]?.name };
  if (fault === 'the best and worst swapped') [best, worst] = [worst, best];
  if (fault === "the worst's score for the winner") best = { ...best, score: worst.score };
  say(lost, worst);
  say(won, best);
  return output;
}
