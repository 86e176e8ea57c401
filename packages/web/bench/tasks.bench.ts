// The longest that the page's main thread is kept busy, while the worker has its hardest jobs.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseGame } from '@lab/bowling';
import type { Page } from 'playwright-core';
import { launch, PAGE_URL } from '../../../scripts/browser.ts';
import { ms, report, seeded } from '../../../scripts/measure.ts';

const ROWS = 50_000;
const LIMIT_MS = 100;
const BALL_LIMIT_MS = 50;
const PAST_GAMES = 100;

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** In microseconds. */
  readonly dur?: number;
}

/** By Chromium's own trace, in which the page's main thread is the one that lays it out. */
function longestTask(trace: Buffer): number {
  const { traceEvents } = JSON.parse(trace.toString()) as { traceEvents: TraceEvent[] };
  const main = traceEvents.find(({ name }) => name === 'Layout');
  if (!main) throw new Error('The trace has no main thread.');
  return traceEvents
    .filter(({ name, pid, tid }) => name === 'RunTask' && pid === main.pid && tid === main.tid)
    .reduce((longest, { dur = 0 }) => Math.max(longest, dur / 1000), 0);
}

const press = (page: Page, name: string): Promise<void> =>
  page.getByText(name, { exact: true }).first().click();

async function playExpert(page: Page): Promise<void> {
  for (const name of ['Expert', 'The computer', 'Random, but fair', 'Start the game'])
    await press(page, name);
  for (let move = 0; move < 3; move++) await page.locator('.step').last().click();
}

async function solvePig(page: Page): Promise<void> {
  await page.getByLabel('Goal', { exact: true }).fill('1000');
  for (const name of ['Start the game', 'When perfect play holds']) await press(page, name);
  await page.locator('canvas').waitFor();
}

/** Six bowlers are about to start, each with a season in their record. */
async function openLane(page: Page): Promise<void> {
  const names = ['A', 'B', 'C', 'D', 'E', 'F'];
  const past = names.flatMap((name, at) =>
    Array.from({ length: PAST_GAMES }, () => ({
      date: '2026-01-01',
      name,
      game: parseGame(`X 7/ 9- X ${at}/ 81 X X 6/ ${at}3`),
    })),
  );
  const data = { names, lane: { date: '2026-01-02', entries: [], correction: null }, past };
  await page.evaluate(
    (text) => {
      localStorage.setItem('lab.bowling', text);
    },
    JSON.stringify({ format: 2, data }),
  );
  await page.reload();
  await page.locator('.chance').first().waitFor();
}

/** A whole game of spares, with a wait for the chances after each ball. */
async function bowlSix(page: Page): Promise<void> {
  for (const mark of '7/'.repeat(6 * 9) + '7/7'.repeat(6)) {
    await page.keyboard.press(mark);
    await page.waitForFunction(() => !document.querySelector('.stale'));
  }
  await page.getByText('Game over').waitFor();
}

function readSheet(
  header: string,
  startOf: (row: number) => unknown[],
): (page: Page) => Promise<void> {
  const random = seeded(1);
  const rows = Array.from({ length: ROWS }, (_, row) =>
    [...startOf(row), ...[1, 2, 3].map(() => 90 + Math.floor(150 * random()))].join(),
  );
  const path = join(folder, `${header}.csv`);
  writeFileSync(path, [`${header},Game 1,Game 2,Game 3`, ...rows].join('\n'));
  return async (page) => {
    await page.locator('.intake input[type=file]').setInputFiles(path);
    await page.locator('.plot').scrollIntoViewIfNeeded();
    await page.locator('.members').scrollIntoViewIfNeeded();
  };
}

const folder = mkdtempSync(join(tmpdir(), 'lab-'));
const teamOf = (row: number): number => Math.floor(row / 5) % 400;
type Step = (page: Page) => Promise<void>;
type Case = readonly [label: string, route: string, work: Step, atMost?: number, prepare?: Step];

const CASES: readonly Case[] = [
  ["six bowlers' chances follow each ball", 'bowling', bowlSix, BALL_LIMIT_MS, openLane],
  ['the expert thinks', 'entrap', playExpert],
  ['Pig is solved and mapped for a goal of 1000', 'pig', solvePig],
  [
    'a league of 50,000 rows is read and shown',
    'league',
    readSheet('Week,Lane,Team,Bowler', (row) => [
      1 + Math.floor(row / 2000),
      1 + teamOf(row),
      `Team ${teamOf(row)}`,
      `Bowler ${row % 2000}`,
    ]),
  ],
  ['50,000 bowlers are read and shown', 'league', readSheet('Bowler', (row) => [`Bowler ${row}`])],
];

async function main(): Promise<void> {
  const browser = await launch();
  for (const [label, route, work, atMost = LIMIT_MS, prepare] of CASES) {
    const page = await browser.newPage();
    page.setDefaultTimeout(600_000);
    await page.goto(`${PAGE_URL}#/${route}`);
    await prepare?.(page);
    // The driver's own first look at a page is a long task too.
    await page.getByRole('heading').first().waitFor();
    await browser.startTracing(page, {
      categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
    });
    const start = performance.now();
    await work(page);
    const whole = performance.now() - start;
    await page.waitForTimeout(500);
    const longest = longestTask(await browser.stopTracing());
    report(`longest task in ms while ${label}`, longest, { atMost }, `of ${ms(whole)} in all`);
    await page.close();
  }
  await browser.close();
  rmSync(folder, { recursive: true });
}

void main();
