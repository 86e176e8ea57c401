// A visit to the built page, by one of two people. Any request or uncaught error fails the test.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { afterAll, expect, onTestFinished } from 'vitest';
import { launch, PAGE_FILE, PAGE_URL } from '../../../scripts/browser.ts';

const browser = await launch();
const server = createServer((_, response) =>
  response.setHeader('content-type', 'text/html').end(readFileSync(PAGE_FILE)),
);
await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
afterAll(() => Promise.all([browser.close(), server.close()]));

async function tabTo(target) {
  await target.waitFor();
  // Tab stops at one radio button of a group, and the arrows reach the others.
  const nextKey = (element) => {
    const { activeElement } = element.ownerDocument;
    if (activeElement === element) return null;
    if (element.type === 'radio' && activeElement.name === element.name) return 'ArrowDown';
    const isBehind =
      activeElement.compareDocumentPosition(element) === element.DOCUMENT_POSITION_PRECEDING;
    return isBehind ? 'Shift+Tab' : 'Tab';
  };
  for (let presses = 0; presses < 300; presses++) {
    const key = await target.evaluate(nextKey);
    if (!key) return;
    await target.page().keyboard.press(key);
  }
  throw new Error(`The keyboard cannot reach ${target}.`);
}

const PAUSE_MS = 360;
let lastTap = { x: 0, y: 0, time: 0 };

/** As a person does, it pauses before it taps the same place again: sooner is a double tap. */
async function tap(target) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const centre = { x: x + width / 2, y: y + height / 2 };
  const gap = Math.max(
    Math.abs(centre.x - lastTap.x) - width / 2,
    Math.abs(centre.y - lastTap.y) - height / 2,
  );
  if (gap < 10) await setTimeout(Math.max(0, lastTap.time + PAUSE_MS - Date.now()));
  // A control that is only dimmed can still be touched, and must then say why not.
  await target.tap({ force: await target.isDisabled() });
  lastTap = { ...centre, time: Date.now() };
}

export const PHONE = {
  name: 'by touch, on a phone, from disk',
  url: PAGE_URL,
  device: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
  press: tap,
  reach: (target) => target.tap(),
};
export const KEYBOARD = {
  name: 'by keyboard alone, served',
  url: `http://127.0.0.1:${server.address().port}/`,
  device: { viewport: { width: 1280, height: 800 } },
  press: (target) => tabTo(target).then(() => target.page().keyboard.press('Space')),
  reach: tabTo,
};
export const PEOPLE = [PHONE, KEYBOARD];

function toolsFor(page, person) {
  const button = (name) => page.getByRole('button', { name, exact: true }).first();
  const field = (label) => page.getByLabel(label, { exact: true });
  return {
    page,
    button,
    field,
    async press(...names) {
      for (const name of names) await person.press(typeof name === 'string' ? button(name) : name);
    },
    async type(label, text) {
      await person.reach(field(label));
      await field(label).fill(text);
    },
    sees: (text) => page.getByText(text).first().waitFor(),
    texts: (selector) => expect.poll(() => page.locator(selector).allTextContents()),
    async download(name) {
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        person.press(button(name)),
      ]);
      return readFileSync(await download.path(), 'utf8');
    },
  };
}

/** `before` runs in the page ahead of its own code, and `stored` is there from the first. */
export async function visit(route, person = KEYBOARD, { before, stored = {}, ...settings } = {}) {
  const context = await browser.newContext({
    ...person.device,
    reducedMotion: 'reduce',
    ...settings,
  });
  context.setDefaultTimeout(60_000);
  const faults = [];
  context.on('request', (request) => {
    if (!request.url().startsWith('blob:') && request.url() !== person.url)
      faults.push(request.url());
  });
  context.on('weberror', (error) => faults.push(error.error().message));
  // What the page's own policy blocks shows only here.
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await context.addInitScript((entries) => {
    if (location.protocol === 'about:') return;
    const store = () => {
      for (const [key, text] of entries)
        if (!localStorage.getItem(key)) localStorage.setItem(key, text);
    };
    // Just ahead of the page's module. From disk, an earlier script now and then gets from Chromium
    // an empty storage that is not kept.
    document.addEventListener('readystatechange', store, { once: true });
  }, Object.entries(stored));
  if (before) await context.addInitScript(before);
  const open = async () => {
    const page = await context.newPage();
    await page.goto(`${person.url}#/${route}`);
    return toolsFor(page, person);
  };
  return { ...(await open()), secondTab: open };
}
