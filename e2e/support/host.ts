import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test as base } from './test';

const DIST = fileURLToPath(new URL('../../dist', import.meta.url));
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** A web host whose site can be changed, or cut off, under a running browser. */
export interface Host {
  readonly url: string;
  serve(site: RequestListener): void;
}

export const unreachable: RequestListener = (request) => request.socket.destroy();

export const pageSaying =
  (words: string, status = 200): RequestListener =>
  (_, response) =>
    response.writeHead(status, { 'content-type': 'text/html' }).end(`<h1>${words}</h1>`);

/** The built game as some release of it: no two releases have a script's name, or the page's revision, in common. */
export function release(version: string): RequestListener {
  return (request, response) => {
    const { pathname } = new URL(request.url ?? '', 'http://localhost');
    const isScript = /^\/assets\/.*\.js$/.test(pathname);
    const file = join(DIST, pathname.replace(`.${version}.js`, '.js').replace(/\/$/, '/index.html'));
    if (!existsSync(file) || (isScript && !pathname.endsWith(`.${version}.js`)))
      return pageSaying('Not found', 404)(request, response);
    const contents = readFileSync(file, 'latin1');
    const renamed = /\.(js|html)$/.test(file)
      ? contents.replace(/(-[\w-]{8})\.js\b/g, `$1.${version}.js`).replace(/"revision":"/g, `$&${version}`)
      : contents;
    response.writeHead(200, { 'content-type': TYPES[extname(file)] ?? 'text/plain' }).end(renamed, 'latin1');
  };
}

export const test = base.extend<{ host: Host }>({
  serviceWorkers: 'allow',
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async host({}, use) {
    let site = release('one');
    const server = createServer((request, response) => site(request, response)).listen(0, '127.0.0.1');
    await once(server, 'listening');
    await use({
      url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
      serve(next) {
        site = next;
      },
    });
    server.close().closeAllConnections();
  },
  baseURL: ({ host }, use) => use(host.url),
});
