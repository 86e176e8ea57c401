// Sees that the referee's dice and answers alone decide a program's games, before a failure stands.
import type { Driver } from './driver.ts';
import type { Table } from './table.ts';
import { courseOf, isSameGame, Undriveable } from './transcript.ts';

const FRESH_RUNS = 6;
const UNSTEADY =
  'On the same dice and answers, its game ends in one run and not in another. Look for a variable that is never set, or a missing `return`.';

/** A verdict rests on the dice being the referee's, and on each of them being used. */
export async function confirmControl(driver: Driver, table: Table): Promise<void> {
  const { script, transcript, turns } = await table.play((game) => {
    game.bank('human', 17);
    for (let turn = 0; turn < 4; turn++) game.pass();
  });
  if (transcript.outcome === 'broke') return;
  if (!isSameGame(transcript, await driver.run(script)))
    throw new Undriveable(
      'It wrote other numbers on the same dice and answers, so it leaves something else to chance.',
      transcript,
    );
  const { dice } = table.ways;
  const faces = turns.slice(0, -3).flatMap(({ rolls }) => rolls).length * dice;
  for (let index = 0; index < Math.min(faces, transcript.draws.length); index += dice) {
    const either = [index, index + dice - 1];
    if (
      !(await driver.matters(script, transcript, either[0])) &&
      !(await driver.matters(script, transcript, either[1]))
    )
      throw new Undriveable(
        'It rolls dice that it then does not use, so the check lost track of them.',
        transcript,
      );
  }
}

/** Code that runs only at a win may read stray memory, as a C function does that ends with no `return`. */
export async function confirmWins(driver: Driver, { played, ways }: Table): Promise<void> {
  for (const { script, transcript, turns } of played) {
    if (transcript.outcome === 'broke' || turns.every(({ score }) => score < ways.ceiling))
      continue;
    const again = await driver.run(script);
    // What has been learned since may have changed the answers, so only fresh runs must agree.
    const tries = courseOf(again) === courseOf(transcript) ? 0 : FRESH_RUNS;
    for (let tried = 0; tried < tries; tried++)
      if (courseOf(await driver.run(script)) !== courseOf(again))
        throw new Undriveable(UNSTEADY, again);
  }
}
