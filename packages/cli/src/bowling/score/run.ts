import { BowlingError, isOver, parseGame, scorecard, type Game, type Scoring } from '@lab/bowling';
import { bowlersOf, readSheets, type Bowler, type Reading } from '@lab/bowling/sheets';
import { Failure } from '../../terminal/failure.ts';
import type { Progress, Terminal } from '../../terminal/terminal.ts';
import { count } from '../../terminal/text.ts';
import { Account } from '../sheets/account.ts';
import { sourcesOf, type ReadingFlags } from '../sheets/sources.ts';
import { Ledger } from './ledger.ts';
import { printCards, printCsv, printJson, printTable, type League } from './reports.ts';
import { NO_SERIES, savedGames } from './saved-games.ts';

export interface ScoreFlags extends ReadingFlags {
  readonly scoring: Scoring;
  /** The flags that were typed, without the defaults. */
  readonly given: { readonly scoring?: Scoring };
  readonly game?: string;
  readonly handicap?: League;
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
  ledger: Ledger,
): Promise<Scores> {
  const { scoring, nameColumn, gameColumns } = flags;
  let show: Progress | undefined;
  const sources = await sourcesOf(
    paths,
    terminal,
    flags,
    (done) => show?.(done),
    (bytes) => savedGames(bytes, flags.given.scoring),
  );
  function* recorded(): Generator<Reading> {
    const all = sources.flatMap(({ sheets }) => sheets);
    const readings = readSheets(all, { scoring, nameColumn, gameColumns });
    for (const { file, sheets, refusal, readings: saved } of sources) {
      if (saved) yield NO_SERIES;
      const own = refusal ? [refusal] : saved;
      const account = new Account(terminal);
      for (const { sheet } of own ? [{ sheet: undefined }] : sheets) {
        const place = { file, sheet };
        for (const reading of own ?? readings.shift() ?? []) {
          account.add(place, reading);
          ledger.add(place, reading);
          yield reading;
        }
      }
      account.close(file);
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
function scoreMarks(terminal: Terminal, marks: string, scoring: Scoring, ledger: Ledger): Scores {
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
    ledger.add(place, reading);
    return { bowlers: bowlersOf(isOver(game) ? [reading] : []), outlook: outlookOf(game) };
  } catch (error) {
    if (!(error instanceof BowlingError)) throw error;
    const problem = {
      kind: 'problem',
      line: null,
      code: error.code,
      message: error.message,
    } as const;
    new Account(terminal).add(place, problem);
    ledger.add(place, problem);
    return { bowlers: [] };
  }
}

export async function runScore(
  terminal: Terminal,
  paths: string[],
  flags: ScoreFlags,
): Promise<void> {
  const ledger = new Ledger(flags.json ? 'all' : (flags.card ?? flags.csv) ? 'games' : 'nothing');
  const { bowlers, outlook = '' } =
    flags.game === undefined
      ? await scoreFiles(terminal, paths, flags, ledger)
      : scoreMarks(terminal, flags.game, flags.scoring, ledger);
  const report = { ledger, bowlers, league: flags.handicap };
  if (flags.json) {
    printJson(terminal, report);
  } else if (flags.csv) {
    printCsv(terminal, report);
  } else {
    await printCards(terminal, report, flags);
    await printTable(terminal, report);
    terminal.print(outlook);
  }
  if (ledger.hasProblems) throw new Failure('');
}
