import { BowlingError, fail } from '../../errors.ts';
import { requireFinished } from '../../game.ts';
import { Recorder } from '../../recorder.ts';
import { score } from '../../score.ts';
import type { Scoring } from '../../types.ts';
import { nameKey } from '../bowlers.ts';
import { cellAt, isBlank, numberOf } from '../cells.ts';
import { addBall, isPadding } from '../games.ts';
import type { StreamSource } from '../plan.ts';
import type { Row } from '../rows.ts';
import type { Reading } from '../types.ts';
import { NO_GAMES, pick, problem, type Owner, type SourceReader } from './source.ts';

interface OpenGame {
  /** Where it began, which is where it is reported. */
  readonly line: number;
  readonly recorder: Recorder;
  /** After a fault, nobody can tell which frame the bowler's later balls belong to. */
  isSpoiled: boolean;
  lastFrame: number;
}

/** Games that come a ball or a frame to a row, with the bowlers taking turns. */
export class StreamReader implements SourceReader {
  private readonly source: StreamSource;
  private readonly scoring: Scoring;
  private readonly open = new Map<string, OpenGame>();

  constructor(source: StreamSource, scoring: Scoring) {
    this.source = source;
    this.scoring = scoring;
  }

  read({ line, cells }: Row, { name, excuse }: Owner, readings: Reading[]): string | undefined {
    const balls = pick(cells, this.source.balls);
    if (excuse ?? balls.every(isBlank)) return excuse ?? NO_GAMES;
    const frame = numberOf(cellAt(cells, this.source.frame));
    const key = nameKey(name ?? '');
    let game = this.open.get(key);
    if (game && frame < game.lastFrame) readings.push(...unfinished(game));
    if (!game || frame < game.lastFrame) {
      if (frame > 1 && balls.every(isPadding)) return 'padding';
      this.open.set(
        key,
        (game = { line, recorder: new Recorder(this.scoring), isSpoiled: false, lastFrame: 0 }),
      );
    }
    game.lastFrame = frame;
    if (game.isSpoiled) return 'after a fault';
    try {
      addRow(game.recorder, balls, frame);
    } catch (error) {
      if (!(error instanceof BowlingError)) throw error;
      readings.push(problem(line, error));
      game.isSpoiled = true;
    }
    if (!game.recorder.next && !game.isSpoiled) {
      readings.push({
        kind: 'game',
        line: game.line,
        name,
        total: score(game.recorder.game),
        game: game.recorder.game,
      });
      this.open.delete(key);
    }
    return undefined;
  }

  finish(): Reading[] {
    return [...this.open.values()].flatMap(unfinished);
  }
}

function addRow(recorder: Recorder, balls: readonly string[], numbered: number): void {
  const frame = numbered || (recorder.next?.frame ?? NaN);
  for (const ball of balls) {
    const due = recorder.next?.frame;
    if (due === frame && !isBlank(ball)) addBall(recorder, ball);
    else if (due !== undefined && due < frame)
      fail('unfinished', `Frame ${due}: a ball is missing.`);
    else if (!isPadding(ball))
      fail('too-many-pins', `Frame ${frame}: it is complete, but another ball follows.`);
  }
  if (balls.length > 1 && recorder.next?.frame === frame)
    fail('unfinished', `Frame ${frame}: a ball is missing.`);
}

function unfinished({ line, recorder, isSpoiled }: OpenGame): Reading[] {
  try {
    if (!isSpoiled) requireFinished(recorder.game);
    return [];
  } catch (error) {
    return [problem(line, error as BowlingError)];
  }
}
