import { BowlingError, fail } from '../../rules/errors.ts';
import { FRAMES, PINS } from '../../rules/lane.ts';
import { Recorder } from '../../rules/recorder.ts';
import { score } from '../../rules/score.ts';
import type { Scoring } from '../../rules/types.ts';
import { nameKey } from '../bowlers.ts';
import { cellAt, isBlank, numberOf, pick } from '../cells.ts';
import { addBall, attempt, isPadding } from '../games.ts';
import type { StreamFormat } from '../plan.ts';
import type { Row } from '../rows.ts';
import type { Reading, SkipReason } from '../types.ts';
import { problem, totalMismatch, type Owner, type GamesReader } from './step.ts';

interface OpenGame {
  /** Where it began, which is where it is reported. */
  readonly line: number;
  readonly recorder: Recorder;
  /** After a fault, nobody can tell which frame the bowler's later balls belong to. */
  isSpoiled: boolean;
  lastFrame: number;
  /** The running total, as last recorded in the tenth frame. Earlier ones may await a bonus. */
  recorded: number;
}

/** Games that come a ball or a frame to a row, with the bowlers taking turns. */
export class StreamReader implements GamesReader {
  private readonly format: StreamFormat;
  private readonly scoring: Scoring;
  private readonly open = new Map<string, OpenGame>();

  constructor(format: StreamFormat, scoring: Scoring) {
    [this.format, this.scoring] = [format, scoring];
  }

  read(
    { line, cells }: Row,
    { name, skipReason }: Owner,
    readings: Reading[],
  ): SkipReason | undefined {
    const balls = pick(cells, this.format.balls);
    if (skipReason ?? balls.every(isBlank)) return skipReason ?? 'no games';
    const frame = numberOf(cellAt(cells, this.format.frame));
    const key = nameKey(name ?? '');
    let game = this.open.get(key);
    if (game && frame < game.lastFrame) readings.push(...unfinished(game));
    if (!game || frame < game.lastFrame) {
      if (frame > 1 && balls.every(isPadding)) return 'padding';
      const recorder = new Recorder(this.scoring);
      this.open.set(key, (game = { line, recorder, isSpoiled: false, lastFrame: 0, recorded: 0 }));
    }
    game.lastFrame = frame;
    if (game.isSpoiled) return 'after a fault';
    const { recorder } = game;
    if (recorder.next?.frame === FRAMES)
      game.recorded = numberOf(cellAt(cells, this.format.total)) || game.recorded;
    const due = Math.min(frame, FRAMES) || (recorder.next?.frame ?? NaN);
    const fault = attempt(() => this.withRow(recorder, balls, due));
    game.isSpoiled = fault instanceof BowlingError;
    if (fault instanceof BowlingError) readings.push(problem(line, fault));
    if (recorder.next ?? game.isSpoiled) return undefined;
    const total = score(recorder.game);
    readings.push({ kind: 'game', line: game.line, name, total, game: recorder.game });
    if (game.recorded > 0 && game.recorded !== total)
      readings.push(totalMismatch(line, game.recorded, total));
    this.open.delete(key);
    return undefined;
  }

  finish(): Reading[] {
    return [...this.open.values()].flatMap(unfinished);
  }

  private withRow(recorder: Recorder, balls: readonly string[], frame: number): Recorder {
    const goesOn = frame === FRAMES && this.format.hasFillRows;
    balls.forEach((ball, at) => {
      const due = recorder.next?.frame;
      const isSpent = goesOn && at > 0 && recorder.next?.standing === PINS && isPadding(ball);
      if (due === frame && !isBlank(ball) && !isSpent) addBall(recorder, ball);
      else if (due !== undefined && due < frame)
        fail('unfinished', `Frame ${due}: a ball is missing.`);
      else if (!isPadding(ball))
        fail('too-many-pins', `Frame ${frame}: it is complete, but another ball follows.`);
    });
    if (balls.length > 1 && recorder.next?.frame === frame && !goesOn)
      fail('unfinished', `Frame ${frame}: a ball is missing.`);
    return recorder;
  }
}

function unfinished({ line, recorder, isSpoiled }: OpenGame): Reading[] {
  const fault = !isSpoiled && attempt(() => score(recorder.game));
  return fault instanceof BowlingError ? [problem(line, fault)] : [];
}
