import { spawnSync } from 'node:child_process';
import { basename } from 'node:path';
import { report, timed } from './measure';

/** Runs the built command line on each collection, with one second a level. Times include levels given up. */
export function classic(files: readonly string[]) {
  if (files.length === 0) console.log('  Name collections to time: npm run bench -- classic FILE...');
  for (const file of files) {
    let output = '';
    const ms = timed(() => {
      output = spawnSync(process.execPath, ['bin/muscleman.js', 'solve', file, '--seconds', '1', '--json'], {
        encoding: 'utf8',
        maxBuffer: 1e9,
      }).stdout;
    });
    const results = output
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
