#!/usr/bin/env node
import { InputError } from '../formats/input-error';
import { complain } from './output';
import { isSupervised, supervise } from './supervise';
import { exitWhenOutputFails, show } from './terminal';
import { isWorker, work } from './workers';

const USAGE = `muscleman [--port N]                                     serve the game
muscleman replay FILE --moves LETTERS [--level N] [--json]  play moves and show where they lead
muscleman solve FILE [--level N] [--seconds S] [--cores N] [--optimal]
                     [--shorten moves|pushes] [--write OUT.sok] [--json]
                                                         solve a level, or each of a collection or pack
muscleman replay ROOMS --moves ROUTE [--json]            play from room to room; [ID] goes by the map
muscleman solve ROOMS --treasure ID [--seconds S] [--json]
                                                         find a route to a treasure
muscleman check PATH... [--json]                         validate levels and prove lessons and journeys
muscleman study FILE [--level N] [--json]                tell what a level needs, and the ways round the rest
muscleman tidy PATH...                                   rewrite level files in the standard layout

ROOMS is a folder of level files, or a pack: one file of many.
Moves: u d l r, g grab, q and e swing; the robot's are n s w, and o for east.
Exit status: 0 fine, 1 failed or unsolved, 2 bad call or input, or out of memory or disk.`;

const COMMANDS = new Map([
  ['replay', async () => (await import('./replay')).replayCommand],
  ['solve', async () => (await import('./solve')).solveCommand],
  ['check', async () => (await import('./check')).checkCommand],
  ['study', async () => (await import('./study')).studyCommand],
  ['tidy', async () => (await import('./tidy')).tidyCommand],
]);

async function run(args: string[]): Promise<number> {
  const [name, ...rest] = args;
  if (name === 'help' || args.includes('--help') || args.includes('-h')) {
    show({ kind: 'result', text: USAGE });
    return 0;
  }
  if (name === undefined || name.startsWith('-')) return (await import('./serve')).serveCommand(args);
  const load = COMMANDS.get(name);
  if (!load) throw new InputError(`unknown command "${name}"; try muscleman --help`);
  return isSupervised ? (await load())(rest) : supervise(args);
}

exitWhenOutputFails();
try {
  if (isWorker) await work();
  else process.exitCode = await run(process.argv.slice(2));
} catch (error) {
  const isBadCall = (error as NodeJS.ErrnoException).code?.startsWith('ERR_PARSE_ARGS');
  if (!(error instanceof InputError || isBadCall)) throw error;
  const text = (error as Error).message;
  if (isSupervised) await complain(text);
  else show({ kind: 'complaint', text });
  process.exitCode = 2;
}
