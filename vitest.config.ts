import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';
import { castleOutlines } from './scripts/castle-outlines.ts';
import { directImports } from './scripts/direct-imports.ts';

const COVERED = ['sim', 'formats', 'solver', 'games', 'store'];
/** Tests that replace a module or a global each get a process. The rest share theirs, and load the game only once. */
const MOCKING = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .map((file) => `src/${file.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('.test.ts') && /\bvi\.(mock|stub|spyOn|useFake)/.test(readFileSync(file, 'utf8')));

export default defineConfig({
  plugins: [castleOutlines, directImports],
  test: {
    projects: [
      { extends: true, test: { name: 'shared', include: ['src/**/*.test.ts'], exclude: MOCKING, isolate: false } },
      { extends: true, test: { name: 'isolated', include: MOCKING } },
    ],
    testTimeout: 120_000,
    maxWorkers: '100%',
    coverage: {
      include: COVERED.map((folder) => `src/${folder}/**/*.ts`),
      exclude: ['**/testing.ts'],
      reporter: ['text-summary'],
      thresholds: Object.fromEntries(COVERED.map((folder) => [`src/${folder}/**`, { lines: 90 }])),
    },
  },
});
