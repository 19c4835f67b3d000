import { fork, type StdioOptions } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { InputError } from '../formats/input-error';
import { type Output, show } from './terminal';

/** What a command tells its supervisor: something to show, or the place that it has got to. */
export type Message = Output | { readonly kind: 'place'; readonly text: string };

const MARK = 'MUSCLEMAN_SUPERVISED';
const OUT_OF_MEMORY = /allocation failed|out of memory|bad_alloc|process OOM/i;

export const isSupervised = MARK in process.env;

/** The command gets standard input, and any descriptor that it is given by name, as a shell's `<(…)` does. */
function descriptorsFor(args: readonly string[]): StdioOptions {
  const named = args.filter(existsSync).map((arg) => Number(/^\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(arg)?.[1] ?? 0));
  const others = Array.from({ length: Math.max(2, ...named) - 2 }, (_, index) => index + 3);
  return ['inherit', 'ignore', 'pipe', ...others.map((number) => (named.includes(number) ? number : 'ignore')), 'ipc'];
}

/**
 * Runs a command in a process of its own, and speaks for it.
 * Node cannot catch running out of heap, even in a worker thread, so only another process can say so plainly.
 */
export async function supervise(args: string[]): Promise<number> {
  const command = fork(process.argv[1], args, { env: { ...process.env, [MARK]: '1' }, stdio: descriptorsFor(args) });
  process.on('exit', () => command.kill());
  let place = '';
  command.on('message', (message: Message) => {
    if (message.kind === 'place') place = message.text;
    else show(message);
  });
  const [lastWords, [status, signal]] = await Promise.all([text(command.stderr as Readable), once(command, 'close')]);
  if (status !== 0 && OUT_OF_MEMORY.test(lastWords)) throw new InputError(place, 'out of memory');
  if (signal === 'SIGKILL') throw new InputError(place, 'killed from outside, most likely for lack of memory');
  if (signal) throw new InputError(place, `stopped by ${signal}`);
  if (lastWords) process.stderr.write(lastWords);
  return status;
}
