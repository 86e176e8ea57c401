import { isOver, scorecard, whoIsUp, type Move } from '@lab/bowling';
import { results, type Bowler } from '@lab/classroom/handout';
import { Failure, quote, Status } from '@lab/support';
import { Dialogue, type Question } from '../input/dialogue.ts';
import { keyOf, type Key } from '../input/keys.ts';
import { measureFor } from '../terminal/columns.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { parseFix, type Fix } from './fix.ts';
import { parseBalls } from './frame-words.ts';
import { drawLane } from './lane-card.ts';
import { printLaneOdds } from './odds/lane.ts';
import type { Extras, PlayFlags } from './play.ts';
import { bowlersAfter, inLaneOrder, type BowlingSave } from './saving.ts';

const KEYS = '? odds, u undo, q quit; fix 3 7/ redoes a frame.';
const FIX = /^fix$/i;

/** What to ask whoever is up, unless all have finished. */
function questionFor(bowlers: readonly Bowler[]): Question<Key | Fix | Move[]> | undefined {
  const up = whoIsUp(bowlers.map(({ game }) => game));
  const next = up !== undefined && scorecard(bowlers[up].game).next;
  if (!next) return undefined;
  return {
    prompt: `${bowlers[up].name}, frame ${next.frame}, roll ${next.roll}: `,
    words: (peek) => (FIX.test(peek(0) ?? '') ? undefined : 1),
    parse(answer): Key | Fix | Move[] {
      const [first, ...rest] = answer.split(' ');
      if (FIX.test(first)) return parseFix(rest, bowlers, up);
      return keyOf(answer) ?? parseBalls(bowlers[up].game, [answer]);
    },
  };
}

/** As on a lane, the bowlers take each frame in turn. Where there is a screen, it shows one card for all. */
export async function playLane(
  terminal: Terminal,
  flags: PlayFlags,
  start: BowlingSave,
  keep: (saved: BowlingSave) => void,
  { afterResults }: Extras,
): Promise<void> {
  const dialogue = new Dialogue(terminal, flags.echo ?? false);
  let { moves } = start;
  let bowlers = bowlersAfter(start);
  const look = {
    ascii: flags.ascii ?? false,
    paint: terminal.paint,
    measure: await measureFor(bowlers.map(({ name }) => name)),
  };
  const card = (): string => drawLane(bowlers, look, terminal.columns);
  const update = (newMoves: readonly Move[]): void => {
    moves = newMoves;
    bowlers = bowlersAfter({ ...start, moves });
    terminal.screen?.clear();
    if (terminal.screen) dialogue.say(card());
    // Last, or clearing the screen would wipe a warning that the save failed.
    keep({ ...start, moves });
  };
  const correct = ({ seat, game, report }: Fix): void => {
    update(inLaneOrder(bowlers.map((bowler) => bowler.game).with(seat, game)));
    dialogue.show(report);
  };
  const showOdds = async (): Promise<void> => {
    dialogue.show(card());
    await printLaneOdds(terminal, bowlers);
  };

  const askUntilOver = async (): Promise<void> => {
    for (let question; (question = questionFor(bowlers));) {
      const answer = await dialogue.ask(question);
      if (answer === 'quit') throw new Failure('', Status.done);
      if (answer === 'hint') await showOdds();
      else if (Array.isArray(answer)) update([...moves, ...answer]);
      else if (answer !== 'undo') correct(answer);
      else if (moves.length > 0) update(moves.slice(0, -1));
      else dialogue.refuse('There is no roll to undo.');
    }
  };

  update(moves);
  if (terminal.screen && questionFor(bowlers)) dialogue.say(KEYS);
  const stop = await askUntilOver().catch((error: unknown) => {
    if (error instanceof Failure) return error;
    throw error;
  });
  const finished = bowlers.filter(({ game }) => isOver(game));
  if (finished.length > 0) terminal.print(results(finished));
  await afterResults?.(finished);
  const rest = dialogue.dropLine();
  if (rest && !stop) terminal.warn(`Ignored ${quote(rest)} after the last ball.`);
  if (stop?.status === Status.done)
    terminal.warn('You quit. Games that are left open are not scored.');
  else if (stop) throw stop;
}
