import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import compression from '@polka/compression';
import sirv from 'sirv';
import { InputError } from '../formats/input-error';
import { numberOption } from './input';

/** Saves belong to an address, so the game keeps to one port unless told otherwise. */
const USUAL_PORT = '4173';

export async function serveCommand(args: string[]): Promise<number> {
  const { values } = parseArgs({ args, options: { port: { type: 'string', default: USUAL_PORT } } });
  const isPort = (value: number) => Number.isInteger(value) && value >= 0 && value < 65536;
  const port = numberOption('port', values.port, isPort, 'a number from 0 to 65535');
  const site = join(createRequire(import.meta.url).resolve('muscleman/package.json'), '../dist');
  if (!existsSync(site)) throw new InputError(site, 'the game is not built; run npm run build');

  // `dev` looks at the disk on each request, so a rebuild does not leave a stale list of files.
  const files = sirv(site, { dev: true, etag: true });
  const compress = compression({ mimes: /text|javascript|json|svg/ });
  const server = createServer((request, response) => compress(request, response, () => files(request, response)));
  server.listen(port, 'localhost');
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new InputError(
      `port ${port}`,
      `${error.code === 'EADDRINUSE' ? 'it is in use' : 'it cannot be used'}; choose another with --port`,
    );
  });
  console.log(`Muscleman is at http://localhost:${(server.address() as AddressInfo).port}/`);
  return 0;
}
