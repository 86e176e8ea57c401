import { isOver, parseGame, scorecard, type Game, type Scoring } from '@lab/bowling';
import { bowlersOf, type Reading } from '@lab/bowling/sheets';
import { encodingOf, STDIN } from '../../input/files.ts';
import { Failure } from '../../terminal/failure.ts';
import type { Progress, Terminal } from '../../terminal/terminal.ts';
import { count } from '../../terminal/text.ts';
import { Ledger } from './ledger.ts';
import { printCards, printCsv, printJson, printTable, type League } from './reports.ts';
import { refusal, sourcesOf, type Source } from './sources.ts';

export interface ScoreFlags {
  readonly scoring: Scoring;
  readonly game?: string;
  readonly nameColumn?: string[];
  readonly gameColumns?: string[];
  readonly encoding?: string;
  readonly handicap?: League;
  readonly card?: boolean;
  readonly ascii?: boolean;
  readonly csv?: boolean;
  readonly json?: boolean;
}

function* recorded(
  files: readonly Source[][],
  ledger: Ledger,
  progress: Progress,
): Generator<Reading> {
  for (const [index, sources] of files.entries()) {
    for (const { place, readings } of sources) {
      for (const reading of readings((done) => {
        progress((index + done) / files.length);
      })) {
        ledger.add(place, reading);
        // Only --game can be unfinished, and then it makes no bowler.
        if (
          reading.kind !== 'game' ||
          place.file !== '--game' ||
          (reading.game && isOver(reading.game))
        )
          yield reading;
      }
    }
    if (sources.length > 0) ledger.closeFile(sources[0].place.file);
  }
}

function sourceOfMarks(marks: string, scoring: Scoring): Source & { game?: Game } {
  const place = { file: '--game' };
  try {
    const game = parseGame(marks, { scoring });
    return {
      place,
      game,
      readings: () => [{ kind: 'game', line: 1, name: null, total: scorecard(game).total, game }],
    };
  } catch (error) {
    return refusal(place, error);
  }
}

function outlookOf(game: Game): string {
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
  const { scoring, nameColumn, gameColumns } = flags;
  const encoding = flags.encoding === undefined ? undefined : encodingOf(flags.encoding);
  const single = flags.game === undefined ? undefined : sourceOfMarks(flags.game, scoring);
  const files: Source[][] = single ? [[single]] : [];
  for (const path of paths.length > 0 || single ? paths : [STDIN]) {
    files.push(await sourcesOf(path, terminal, { scoring, nameColumn, gameColumns }, encoding));
  }

  const ledger = new Ledger(
    terminal,
    flags.json ? 'all' : (flags.card ?? flags.csv) ? 'games' : 'nothing',
  );
  const bowlers = terminal.work('Scoring', (progress) =>
    bowlersOf(recorded(files, ledger, progress)),
  );
  const nameless = bowlers.find(({ name }) => name === null);
  if (nameless && !single)
    terminal.warn(`Counted ${count(nameless.stats.games, 'game')} with no name as one bowler's.`);

  const report = { ledger, bowlers, league: flags.handicap };
  if (flags.json) {
    printJson(terminal, report);
  } else if (flags.csv) {
    printCsv(terminal, report);
  } else {
    await printCards(terminal, report, flags);
    await printTable(terminal, report);
    if (single?.game) terminal.print(outlookOf(single.game));
  }
  if (ledger.hasProblems) throw new Failure('');
}
