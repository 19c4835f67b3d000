import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Another Sokoban solver. */
export interface Peer {
  /** A shell command, run in a folder of its own, where `level.xsb` holds one board. */
  readonly command: string;
  /** What it prints when it begins to search, so that its start-up is not counted. */
  readonly starts?: RegExp;
  /** What it prints once it has a solution. Without this, it must exit with 0. */
  readonly solved?: RegExp;
}

export interface Run {
  readonly isSolved: boolean;
  readonly ms: number;
}

const LONGEST_START_MS = 30_000;

/** The limit is kept from outside, since solvers count their own time in different ways. */
export async function runPeer({ command, starts, solved }: Peer, board: string, limit: number): Promise<Run> {
  const folder = mkdtempSync(join(tmpdir(), 'peer-'));
  writeFileSync(join(folder, 'level.xsb'), board);
  const peer = spawn(command, { cwd: folder, shell: true, detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(peer, 'close');
  const kill = () =>
    peer.pid && peer.exitCode === null && peer.signalCode === null && process.kill(-peer.pid, 'SIGKILL');
  // In a process group of its own, it would outlive a Ctrl-C.
  const interrupt = () => {
    kill();
    process.exit(130);
  };
  process.on('SIGINT', interrupt);
  let started = starts ? undefined : performance.now();
  let timer: NodeJS.Timeout | undefined;
  const isSolved = await new Promise<boolean>((end) => {
    timer = setTimeout(end, starts ? LONGEST_START_MS : limit, false);
    let output = '';
    peer.stdout.on('data', (text) => {
      output += text;
      if (started === undefined && starts?.test(output)) {
        started = performance.now();
        clearTimeout(timer);
        timer = setTimeout(end, limit, false);
      }
      if (solved?.test(output)) end(true);
    });
    closed.then(([status]) => end(!solved && status === 0));
  });
  const ended = performance.now();
  clearTimeout(timer);
  kill();
  const [status, signal] = await closed;
  process.off('SIGINT', interrupt);
  rmSync(folder, { recursive: true });
  // A command that does not run would pass for a solver that fails quickly.
  if (status === 126 || status === 127) throw new Error(`The peer could not be run: ${command}`);
  if (!isSolved && status !== 0 && signal !== 'SIGKILL') console.log(`  The peer ended with ${signal ?? status}.`);
  if (started === undefined) console.log(`  The peer never printed ${starts}, so that level counts as unsolved.`);
  return { isSolved, ms: started === undefined ? limit : ended - started };
}
