import { BowlingError, isOver, parseGame, scorecard, type Game, type Scoring } from '@lab/bowling';
import { bowlersOf, readSheets, type Bowler, type Reading } from '@lab/bowling/sheets';
import { count, Failure, type Progress } from '@lab/support';
import type { Terminal } from '../../terminal/terminal.ts';
import { tellHowRead, tellProblem } from '../sheets/messages.ts';
import { openPaths, type ReadingFlags } from '../sheets/sources.ts';
import { Collected } from './collected.ts';
import { printCards, printCsv, printJson, printTable, type HandicapRule } from './reports.ts';
import { NO_SERIES, savedGames } from './saved-games.ts';

export interface ScoreFlags extends ReadingFlags {
  readonly scoring: Scoring;
  /** The flags that were typed, without the defaults. */
  readonly given: { readonly scoring?: Scoring };
  readonly game?: string;
  readonly handicap?: HandicapRule;
  readonly card?: boolean;
  readonly ascii?: boolean;
  readonly csv?: boolean;
  readonly json?: boolean;
}

interface Scores {
  readonly bowlers: Bowler[];
  /** What to say of a game that is not over. */
  readonly outlook?: string;
}

async function scoreFiles(
  terminal: Terminal,
  paths: string[],
  flags: ScoreFlags,
  collected: Collected,
): Promise<Scores> {
  const { scoring, nameColumn, gameColumns, where } = flags;
  let show: Progress | undefined;
  const files = await openPaths(
    paths,
    terminal,
    flags,
    (done) => show?.(done),
    (bytes) => savedGames(bytes, flags.given.scoring),
  );
  function* recorded(): Generator<Reading> {
    const all = files.flatMap(({ sheets }) => sheets);
    const readings = readSheets(all, { scoring, nameColumn, gameColumns, where });
    for (const { file, sheets, problem, readings: saved } of files) {
      if (saved) yield NO_SERIES;
      const own = problem ? [{ kind: 'problem', ...problem } as const] : saved;
      const tabs = [];
      for (const { sheet } of own ? [{ sheet: undefined }] : sheets) {
        const place = { file, sheet };
        const tablesAndSkips: Reading[] = [];
        for (const reading of own ?? readings.shift() ?? []) {
          if (reading.kind === 'problem') tellProblem(terminal, { ...place, ...reading });
          else if (reading.kind !== 'game') tablesAndSkips.push(reading);
          collected.add(place, reading);
          yield reading;
        }
        tabs.push({ sheet, readings: tablesAndSkips });
      }
      tellHowRead(terminal, file, tabs);
    }
  }
  const bowlers = terminal.work('Scoring', (progress) => {
    show = progress;
    return bowlersOf(recorded());
  });
  const nameless = bowlers.find(({ name }) => name === null);
  if (nameless)
    terminal.warn(`Counted ${count(nameless.stats.games, 'game')} with no name as one bowler's.`);
  return { bowlers };
}

function outlookOf(game: Game): string {
  const { total, max, next } = scorecard(game);
  return next
    ? `${total} so far, and at most ${max}. Next: frame ${next.frame}, roll ${next.roll}.\n`
    : '';
}

/** A game that is not over is listed, but makes no bowler. */
function scoreMarks(
  terminal: Terminal,
  marks: string,
  scoring: Scoring,
  collected: Collected,
): Scores {
  const place = { file: '--game' };
  try {
    const game = parseGame(marks, { scoring });
    const reading = {
      kind: 'game',
      line: 1,
      name: null,
      total: scorecard(game).total,
      game,
    } as const;
    collected.add(place, reading);
    return { bowlers: bowlersOf(isOver(game) ? [reading] : []), outlook: outlookOf(game) };
  } catch (error) {
    if (!(error instanceof BowlingError)) throw error;
    const problem = {
      kind: 'problem',
      line: null,
      code: error.code,
      message: error.message,
    } as const;
    tellProblem(terminal, { ...place, ...problem });
    collected.add(place, problem);
    return { bowlers: [] };
  }
}

export async function runScore(
  terminal: Terminal,
  paths: string[],
  flags: ScoreFlags,
): Promise<void> {
  const collected = new Collected(
    flags.json ? 'all' : (flags.card ?? flags.csv) ? 'games' : 'nothing',
  );
  const { bowlers, outlook = '' } =
    flags.game === undefined
      ? await scoreFiles(terminal, paths, flags, collected)
      : scoreMarks(terminal, flags.game, flags.scoring, collected);
  const report = { collected, bowlers, handicapRule: flags.handicap };
  if (flags.json) {
    printJson(terminal, report);
  } else if (flags.csv) {
    printCsv(terminal, report);
  } else {
    await printCards(terminal, report, flags);
    await printTable(terminal, report);
    terminal.print(outlook);
  }
  if (collected.hasProblems) throw new Failure('');
}
