// Experiments on a program's dice: which faces they show, and whether some only decide who starts.
import { DICE, FAIR_DIE, faceAt, type Die } from './die.ts';
import type { Driver, Script } from './driver.ts';
import { numbersIn, textBetween, Undriveable, type Transcript } from './transcript.ts';

/** Between them these tell every die of `DICE` from a fair one, and none is on the edge of a face. */
const LEVELS = [0.18, 0.61, 0.69, 0.99];
const PARTNER_LEVEL = 0.45;
const MOST_OPENING_DICE = 4;
/** Too few for a game to 50, after which the next might open with a roll of its own. */
const EARLY_DICE = 18;

/** Low, so that turns are long. A roll for who starts is no tie, and no roll is a double. */
const LOW_FACES = [2, 3, 2, 4, 3, 2];

export function lowFaces(count: number): number[] {
  return Array.from({ length: count }, (_, index) => LOW_FACES[index % LOW_FACES.length]);
}

/** Sets the first die to several levels, and sees which die explains what is printed. */
export async function findDie(driver: Driver): Promise<Die> {
  const transcripts: Transcript[] = [];
  for (const level of LEVELS) {
    const faces = [level, PARTNER_LEVEL].map((one) => FAIR_DIE.count * one + 0.5);
    transcripts.push(await driver.run({ faces: [...faces, 3] }));
  }
  const shown = transcripts.map((transcript) => numbersIn(textBetween(transcript, 0)));
  const explaining = (prints: (face: number, partner: number) => number[]): Die | undefined =>
    DICE.find((die) =>
      shown.every((numbers, at) => {
        const [face, partner] = [LEVELS[at], PARTNER_LEVEL].map((level) => faceAt(level, die));
        const left = [...numbers];
        const take = (number: number): boolean =>
          left.includes(number) && left.splice(left.indexOf(number), 1).length > 0;
        // A 1 may be told in words alone.
        return face <= 1 || prints(face, partner).every(take);
      }),
    );
  const showsNothing = new Set(shown.map(String)).size === 1;
  const die = showsNothing
    ? FAIR_DIE
    : (explaining((...both) => both) ?? explaining((face, partner) => [face + partner]));
  if (die) return die;
  throw new Undriveable('What it prints for a roll fits no die that is known.', transcripts[1]);
}

/** Dice that are rolled only at the start, and leave no trace on the scores, decide who starts. */
export async function setOpeningRollAside(driver: Driver, script: Script): Promise<void> {
  const holding = { ...script, faces: script.faces.slice(0, EARLY_DICE) };
  const { draws, asks } = await driver.play(holding);
  const sites = draws.map(({ site }) => site);
  const beforeAnyChoice = asks.find(({ question }) => question.hold !== undefined)?.draws ?? 0;
  const once = sites
    .slice(0, Math.min(beforeAnyChoice, MOST_OPENING_DICE))
    .filter((site) => sites.indexOf(site) === sites.lastIndexOf(site));
  if (once.length === 0) return;
  const gameAfter = async (opening: number[]): Promise<string> => {
    const game = await driver.run({ ...holding, opening });
    const later = numbersIn(textBetween(game, EARLY_DICE / 3));
    return [game.asks.map((ask) => ask.draws), later].join(' ');
  };
  for (const site of once) driver.sites.set(site, 'opening');
  // The same side starts after either, but as a turn's roll the second would end that turn.
  if ((await gameAfter([5, 3, 2, 2])) === (await gameAfter([5, 1, 2, 2]))) return;
  for (const site of once) driver.sites.set(site, 'die');
}
