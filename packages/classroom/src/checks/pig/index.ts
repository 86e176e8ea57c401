import { Host } from '../../live/host.ts';
import { shimFor, staysUp, unheardIn } from '../../live/shims.ts';
import { checkOf, type Check } from '../check.ts';
import type { Result } from '../engine.ts';
import { fairRuns } from '../running.ts';
import { missingDie, notesOnClasses } from './java.ts';
import { referee } from './referee/referee.ts';
import { TOPICS } from './referee/topics.ts';
import { pigSuite, type SuiteFlags } from './scripted/suite.ts';

export type { SuiteFlags };

/** For a program that is given as a command, and takes its dice from LAB_DICE. */
export function scriptedCheck(flags: SuiteFlags): Check {
  return checkOf(pigSuite(flags));
}

/** For a program that is given as source, and is played live. */
export function liveCheck({ answers }: SuiteFlags): Check {
  return {
    model: 'lab pig',
    topics: TOPICS,
    equip(language, sources): ReturnType<typeof shimFor> {
      const shim = shimFor(language, sources);
      const die = language === 'Java' ? missingDie(sources) : undefined;
      return die ? { ...shim, sources: [die] } : shim;
    },
    async run(
      { command, workspace, language = '', sources = [] },
      settings,
      progress,
    ): Promise<Result> {
      const host = new Host(command, workspace, staysUp(language));
      const ifFair = fairRuns(workspace);
      const result = await referee(
        {
          play: (player, seconds) => host.play(player, seconds).then(ifFair),
          words: answers,
          unheard: unheardIn(language, sources),
        },
        settings,
        progress,
      ).finally(() => host.close());
      const notes = language === 'Java' ? notesOnClasses(sources) : [];
      return { ...result, notes: [...result.notes, ...notes] };
    },
  };
}
