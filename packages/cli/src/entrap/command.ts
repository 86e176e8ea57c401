import { InvalidArgumentError, Option, type Command } from 'commander';
import { expandPatterns } from '../input/patterns.ts';
import { addCases } from '../options/cases.ts';
import {
  addEchoFlags,
  addIsolationFlags,
  asciiFlag,
  choiceFlag,
  csvFlag,
  examples,
  firstFlag,
  jsonFlag,
  runnerFlag,
  seconds,
  seedFlag,
  wholeNumber,
} from '../options/flags.ts';
import { addSaveFlags, playersFlag, withGiven } from '../options/playing.ts';
import type { Terminal } from '../terminal/terminal.ts';
import type { AnalyzeFlags } from './analyze.ts';
import { BOT_SECONDS, LEVELS } from './levels.ts';
import type { MatchFlags } from './match.ts';
import type { PlayFlags } from './play.ts';
import type { ReviewFlags } from './review.ts';

const ENTRY = 'a level, or a bot: its source file, folder or program';

function movementFlag(): Option {
  const description = 'whether a step has 8 directions or 4';
  return choiceFlag('--movement <kind>', description, ['king', 'orthogonal']).default('king');
}

function addAnalyze(entrap: Command, terminal: Terminal): void {
  entrap
    .command('analyze')
    .description('find the best move on a board, and prove who wins where that is possible')
    .argument(
      '[file]',
      'a save, a record, ten rows of . # H and C, or a board as the game draws it (default: stdin)',
    )
    .addOption(
      choiceFlag('--to-move <who>', 'whose turn it is', ['player', 'computer']).default('player'),
    )
    .addOption(movementFlag())
    .option(
      '--time <seconds>',
      "think this long (default: a fixed amount, about a second's work)",
      seconds,
    )
    .option('--all', 'rank every open step, and mark each on the board')
    .addOption(asciiFlag())
    .addOption(jsonFlag())
    .addHelpText('after', examples('lab entrap analyze board.txt --to-move computer --time 5'))
    .action(async (file: string | undefined, flags: AnalyzeFlags, command: Command) => {
      const { runAnalyze } = await import('./analyze.ts');
      await runAnalyze(terminal, file, withGiven(flags, command));
    });
}

function parseGames(text: string): number {
  const games = wholeNumber(2, 10_000)(text);
  if (games % 2 === 0) return games;
  throw new InvalidArgumentError(
    'Give an even number, since each start is played from both sides.',
  );
}

function addMatch(entrap: Command, terminal: Terminal): void {
  addIsolationFlags(entrap.command('match'))
    .description('rank bots by their games against each other, from fair starts')
    .argument('<entry>', ENTRY)
    .argument('[rivals...]', "more of the same; a class's download enters each student's bot")
    .option('--games <number>', 'how many games each pair plays', parseGames, 20)
    .addOption(movementFlag())
    .addOption(runnerFlag())
    .option('--timeout <seconds>', 'how long an entry may take over one move', seconds, BOT_SECONDS)
    .addOption(seedFlag())
    .option('--replays <folder>', 'write each game there, as a save for lab entrap review')
    .addOption(csvFlag('the standings'))
    .addOption(jsonFlag())
    .addHelpText(
      'after',
      examples(
        'lab entrap match easy hard ./mine.mjs',
        'lab entrap match submissions.zip --games 100 --replays games',
      ),
    )
    .action(async (entry: string, rivals: string[], flags: MatchFlags) => {
      const { runMatch } = await import('./match.ts');
      await runMatch(terminal, await expandPatterns([entry, ...rivals]), flags);
    });
}

function addReview(entrap: Command, terminal: Terminal): void {
  entrap
    .command('review')
    .description(
      'show the steps in a saved game or a replay that threw a win away or walked into a trap, or else its turning point',
    )
    .argument('<file>', 'a save or a record, finished or not')
    .addOption(asciiFlag())
    .addOption(jsonFlag())
    .addHelpText('after', examples('lab entrap review game.json'))
    .action(async (file: string, flags: ReviewFlags) => {
      const { runReview } = await import('./review.ts');
      await runReview(terminal, file, flags);
    });
}

export function addEntrap(program: Command, terminal: Terminal): void {
  const entrap = program
    .command('entrap')
    .summary('play the board game Entrap')
    .description(
      'Play Entrap against the computer. Every cell that a piece has stood on stays blocked, ' +
        'and whoever has no step left loses. Type a row and a column (34) to step, ' +
        '34* to cheat with a jump, ? for a hint, u to undo, or q to quit.',
    )
    .addOption(
      choiceFlag('--level <name>', 'how well the computer plays', LEVELS).default('random'),
    )
    .addOption(
      new Option('--opponent <entry>', `who plays the computer's side: ${ENTRY}`).conflicts([
        'level',
        'players',
      ]),
    )
    .addOption(runnerFlag())
    .addOption(firstFlag())
    .addOption(
      playersFlag('two people, with no cheats; the first is H: Ada,Bo', 2, 2).conflicts([
        'first',
        'level',
      ]),
    )
    .option('--random-start', 'start the pieces on random cells')
    .addOption(movementFlag())
    .addOption(seedFlag())
    .addOption(asciiFlag())
    .addHelpText(
      'after',
      examples(
        'lab entrap',
        'lab entrap --level hard --random-start',
        'lab entrap --players Ada,Bo --save game.json',
      ),
    )
    .action(async (flags: PlayFlags) => {
      const { playEntrap } = await import('./play.ts');
      await playEntrap(terminal, withGiven(flags, entrap));
    });
  addEchoFlags(addSaveFlags(entrap), 'on when input is piped');
  for (const add of [addAnalyze, addMatch, addReview]) add(entrap, terminal);
  addCases(entrap, terminal, () => import('@lab/entrap/cases'));
}
