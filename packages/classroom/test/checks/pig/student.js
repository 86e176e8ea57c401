// The Pig handout's program as a student writes it, with a choice of faults and of habits.

const IDLE_DICE = { 'one idle die': 1, 'idle dice': 2, 'two idle pairs': 4 };

/** `die` gives a face for a place in the program, `ask` the next line typed, and `say` prints one. */
export function playPig({ die, ask, say }, traits) {
  const is = (trait) => traits.includes(trait);
  const valueOf = (table) => table[traits.find((trait) => trait in table)];
  const scores = [0, 0];
  let rolls = 0;
  const numberIn = (pattern) => Number(pattern.exec(traits.join())?.[1]) || undefined;
  const goal = is('100 is not enough') ? 101 : (numberIn(/(\d+) is enough/) ?? 100);
  const holdAt =
    valueOf({ 'it rolls once': 1, 'it holds above 20': 21 }) ?? numberIn(/holds at (\d+)/) ?? 20;
  const roll = (count, site) => Array.from({ length: count }, (_, at) => die(`${site} ${at}`));
  const rollsOn = () =>
    is('offers the hold first') ? ask('Tapez 0 to hold.') !== '0' : ask('Encore?') === 'y';

  function turn(who) {
    if (is('dice made each turn')) roll(2, 'turn');
    if (who === 0 && is('asks to start')) ask('Your go.');
    if (is('reads by the letter')) ask('Enter anything to go on.');
    if (who === 0 && is('insists on a roll')) while (ask('Lancez!') !== 'y') say('Non.');
    if (who === 0 && is('may pass a turn') && ask('On lance?') !== 'y') return;
    for (let total = 0; ;) {
      if (is('dice made each roll')) roll(2, 'made');
      if (who === 0 && is('asks before each roll') && !rollsOn()) return void (scores[0] += total);
      if (who === 1 && is('pauses before each of its rolls')) ask('Regardez.');
      const pair = roll(2, is('has a first roll apart') && rolls++ === 0 ? 'first' : 'roll');
      const name = is('numbers its players') ? `Player ${who + 1}` : ['Toi', 'Moi'][who];
      say(`${name} (${is('shows no score') ? '' : scores[who]}): ${pair.join('+')}`);
      const ones = pair.filter(
        (die, at) => die === 1 && !(at === 1 && pair[0] > 1 && is('only the first die busts')),
      ).length;
      const withDice = scores[who] + total + pair[0] + pair[1];
      if (ones === 1 && is('a roll with a 1 can win') && withDice >= goal) scores[who] = withDice;
      if (
        ones === 2 &&
        !is('the score survives two 1s') &&
        !(who === 1 && is("the computer's score survives"))
      )
        scores[who] = who === 1 && is('the computer banks after two 1s') ? total : 0;
      if (ones === 1 && is('a 1 loses the score')) scores[who] = 0;
      if (ones === 1 && is('a 1 loses nothing')) scores[who] += total;
      if (ones === 1 && who === 0 && is('it offers a roll after a 1') && rollsOn()) total = 0;
      else if (ones === 1 && is('the turn goes on after a 1')) total = 0;
      else if (ones > 0) {
        if (is('pauses for both') || (who === 0 && is('pauses'))) ask('Dommage.');
        return;
      } else {
        const isDouble = pair[0] === pair[1];
        total += (pair[0] + pair[1]) * (isDouble && is('doubles count twice') ? 2 : 1);
        if (isDouble && is('doubles force a roll')) continue;
        const hasWon = is('wins on reaching') && scores[who] + total >= goal;
        const stake = total + (is('it holds on a score of 20') ? scores[who] : 0);
        if (!hasWon && (who === 0 ? is('asks before each roll') || rollsOn() : stake < holdAt))
          continue;
        if (is('the score is overwritten')) scores[who] = 0;
        if (!is('points are never banked')) scores[who] += total;
        return;
      }
    }
  }

  roll(valueOf(IDLE_DICE) ?? 0, 'start');
  if (is('asks a name')) say(`Salut, ${ask('Nom?')}.`);
  if (is('asks if ready') && ask('On joue?') !== 'y') return;
  let games = is('it plays twice') ? 2 : 1;
  do {
    scores.fill(0);
    let first = is('computer first') ? 1 : 0;
    if (is('rolls for who starts')) {
      const [yours, mine] = roll(2, 'who starts');
      say(`Toi ${yours}, moi ${mine}.`);
      first = yours > mine ? 1 : 0;
    }
    for (let who = first; ; who = is('the turn is not passed') ? who : 1 - who) {
      turn(who);
      const playsOn =
        (who === 0 && is('the computer plays on')) ||
        (who === first && is('the round is finished'));
      if (Math.max(...scores) >= goal && !playsOn && !is('it never ends')) break;
    }
    const isHuman = scores[0] >= (is('an exact win is given away') ? goal + 1 : goal);
    const praised = is('the human always wins') || isHuman !== is('the winners are swapped');
    const news = is('numbers its players')
      ? `Player ${praised ? 1 : 2} wins.`
      : praised
        ? 'You win!'
        : 'The computer wins.';
    if (!is('no winner is named')) say(news);
  } while (--games > 0 || (is('offers another game') && ask('Une autre?') === 'y'));
}

/** A run of it in this process. */
export function pigStudent({ stdin, env }, traits) {
  const lines = stdin.split('\n').slice(0, -1);
  let stdout = '';
  const isFlood = () => stdout.length > 10_000;
  const say = (line) => {
    stdout += `${line}\n`;
    if (isFlood()) throw new Error('It was stopped.');
  };
  const ask = (question) => {
    say(question);
    if (lines.length === 0 && traits.includes('takes no answer for a no')) return '';
    if (lines.length === 0) throw new Error('The answers ran out.');
    return lines.splice(0, traits.includes('swallows answers') ? Infinity : 1)[0];
  };
  const dice = env.LAB_DICE.split(',').map(Number);
  const die = () => {
    if (dice.length === 0) throw new Error('The dice ran out.');
    return dice.shift();
  };
  try {
    playPig({ die, ask, say }, traits);
    return { ending: { kind: 'exit', status: 0 }, stdout, stderr: '' };
  } catch ({ message }) {
    const ending = isFlood() ? { kind: 'flood' } : { kind: 'exit', status: 1 };
    return { ending, stdout, stderr: message };
  }
}

/** Games of it in this process, as a shim would hand them to the referee. */
export function livePigStudent(traits, { least = 1, count = 6 } = {}) {
  return async (player) => {
    let screen = '';
    const abandoned = new Error('The game was abandoned.');
    const request = (bound, site) => {
      const reply = player({ bound, site, screen });
      if (reply === undefined) throw abandoned;
      return reply;
    };
    const say = (line) => (screen += `${line}\n`);
    const die = (site) =>
      least + Math.floor((Number(request(2 ** 31 - 1, site)) / (2 ** 31 - 1)) * count);
    const readLine = (site) => {
      const answer = request(undefined, site);
      say(answer);
      return answer;
    };
    // As `cin >> letter` does, which leaves the rest of a word for the next question.
    const unread = [];
    const ask = (question) => {
      screen += `${question} `;
      if (!traits.includes('reads by the letter')) return readLine(question);
      while (unread.length === 0) unread.push(...readLine(question));
      return unread.shift();
    };
    try {
      playPig({ die, ask, say }, traits);
    } catch (error) {
      if (error !== abandoned) throw error;
    }
    return { ending: { kind: 'exit', status: 0 }, stdout: screen, stderr: '' };
  };
}
