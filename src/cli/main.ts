#!/usr/bin/env node
import { InputError } from '../formats/input-error';
import { checkCommand } from './check';
import { oneLine } from './output';
import { replayCommand } from './replay';
import { serveCommand } from './serve';
import { solveCommand } from './solve';
import { tidyCommand } from './tidy';

const USAGE = `muscleman [--port N]                                     serve the game
muscleman replay FILE --moves LETTERS [--level N] [--json]  play moves and show where they lead
muscleman solve FILE [--level N] [--seconds S] [--optimal] [--json]
                                                         solve a level, or each of a collection
muscleman check PATH... [--json]                         validate levels and prove their lessons
muscleman tidy PATH...                                   rewrite level files in the standard layout

Moves: u d l r, g grab, q and e swing. Exit status: 0 fine, 1 failed or unsolved, 2 bad call or input.`;

const COMMANDS = new Map([
  ['replay', replayCommand],
  ['solve', solveCommand],
  ['check', checkCommand],
  ['tidy', tidyCommand],
]);

async function run(args: string[]): Promise<number> {
  const [name, ...rest] = args;
  if (name === 'help' || args.includes('--help') || args.includes('-h')) {
    console.log(USAGE);
    return 0;
  }
  if (name === undefined || name.startsWith('-')) return serveCommand(args);
  const command = COMMANDS.get(name);
  if (!command) throw new InputError(`unknown command "${name}"; try muscleman --help`);
  return command(rest);
}

// The reader has had enough, as `head` does.
process.stdout.on('error', () => process.exit());

try {
  process.exitCode = await run(process.argv.slice(2));
} catch (error) {
  const isBadCall = (error as NodeJS.ErrnoException).code?.startsWith('ERR_PARSE_ARGS');
  if (!(error instanceof InputError || isBadCall)) throw error;
  console.error(`muscleman: ${oneLine((error as Error).message)}`);
  process.exitCode = 2;
}
