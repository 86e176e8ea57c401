import { Failure, Status } from '@lab/support';
import type { Terminal } from '../terminal/terminal.ts';
import { requireAgreement, type SaveFlags } from './resume-flags.ts';
import { formatSave, type Saved, type SaveFormat } from './format.ts';

/** Saves the game as it now stands, if a file was named. */
export type Keep<Settings, Move> = (saved: Saved<Settings, Move>) => void;

function shellWord(word: string): string {
  if (/^[\p{L}\p{N}_./:@+-]+$/u.test(word)) return word;
  return process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

/** A save never makes code run, so the command names the opponent again. */
function resumeCommand(
  game: string,
  path: string,
  { opponent, runner }: SaveFlags['given'],
): string {
  const words = ['lab', game, '--resume', path];
  if (typeof opponent === 'string') words.push('--opponent', opponent);
  if (Array.isArray(runner)) words.push('--runner', runner.join(' '));
  return words.map(shellWord).join(' ');
}

/** Runs `play` from the save that `--resume` names, if any, and saves each move that it keeps. */
export async function playWithSaves<Settings, Move>(
  terminal: Terminal,
  flags: SaveFlags,
  format: SaveFormat<Settings, Move>,
  play: (resumed: Saved<Settings, Move> | undefined, keep: Keep<Settings, Move>) => Promise<void>,
): Promise<void> {
  const path = flags.resume ?? flags.save;
  if (path === undefined) return play(undefined, () => undefined);
  if (path === '-' || path === '')
    throw new Failure('A save needs the name of a file.', Status.usage);
  // A game with no save starts sooner without these.
  const { Autosave } = await import('./autosave.ts');
  const { openSave } = await import('./reading.ts');
  const opened = flags.resume === undefined ? undefined : await openSave(terminal, path, format);
  if (opened) requireAgreement(opened.saved, format, flags.given);
  const autosave = new Autosave(
    terminal,
    path,
    opened && { bytes: opened.bytes, text: formatSave(opened.saved, format) },
  );

  let latest: Saved<Settings, Move> | undefined;
  const stop = await play(opened?.saved, (saved) => {
    autosave.keep(formatSave(saved, format), saved.moves.length);
    latest = saved;
  }).catch((error: unknown) => {
    if (error instanceof Failure) return error;
    throw error;
  });

  if (autosave.isBehind) {
    if (stop?.message) terminal.warn(stop.message);
    throw new Failure(`${path}: The last moves were not saved.`);
  }
  // At a keyboard, Ctrl-C and Ctrl-D are ways to quit too.
  if (latest && (!stop || terminal.interactive) && !format.isOver(latest))
    terminal.warn(`To go on: ${resumeCommand(format.game, path, flags.given)}`);
  if (stop) throw stop;
}
