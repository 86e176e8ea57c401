// Opens the built page in a real Chromium, for its tests and benchmarks.
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Browser } from 'playwright-core';

export const PAGE_FILE = resolve('packages/web/dist/index.html');
export const PAGE_URL = pathToFileURL(PAGE_FILE).href;

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

export function launch(): Promise<Browser> {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CHROME ?? onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error('No Chromium is on PATH. Install it, or name it in CHROME.');
  return chromium.launch({ executablePath });
}
