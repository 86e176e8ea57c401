// Opens the built page in a real Chromium, for its tests and benchmarks.
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Browser } from 'playwright-core';

export const PAGE_FILE = resolve('packages/web/dist/index.html');
export const PAGE_URL = pathToFileURL(PAGE_FILE).href;

/** The first has no windows or toolbars, and so does the same work in half the time. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** The first of these programs that is installed. */
export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function launch(): Promise<Browser> {
  const executablePath = process.env.CHROME ?? onPath(...NAMES);
  if (!executablePath) throw new Error('No Chromium is on PATH. Install it, or name it in CHROME.');
  return chromium.launch({ executablePath });
}
