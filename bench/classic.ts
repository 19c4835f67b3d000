import { spawnSync } from 'node:child_process';
import { basename } from 'node:path';
import { makeXsb } from '../src/games/classic/write';
import { levelsInFile, report, sum } from './measure';
import { type Peer, type Run, runPeer } from './peer';

export interface Contest {
  readonly seconds: number;
  readonly cores: number;
  readonly peer?: Peer;
}

/** A level counts only if it was solved within the limit. */
function runOurs(file: string, { seconds, cores }: Contest) {
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['bin/muscleman.js', 'solve', file, '--seconds', `${seconds}`, '--cores', `${cores}`, '--json'],
    { encoding: 'utf8', maxBuffer: 1e9 },
  );
  const ms = performance.now() - started;
  // A run that stopped early would pass for a quick one on a smaller collection.
  if (stderr !== '' || (status !== 0 && status !== 1)) throw new Error(`${file} was not finished: ${stderr}`);
  const answers = stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  return { ms, solved: answers.map((answer) => answer.result === 'solved' && answer.ms <= seconds * 1000) };
}

function tell(who: string, solved: readonly boolean[], ms: number) {
  report(`${who}: ${solved.filter(Boolean).length} of ${solved.length} solved in`, ms / 1000, 's');
}

/** Runs the built command line on each collection, and then the peer. Times include levels given up. */
export async function classic(files: readonly string[], contest: Contest) {
  if (files.length === 0) console.log('  Name collections to time: npm run bench -- classic FILE...');
  for (const file of files) {
    const ours = runOurs(file, contest);
    tell(basename(file), ours.solved, ours.ms);
    if (!contest.peer) continue;
    const runs: Run[] = [];
    for (const level of await levelsInFile(file))
      runs.push(await runPeer(contest.peer, makeXsb({ ...level, details: {} }), contest.seconds * 1000));
    tell(
      '  the peer',
      runs.map(({ isSolved }) => isSolved),
      sum(runs.map(({ ms }) => ms)),
    );
    report(
      '  solved by the peer alone',
      runs.filter(({ isSolved }, index) => isSolved && !ours.solved[index]).length,
      '',
    );
  }
}
