// `lab bowling` with flags: the handout's dialogue or a lane, with cards and saves.
import { movesOf } from '@lab/bowling';
import type { Bowler } from '@lab/classroom/handout';
import type { SaveFlags } from '../saves/resume-flags.ts';
import { playWithSaves } from '../saves/play-with-saves.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { playLane } from './lane.ts';
import { playBowling, type PlayFlags } from './play.ts';
import { printCard } from './print-card.ts';
import { bowlersAfter, FORMAT, type Settings } from './saving.ts';

export interface BowlingFlags extends PlayFlags, SaveFlags {
  readonly scoring: Settings['scoring'];
  readonly players?: readonly string[];
  readonly card?: boolean;
}

export function runBowling(terminal: Terminal, flags: BowlingFlags): Promise<void> {
  const afterResults = async (bowlers: readonly Bowler[]): Promise<void> => {
    for (const bowler of flags.card ? bowlers : []) {
      terminal.print('\n');
      await printCard(terminal, bowler, flags.ascii);
    }
  };
  return playWithSaves(terminal, flags, FORMAT, (resumed, keep) => {
    const { scoring, players = [] } = flags;
    const saved = resumed ?? {
      settings: { scoring, lane: players.length > 0 },
      players,
      moves: [],
    };
    const { settings } = saved;
    if (settings.lane) return playLane(terminal, flags, saved, keep, { afterResults });
    const onChange = (bowlers: readonly Bowler[]): void => {
      keep({
        settings,
        players: bowlers.map(({ name }) => name),
        moves: bowlers.flatMap(({ game }) => movesOf(game)),
      });
    };
    const isSaved = (flags.save ?? flags.resume) !== undefined;
    return playBowling(
      terminal,
      { ...flags, ...settings },
      { afterResults, resumed: bowlersAfter(saved), onChange: isSaved ? onChange : undefined },
    );
  });
}
