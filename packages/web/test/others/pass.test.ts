// One short pass over every route, in each browser besides Chromium that is installed.
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { PAGE_FILE } from '../../../../scripts/browser.ts';
import { workbook } from '../../../tabular/test/workbook.ts';
import { firefox } from './firefox.ts';
import { FIREFOX, WEBKIT } from './installed.ts';
import { webkit } from './webkit.ts';

const BROWSERS = [
  ...(FIREFOX ? [{ name: 'Firefox', launch: firefox }] : []),
  ...(WEBKIT ? [{ name: 'WebKit', launch: webkit }] : []),
];

/** Runs ahead of the page's own code: it notes each fault, and has every die show 4. */
const WATCHER = `<script>
  const faults = [];
  for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation'])
    addEventListener(type, (event) => faults.push(String(event.message ?? event.reason ?? event.blockedURI)));
  const random = Math.random;
  Math.random = () => 0.5 + random() / 6.01;
</script>`;

const SHEET = [
  ['Team', 'Lane', 'Name', 'Game 1', 'Game 2'],
  ['Cats', 1, 'Zoë', 180, 170],
  ['Dogs', 2, 'Bo', 150, 160],
];

/**
 * A proxy that has the page and forwards nothing. Only a request to a proxy names the whole address,
 * so a browser that ignored its proxy would get no page.
 */
async function servePage() {
  const page = readFileSync(PAGE_FILE, 'utf8').replace('<title>', `${WATCHER}<title>`);
  const server = createServer((request, response) => {
    if (request.url === url.href) response.setHeader('content-type', 'text/html').end(page);
    else response.writeHead(403).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const url = new URL(`http://127.0.0.1:${server.address().port}/`);
  return url;
}

test.each(BROWSERS)('every route, with its game or a sheet, in $name', async ({ launch }) => {
  const home = mkdtempSync(join(tmpdir(), 'lab-browser-'));
  onTestFinished(() => rmSync(home, { recursive: true, maxRetries: 5 }));
  const url = await servePage();
  const browser = await launch(url, { PATH: process.env.PATH, HOME: home, TMPDIR: home });
  onTestFinished(() => browser.close());

  const texts = (selector) =>
    expect.poll(() =>
      browser.evaluate(
        `[...document.querySelectorAll('${selector}')].map((one) => one.textContent)`,
      ),
    );
  const sees = (text) =>
    expect.poll(() => browser.evaluate('document.body.innerText')).toMatch(text);
  const press = async (...names) => {
    for (const name of names)
      await browser.click(`//button[not(@aria-label) and normalize-space()="${name}"]`);
  };
  const expectNoFault = async () => {
    expect(await browser.evaluate('faults')).toEqual([]);
    const { scrollWidth, clientWidth } = await browser.evaluate(
      '(({ scrollWidth, clientWidth }) => ({ scrollWidth, clientWidth }))(document.documentElement)',
    );
    expect(scrollWidth).toBeLessThanOrEqual(clientWidth);
  };
  const go = async (title) => {
    await expectNoFault();
    await browser.click(`//nav/a[.="${title}"]`);
    await texts('nav [aria-current=page]').toEqual([title]);
  };

  await browser.open(url.href);
  await sees('Three classic games');

  await go('Bowling');
  await press('Start the game', '10', '7', '2');
  await expectNoFault();
  await browser.reload();
  await texts('.running').toSatisfy((totals) => totals.filter(Boolean).join() === '19,28');

  await go('Pig');
  await browser.fill('//label[normalize-space()="Goal"]/input', '16');
  await press('Start the game');
  await texts('.chances b').toEqual([expect.stringMatching(/\d%/), expect.stringMatching(/\d%/)]);
  await press('Roll', 'Hold');
  await texts('.seats .total').toEqual(['8', '16']);
  await sees('wins!');

  await go('Entrap');
  await browser.click('//label[normalize-space()="22 and 77"]');
  await press('Start the game');
  await browser.click('//*[@id="cell-33"]');
  // The computer has left 77, and it is our move again, with 22 behind us.
  await texts('#cell-77 .piece').toEqual([]);
  await texts('.step').toHaveLength(7);

  await go('League');
  writeFileSync(join(home, 'week.xlsx'), workbook({ Week: SHEET }));
  await browser.upload('//*[contains(@class, "intake")]/input', join(home, 'week.xlsx'));
  await texts('.standings tbody tr').toEqual([
    expect.stringMatching(/Cats.*350/),
    expect.stringMatching(/Dogs.*310/),
  ]);
  await expectNoFault();
});
