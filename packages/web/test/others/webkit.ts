// WebKitGTK, through the few WebDriver commands that the pass needs.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { vi } from 'vitest';
import { WEBKIT } from './installed.ts';

const WAIT_MS = 60_000;

/** The driver cannot pick a port and say which. */
async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Every request goes to `proxy`. */
export async function webkit(proxy: URL, env) {
  const port = await freePort();
  // The screen, the driver and the browser are one process group, and so end together.
  const driver = spawn('xvfb-run', ['--auto-servernum', WEBKIT, `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    // With no graphics card, plain drawing is far quicker than emulating one.
    env: { ...env, GDK_BACKEND: 'x11', WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  });
  const stop = () => driver.exitCode ?? process.kill(-driver.pid);
  async function send(method, path, body?) {
    const request = { method, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message} ${request.body}`);
    return value;
  }
  const alwaysMatch = {
    proxy: { proxyType: 'manual', httpProxy: proxy.host, sslProxy: proxy.host },
    timeouts: { implicit: WAIT_MS },
  };
  const { sessionId } = await vi
    .waitFor(() => send('GET', '/status'), WAIT_MS)
    .then(() => send('POST', '/session', { capabilities: { alwaysMatch } }))
    .catch((error) => {
      stop();
      throw error;
    });
  const post = (path, body = {}) => send('POST', `/session/${sessionId}/${path}`, body);
  const find = async (value) => Object.values(await post('element', { using: 'xpath', value }))[0];
  return {
    open: (url) => post('url', { url }),
    reload: () => post('refresh'),
    evaluate: (expression) => post('execute/sync', { script: `return ${expression}`, args: [] }),
    click: async (path) => post(`element/${await find(path)}/click`),
    async fill(path, text) {
      const field = await find(path);
      await post(`element/${field}/clear`);
      await post(`element/${field}/value`, { text });
    },
    upload: async (path, text) => post(`element/${await find(path)}/value`, { text }),
    close: () => send('DELETE', `/session/${sessionId}`).finally(stop),
  };
}
