// The Pig handout's program as a student writes it, with a choice of faults. It gives its exit status.

export function pigStudent({ stdin, env }, fault, winsOn = 'reaching') {
  const dice = env.LAB_DICE.split(',').map(Number);
  const answers = stdin.trimEnd().split('\n');
  const scores = [0, 0];
  const goal = { '100 is not enough': 101, '99 is enough': 99 }[fault] ?? 100;
  const holdAt =
    { 'it holds above 20': 21, 'it holds at 19': 19, 'it holds at 18': 18 }[fault] ?? 20;
  const take = (list) => {
    if (list.length === 0) throw new Error('It ran out.');
    return list.shift();
  };

  function turn(who) {
    for (let total = 0; ;) {
      const roll = [take(dice), take(dice)];
      const ones = roll.filter(
        (die, at) =>
          die === 1 && !(at === 1 && roll[0] > 1 && fault === 'only the first die busts'),
      ).length;
      if (
        ones === 2 &&
        fault !== 'the score survives two 1s' &&
        !(who === 1 && fault === "the computer's score survives")
      )
        scores[who] = 0;
      if (ones === 1 && fault === 'a 1 loses the score') scores[who] = 0;
      if (ones === 1 && fault === 'a 1 loses nothing') scores[who] += total;
      if (ones === 1 && fault === 'the turn goes on after a 1') total = 0;
      else if (ones > 0) return;
      else {
        total += roll[0] + roll[1];
        const hasWon = winsOn === 'reaching' && scores[who] + total >= goal;
        if (!hasWon && (who === 0 ? take(answers) === 'y' : total < holdAt)) continue;
        if (fault !== 'points are never banked') scores[who] += total;
        return;
      }
    }
  }

  try {
    for (let who = 0; ; who = fault === 'the turn is not passed' ? who : 1 - who) {
      turn(who);
      if (Math.max(...scores) >= goal && !(who === 0 && fault === 'the computer plays on'))
        return 0;
    }
  } catch {
    return 1;
  }
}
