// Playwright drives only its own build of WebKit. The system's is driven here, over the W3C WebDriver protocol.
import { spawn } from 'node:child_process';
import { expect } from '@playwright/test';
import { findWebKit } from './browsers.js';
import { freePort } from './free-port';
import { type Tab, VIEWPORT } from './tab';

const KEYS: Record<string, string> = {
  Control: '\uE009',
  Enter: '\uE006',
  Escape: '\uE00C',
  Space: ' ',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

async function send<Value>(method: string, url: string, body?: object): Promise<Value> {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
  return value;
}

function tabOf(session: string, stop: () => void): Tab {
  const post = <Value>(command: string, body = {}) => send<Value>('POST', `${session}/${command}`, body);
  const press = (...keys: string[]) => {
    const values = keys.map((key) => KEYS[key] ?? key.replace(/^(Key|Digit)/, '').toLowerCase());
    const actions = ['keyDown', 'keyUp'].flatMap((type) => values.map((value) => ({ type, value })));
    return post('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  };
  return {
    goto: (url) => post('url', { url }),
    reload: () => post('refresh'),
    evaluate: (run, argument) =>
      post('execute/sync', { script: `return (${run})(arguments[0])`, args: [argument ?? null] }),
    press,
    paste: () => press('Control', 'KeyV'),
    async click(xpath) {
      const [element] = Object.values(await post<object>('element', { using: 'xpath', value: xpath }));
      await post(`element/${element}/click`);
    },
    screenshot: async () => Buffer.from(await send<string>('GET', `${session}/screenshot`), 'base64'),
    close: () => send('DELETE', session).finally(stop),
  };
}

export async function openWebKit(zoom: number): Promise<Tab> {
  const port = await freePort();
  const driver = `http://127.0.0.1:${port}`;
  const program = ['dbus-run-session', findWebKit() as string, `--port=${port}`];
  const { pid } = spawn('xvfb-run', ['--auto-servernum', '--server-args=-screen 0 2048x1536x24', ...program], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, GDK_BACKEND: 'x11', GDK_SCALE: `${zoom}` },
  });
  // The whole group: the display, the bus, the driver and the browser.
  const stop = () => pid && process.kill(-pid);
  try {
    await expect(() => send('GET', `${driver}/status`)).toPass({ timeout: 60_000, intervals: [200] });
    const { sessionId } = await send<{ sessionId: string }>('POST', `${driver}/session`, {
      capabilities: { alwaysMatch: { timeouts: { implicit: 20_000 } } },
    });
    const session = `${driver}/session/${sessionId}`;
    await send('POST', `${session}/window/rect`, VIEWPORT);
    return tabOf(session, stop);
  } catch (error) {
    stop();
    throw error;
  }
}
