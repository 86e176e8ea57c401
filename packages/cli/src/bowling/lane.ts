import { isOver, scorecard, whoIsUp } from '@lab/bowling';
import { Dialogue } from '../input/dialogue.ts';
import { measureFor } from '../terminal/columns.ts';
import { Failure, Status } from '../terminal/failure.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { quote } from '../terminal/text.ts';
import { drawLane } from './lane-card.ts';
import type { Extras, PlayFlags } from './play.ts';
import { rollQuestion } from './roll-prompt.ts';
import { bowlersAfter, type Sheet } from './saving.ts';
import { results } from './transcript.ts';

/** As on a lane, the bowlers take each frame in turn. Where there is a screen, it shows one card for all. */
export async function playLane(
  terminal: Terminal,
  flags: PlayFlags,
  start: Sheet,
  keep: (sheet: Sheet) => void,
  { afterResults }: Extras,
): Promise<void> {
  const dialogue = new Dialogue(terminal, flags.echo ?? false);
  const moves = [...start.moves];
  let bowlers = bowlersAfter(start);
  const look = {
    ascii: flags.ascii ?? false,
    paint: terminal.paint,
    measure: await measureFor(bowlers.map(({ name }) => name)),
  };
  const update = (): void => {
    keep({ ...start, moves });
    bowlers = bowlersAfter({ ...start, moves });
    terminal.screen?.clear();
    if (terminal.screen) dialogue.say(drawLane(bowlers, look));
  };

  const askUntilOver = async (): Promise<void> => {
    for (;;) {
      const up = bowlers.at(whoIsUp(bowlers.map(({ game }) => game)) ?? bowlers.length);
      const next = up && scorecard(up.game).next;
      if (!next) return;
      const answer = await dialogue.ask(
        rollQuestion(`${up.name}, frame ${next.frame}, roll ${next.roll}: `, up.game),
      );
      if (answer === 'quit') throw new Failure('', Status.done);
      if (answer === 'hint') {
        dialogue.show(drawLane(bowlers, look));
      } else if (answer === 'undo' && moves.length === 0) {
        dialogue.refuse('There is no roll to undo.');
      } else {
        if (answer === 'undo') moves.pop();
        else moves.push(answer);
        update();
      }
    }
  };

  update();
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
