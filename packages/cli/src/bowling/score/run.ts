import { formatGame, isOver, parseGame, scorecard, type Game, type Scoring } from '@lab/bowling';
import { Failure, isRefusal } from '../../terminal/failure.ts';
import { nameOf, readText, STDIN } from '../../input/files.ts';
import type { Terminal } from '../../terminal/terminal.ts';
import { count, printable } from '../../terminal/text.ts';
import { isPlayed, type Played } from '../sheets/layout.ts';
import { readSheet } from '../sheets/sheet.ts';
import {
  printCards,
  printCsv,
  printJson,
  printTable,
  type League,
  type Problem,
  type Scored,
} from './reports.ts';
import { Roster } from './roster.ts';

export interface ScoreFlags {
  readonly scoring: Scoring;
  readonly game?: string;
  readonly handicap?: League;
  readonly card?: boolean;
  readonly ascii?: boolean;
  readonly csv?: boolean;
  readonly json?: boolean;
}

/** Gathers games and problems from every source, and tells of each problem as it is found. */
class Tally {
  readonly roster = new Roster();
  readonly games: Scored[] = [];
  readonly problems: Problem[] = [];
  private readonly terminal: Terminal;
  private readonly flags: ScoreFlags;

  constructor(terminal: Terminal, flags: ScoreFlags) {
    this.terminal = terminal;
    this.flags = flags;
  }

  async addFile(path: string): Promise<void> {
    const file = nameOf(path);
    try {
      const text = await readText(path, this.terminal, 'If it is a workbook, save it as CSV.');
      this.terminal.work('Scoring', (progress) => {
        for (const { line, finding } of readSheet(text, this.flags.scoring, progress)) {
          if (isPlayed(finding)) this.addPlayed(file, line, finding);
          else this.addProblem({ file, line, ...finding });
        }
      });
    } catch (error) {
      this.addRefusal(file, error);
    }
  }

  addMarks(marks: string): Game | undefined {
    try {
      const game = parseGame(marks, { scoring: this.flags.scoring });
      this.addPlayed('--game', 1, { name: null, total: scorecard(game).total, game });
      return game;
    } catch (error) {
      this.addRefusal('--game', error);
      return undefined;
    }
  }

  private addPlayed(file: string, line: number, { name, total, game }: Played): void {
    if (!game || isOver(game)) this.roster.add(name, game ?? total);
    if (this.flags.card || this.flags.csv || this.flags.json) {
      this.games.push({ file, line, name, total, marks: game && formatGame(game) });
    }
  }

  private addRefusal(file: string, error: unknown): void {
    if (!isRefusal(error)) throw error;
    this.addProblem({ file, line: null, code: error.code, message: error.message });
  }

  private addProblem(problem: Problem): void {
    const { file, line, message } = problem;
    this.problems.push(problem);
    this.terminal.warn(`${printable(file)}${line === null ? '' : `:${line}`}: ${message}`);
  }
}

function progressOf(game: Game): string {
  const { total, max, next } = scorecard(game);
  return next
    ? `${total} so far, and at most ${max}. Next: frame ${next.frame}, roll ${next.roll}.\n`
    : '';
}

export async function runScore(
  terminal: Terminal,
  paths: string[],
  flags: ScoreFlags,
): Promise<void> {
  const tally = new Tally(terminal, flags);
  const single = flags.game === undefined ? undefined : tally.addMarks(flags.game);
  if (flags.game === undefined) {
    for (const path of paths.length > 0 ? paths : [STDIN]) await tally.addFile(path);
  }

  const { games, problems, roster } = tally;
  const report = { games, problems, bowlers: roster.standings(), league: flags.handicap };
  const nameless = report.bowlers.find((bowler) => bowler.name === null);
  if (nameless && !single) {
    terminal.warn(`Counted ${count(nameless.games, 'game')} with no name as one bowler's.`);
  }
  if (flags.json) {
    printJson(terminal, report);
  } else if (flags.csv) {
    printCsv(terminal, report);
  } else {
    await printCards(terminal, report, flags);
    await printTable(terminal, report);
    if (single) terminal.print(progressOf(single));
  }
  if (problems.length > 0) throw new Failure('');
}
