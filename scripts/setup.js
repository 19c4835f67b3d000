// Installs the dependencies on a fresh clone, so that `npm start` and `npm test` need nothing before them.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

if (!existsSync('node_modules/.package-lock.json')) {
  execSync('npm ci --include=dev --ignore-scripts', { stdio: ['ignore', process.stderr, process.stderr] });
}
