// A league's settings on disk.
import { formatSettings, parseSettings, type Settings } from '@lab/bowling/league';
import { Failure, isRefusal, printable, Status, toJson } from '@lab/support';
import { encodingNamed, textOf } from '@lab/tabular/decode';
import { readBytes, STDIN } from '../../input/files.ts';
import { hasContent, refuseReplacing, writeResult } from '../../input/writing.ts';
import type { Terminal } from '../../terminal/terminal.ts';

const MOST_BYTES = 1e6;

/** @throws a `Failure` that names the file and the cause. */
export async function loadSettings(terminal: Terminal, path: string): Promise<Settings> {
  try {
    const bytes = await readBytes(path, terminal, MOST_BYTES);
    const { text, notice } = textOf(bytes, 'Settings are JSON.');
    // A name with other letters would match no team or bowler.
    if (notice) throw new Failure(`${path}: Some of its letters cannot be read. Save it as UTF-8.`);
    const settings = parseSettings(text);
    encodingNamed(settings.encoding);
    return settings;
  } catch (error) {
    throw isRefusal(error) ? new Failure(printable(`${path}: ${error.message}`)) : error;
  }
}

/** Only settings are replaced, and only by ones that keep what was typed into them by hand. */
async function whyKept(
  terminal: Terminal,
  path: string,
  { rules }: Settings,
): Promise<string | undefined> {
  if (!hasContent(path)) return undefined;
  const old = await loadSettings(terminal, path).catch(() => undefined);
  if (!old) return 'It is not a settings file that can be read. Choose another name';
  const isLost = (key: 'adjustments' | 'aliases'): boolean =>
    Object.keys(old.rules[key] ?? {}).length > 0 &&
    toJson(old.rules[key]) !== toJson(rules[key] ?? null);
  return isLost('adjustments') || isLost('aliases')
    ? 'Its rulings or aliases would be lost. To keep them, give it to --settings too'
    : undefined;
}

/** Writes the file whole, or leaves it as it was. */
export async function saveSettings(
  terminal: Terminal,
  path: string,
  settings: Settings,
  sheets: readonly string[],
): Promise<void> {
  if (path === STDIN || path === '')
    throw new Failure('--write-settings needs the name of a file.', Status.usage);
  refuseReplacing(sheets, [path]);
  const cause = await whyKept(terminal, path, settings);
  if (cause) throw new Failure(printable(`${path} was not replaced. ${cause}.`), Status.usage);
  writeResult(path, formatSettings(settings));
}
