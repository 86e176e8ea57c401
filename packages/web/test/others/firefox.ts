import puppeteer from 'puppeteer-core';
import { FIREFOX } from './installed.ts';

/** Every request goes to `proxy`, and none goes round it. */
export async function firefox(proxy: URL, env) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: FIREFOX,
    env,
    extraPrefsFirefox: {
      'network.proxy.type': 1,
      'network.proxy.http': proxy.hostname,
      'network.proxy.http_port': Number(proxy.port),
      'network.proxy.ssl': proxy.hostname,
      'network.proxy.ssl_port': Number(proxy.port),
      'network.proxy.allow_hijacking_localhost': true,
      'network.proxy.allow_bypass': false,
      'network.proxy.failover_direct': false,
      'network.dns.disabled': true,
      'network.trr.mode': 5,
      'network.connectivity-service.enabled': false,
    },
  });
  const [page] = await browser.pages();
  const find = (path) => page.waitForSelector(`xpath/${path}`);
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: async (path) => (await find(path)).click(),
    async fill(path, text) {
      const field = await find(path);
      await field.evaluate((input) => input.select());
      await field.type(text);
    },
    upload: async (path, file) => (await find(path)).uploadFile(file),
    close: () => browser.close(),
  };
}
