// Plays a program live, through its shim.
//
// The shim writes an event among the program's own output, so the two stay in order: a NUL, `lab`, and
// the event's fields, with tabs between them, on a line.
//
//   draw BOUND SITE     it wants a whole number below BOUND
//   ask SITE            it waits for a line of input
//   end STATUS ERROR…   the game is over, in a process that stays up
//
// SITE tells one place in the program from another. The reply is `=` and its text, or an empty line
// to abandon the game. A process that stays up begins a game on each further line.
import type { Ending, Run } from '../programs/ending.ts';
import { startFamily, type Family } from '../programs/process-family.ts';
import { MOST_OUTPUT, watch, type Watcher } from '../programs/subprocess.ts';
import { timeLimit } from '../programs/time-limit.ts';
import type { Workspace } from '../programs/workspace.ts';

const EVENT = /\0lab\t([^\n]*?)\r?\n/;

/** What a program waits for: a number below `bound`, or else a line of input. */
export interface Request {
  readonly bound: number | undefined;
  readonly site: string;
  /** All that it has written in this game, with what was typed, as a terminal would show it. */
  readonly screen: string;
}

/** Gives `undefined` to abandon the game. */
export type Player = (request: Request) => string | undefined;

/** Plays one game. The run's `stdout` is the screen, and an abandoned game ends with status 0. */
export type Play = (player: Player, seconds: number) => Promise<Run>;

interface Started extends Watcher {
  readonly child: Family['child'];
}

export class Host {
  private readonly command: readonly string[];
  private readonly workspace: Workspace | undefined;
  private readonly staysUp: boolean;
  private started: Started | undefined;

  constructor(command: readonly string[], workspace: Workspace | undefined, staysUp: boolean) {
    this.command = command;
    this.workspace = workspace;
    this.staysUp = staysUp;
  }

  /** @throws `CannotStart` */
  readonly play: Play = async (player, seconds) => {
    const { child, stop, ended } = (this.started ??= await this.start());
    const cancel = timeLimit(seconds, () => {
      stop({ kind: 'hang', seconds });
    });
    let [screen, unread] = ['', ''];
    const over = new Promise<Omit<Run, 'stdout'>>((resolve) => {
      const answer = ([kind, ...fields]: string[]): void => {
        if (kind === 'end') {
          resolve({
            ending: { kind: 'exit', status: Number(fields[0]) },
            stderr: fields.slice(1).join('\n'),
          });
          return;
        }
        const bound = kind === 'draw' ? Number(fields.shift()) : undefined;
        const reply = player({ bound, site: fields.join(), screen });
        if (kind === 'ask' && reply !== undefined) screen += `${reply}\n`;
        child.stdin.write(reply === undefined ? '\n' : `=${reply}\n`);
      };
      child.stdout.on('data', (text: string) => {
        if (screen.length + unread.length > MOST_OUTPUT) {
          stop({ kind: 'flood' });
          return;
        }
        unread += text;
        for (let event; (event = EVENT.exec(unread));) {
          screen += unread.slice(0, event.index);
          unread = unread.slice(event.index + event[0].length);
          answer(event[1].split('\t'));
        }
      });
    });
    const died = ended.then(({ unstarted, ...end }) => {
      this.started = undefined;
      child.stdin.destroy();
      if (unstarted) throw unstarted;
      return end;
    });
    if (this.staysUp) child.stdin.write('\n');
    const end = await Promise.race(this.staysUp ? [over, died] : [died]).finally(cancel);
    child.stdout.removeAllListeners('data');
    return { ...end, stdout: screen + unread };
  };

  async close(): Promise<void> {
    const done: Ending = { kind: 'exit', status: 0 };
    this.started?.stop(done);
    await this.started?.ended;
  }

  private async start(): Promise<Started> {
    // A die that was handed out for `-- COMMAND` would take its faces from there.
    const family = await startFamily(this.command, {
      workspace: this.workspace,
      env: { LAB_DICE: undefined },
    });
    family.child.stdout.setEncoding('utf8');
    return { child: family.child, ...watch(family) };
  }
}
