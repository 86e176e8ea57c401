import { BowlingError, fail } from '../../errors.ts';
import { requireFinished } from '../../game.ts';
import { FRAMES, PINS } from '../../lane.ts';
import { Recorder } from '../../recorder.ts';
import { score } from '../../score.ts';
import type { Scoring } from '../../types.ts';
import { nameKey } from '../bowlers.ts';
import { cellAt, isBlank, numberOf, pick } from '../cells.ts';
import { addBall, isPadding } from '../games.ts';
import type { StreamSource } from '../plan.ts';
import type { Row } from '../rows.ts';
import type { Reading, SkipReason } from '../types.ts';
import { problem, totalMismatch, type Owner, type SourceReader } from './source.ts';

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
export class StreamReader implements SourceReader {
  private readonly source: StreamSource;
  private readonly scoring: Scoring;
  private readonly open = new Map<string, OpenGame>();

  constructor(source: StreamSource, scoring: Scoring) {
    [this.source, this.scoring] = [source, scoring];
  }

  read({ line, cells }: Row, { name, excuse }: Owner, readings: Reading[]): SkipReason | undefined {
    const balls = pick(cells, this.source.balls);
    if (excuse ?? balls.every(isBlank)) return excuse ?? 'no games';
    const frame = numberOf(cellAt(cells, this.source.frame));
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
      game.recorded = numberOf(cellAt(cells, this.source.total)) || game.recorded;
    try {
      this.addRow(recorder, balls, Math.min(frame, FRAMES) || (recorder.next?.frame ?? NaN));
    } catch (error) {
      if (!(error instanceof BowlingError)) throw error;
      readings.push(problem(line, error));
      game.isSpoiled = true;
    }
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

  private addRow(recorder: Recorder, balls: readonly string[], frame: number): void {
    const goesOn = frame === FRAMES && this.source.hasFillRows;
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
  }
}

function unfinished({ line, recorder, isSpoiled }: OpenGame): Reading[] {
  try {
    if (!isSpoiled) requireFinished(recorder.game);
    return [];
  } catch (error) {
    return [problem(line, error as BowlingError)];
  }
}
