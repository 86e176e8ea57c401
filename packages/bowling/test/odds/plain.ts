// A second opinion on the odds, which shares no code with the library. It goes forwards, and keeps
// the balls of every frame that has no score yet, where the library counts bonuses.
import type { Game, Scoring } from '@lab/bowling';
import type { Skill } from '@lab/bowling/odds';

interface Sheet {
  readonly scored: number;
  readonly total: number;
  /** The balls from the start of the first frame that has no score. */
  readonly open: readonly number[];
  /** What the first ball at this rack left, or `null` at a new one. */
  readonly left: number | null;
}

/** The score of the frame that `balls` begin with, or `NaN` while it waits for one. */
function frameScore([a, b, c]: readonly number[], scoring: Scoring): number {
  if (a !== 10 && a + b !== 10) return a + b;
  if (scoring === 'traditional') return a + b + c;
  return a === 10 ? 30 : 10 + a;
}

function bowl(sheet: Sheet, pins: number, scoring: Scoring): Sheet {
  let { scored, total } = sheet;
  let open = [...sheet.open, pins];
  while (scored < 10 && !Number.isNaN(frameScore(open, scoring))) {
    total += frameScore(open, scoring);
    open = open.slice(open[0] === 10 ? 1 : 2);
    scored++;
  }
  return { scored, total, open, left: sheet.left === null && pins < 10 ? 10 - pins : null };
}

/** The chance of each final score. */
export function plainForecast({ rolls, scoring }: Game, skill: Skill): number[] {
  const blank: Sheet = { scored: 0, total: 0, open: [], left: null };
  const start = rolls.reduce((sheet, pins) => bowl(sheet, pins, scoring), blank);
  const finals = new Array<number>(301).fill(0);
  let sheets = new Map([[JSON.stringify(start), 1]]);
  while (sheets.size > 0) {
    const reached = new Map<string, number>();
    for (const [text, chance] of sheets) {
      const sheet = JSON.parse(text) as Sheet;
      if (sheet.scored === 10) {
        finals[sheet.total] += chance;
        continue;
      }
      const row = sheet.left === null ? skill.firstBall : skill.secondBall[sheet.left];
      row.forEach((ball, pins) => {
        const next = JSON.stringify(bowl(sheet, pins, scoring));
        reached.set(next, (reached.get(next) ?? 0) + chance * ball);
      });
    }
    sheets = reached;
  }
  return finals;
}
