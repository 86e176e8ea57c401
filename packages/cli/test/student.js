// The course's program as a student writes it, with a choice of faults. It shares no code with ours.

export function student(input, fault) {
  const words = input.split('\n');
  const players = [];
  let output = '';
  let slots = [];
  const ask = (prompt) => {
    output += prompt;
    return words.shift();
  };
  const roll = (frame, ball) => {
    const silent = fault === 'a missing prompt' && ball === 3;
    const pins = Number(ask(silent ? '' : `Enter score for frame ${frame}, roll ${ball}: `));
    return (slots[2 * frame + ball - 3] = pins);
  };

  for (;;) {
    const name = ask("Enter player's name (done for no more players): ");
    if (name === 'done') break;
    if (fault !== 'rolls left over' || players.length === 0) slots = new Array(21).fill(0);
    for (let frame = 1; frame < 10; frame++) if (roll(frame, 1) < 10) roll(frame, 2);
    if (roll(10, 1) + roll(10, 2) >= 10) roll(10, 3);

    let score = slots[18] + slots[19] + slots[20];
    if (fault === 'a score left over') score += players.at(-1)?.score ?? 0;
    for (let at = 0; at < 18; at += 2) {
      const [first, second, next] = slots.slice(at);
      score += first + second + (first + second === 10 ? next : 0);
      if (first === 10) score += slots[next === 10 && at < 16 ? at + 4 : at + 3];
    }
    if (fault === 'one entry for each name' && players.some((other) => other.name === name))
      continue;
    players.push({ name, score });
  }

  if (players.length === 0 && fault !== 'no players') return `${output}No players were entered.\n`;
  let best = { name: '', score: fault === 'the best starts at 0' ? 0 : -1 };
  let worst = { name: '', score: fault === 'the worst starts at 300' ? 300 : 301 };
  if (fault === 'sorted names') players.sort((a, b) => a.name.localeCompare(b.name));
  output += '\n';
  for (const player of players) {
    const { name, score } = player;
    output += `${name} scored ${score}.\n`;
    if (score > best.score || (score === best.score && fault === 'a tie for best')) best = player;
    if (score < worst.score || (score === worst.score && fault === 'a tie for worst'))
      worst = player;
  }
  output += `${worst.name} did the worst by scoring ${worst.score}.\n`;
  return `${output}${best.name} won the game by scoring ${best.score}.\n`;
}
