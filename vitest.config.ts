import { defineConfig } from 'vitest/config';
import { castleOutlines } from './scripts/castle-outlines.ts';
import { directImports } from './scripts/direct-imports.ts';

const COVERED = ['sim', 'formats', 'solver', 'games', 'store'];

export default defineConfig({
  plugins: [castleOutlines, directImports],
  test: {
    include: ['src/**/*.test.ts'],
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
