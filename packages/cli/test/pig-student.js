// The Pig handout's program as a student writes it, with a choice of faults and of habits.

const IDLE_DICE = { 'one idle die': 1, 'idle dice': 2, 'two idle pairs': 4 };

/** `ask` gives the next line typed, and `say` prints one. It throws if the dice run out. */
export function playPig({ faces, ask, say }, traits) {
  const is = (trait) => traits.includes(trait);
  const valueOf = (table) => table[traits.find((trait) => trait in table)];
  const dice = faces.split(',').map(Number);
  const scores = [0, 0];
  const goal = valueOf({ '100 is not enough': 101, '99 is enough': 99, '50 is enough': 50 }) ?? 100;
  const holdAt =
    valueOf({
      'it rolls once': 1,
      'it holds above 20': 21,
      'it holds at 19': 19,
      'it holds at 18': 18,
    }) ?? 20;
  const roll = (count) => {
    if (dice.length < count) throw new Error('The dice ran out.');
    return dice.splice(0, count);
  };

  function turn(who) {
    if (is('dice made each turn')) roll(2);
    if (who === 0 && is('asks to start')) ask('Your go.');
    if (who === 0 && is('insists on a roll')) while (ask('Lancez!') !== 'y') say('Non.');
    if (who === 0 && is('may pass a turn') && ask('On lance?') !== 'y') return;
    for (let total = 0; ;) {
      if (is('dice made each roll')) roll(2);
      const pair = roll(2);
      say(`${['Toi', 'Moi'][who]} (${scores[who]}): ${pair.join('+')}`);
      const ones = pair.filter(
        (die, at) => die === 1 && !(at === 1 && pair[0] > 1 && is('only the first die busts')),
      ).length;
      if (
        ones === 2 &&
        !is('the score survives two 1s') &&
        !(who === 1 && is("the computer's score survives"))
      )
        scores[who] = who === 1 && is('the computer banks after two 1s') ? total : 0;
      if (ones === 1 && is('a 1 loses the score')) scores[who] = 0;
      if (ones === 1 && is('a 1 loses nothing')) scores[who] += total;
      if (ones === 1 && who === 0 && is('it offers a roll after a 1') && ask('Encore?') === 'y')
        total = 0;
      else if (ones === 1 && is('the turn goes on after a 1')) total = 0;
      else if (ones > 0) {
        if (is('pauses for both') || (who === 0 && is('pauses'))) ask('Dommage.');
        return;
      } else {
        total += pair[0] + pair[1];
        const hasWon = is('wins on reaching') && scores[who] + total >= goal;
        const stake = total + (is('it holds on a score of 20') ? scores[who] : 0);
        if (!hasWon && (who === 0 ? ask('Encore?') === 'y' : stake < holdAt)) continue;
        if (!is('points are never banked')) scores[who] += total;
        return;
      }
    }
  }

  roll(valueOf(IDLE_DICE) ?? 0);
  if (is('asks a name')) say(`Salut, ${ask('Nom?')}.`);
  if (is('asks if ready') && ask('On joue?') !== 'y') return;
  do {
    scores.fill(0);
    const first = is('computer first') ? 1 : 0;
    for (let who = first; ; who = is('the turn is not passed') ? who : 1 - who) {
      turn(who);
      const playsOn =
        (who === 0 && is('the computer plays on')) ||
        (who === first && is('the round is finished'));
      if (Math.max(...scores) >= goal && !playsOn) break;
    }
  } while (is('offers another game') && ask('Une autre?') === 'y');
}

/** A run of it in this process. */
export function pigStudent({ stdin, env, answers }, traits) {
  const lines = stdin.split('\n').slice(0, -1);
  let stdout = '';
  const say = (line) => (stdout += `${line}\n`);
  const ask = (question) => {
    say(question);
    if (lines.length === 0 && traits.includes('takes no answer for a no')) return '';
    if (lines.length === 0) throw new Error('The answers ran out.');
    return lines.splice(0, traits.includes('swallows answers') && !answers ? Infinity : 1)[0];
  };
  try {
    playPig({ faces: env.LAB_DICE, ask, say }, traits);
    return { ending: { kind: 'exit', status: 0 }, stdout, stderr: '' };
  } catch ({ message }) {
    return { ending: { kind: 'exit', status: 1 }, stdout, stderr: message };
  }
}
