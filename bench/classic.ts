import { spawnSync } from 'node:child_process';
import { basename } from 'node:path';
import { report } from './measure';

/** Runs the built command line on each collection, with one second a level. Times include levels given up. */
export function classic(files: readonly string[]) {
  if (files.length === 0) console.log('  Name collections to time: npm run bench -- classic FILE...');
  for (const file of files) {
    const started = performance.now();
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      ['bin/muscleman.js', 'solve', file, '--seconds', '1', '--json'],
      { encoding: 'utf8', maxBuffer: 1e9 },
    );
    const ms = performance.now() - started;
    // A run that stopped early would pass for a quick one on a smaller collection.
    if (stderr !== '' || (status !== 0 && status !== 1)) throw new Error(`${file} was not finished: ${stderr}`);
    const results = stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line).result);
    report(
      `${basename(file)}: ${results.filter((result) => result === 'solved').length} of ${results.length} solved in`,
      ms / 1000,
      's',
    );
  }
}
