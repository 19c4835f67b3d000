import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts'],
    testTimeout: 120_000,
    coverage: {
      include: ['src/sim/**/*.ts'],
      exclude: ['**/testing.ts'],
      reporter: ['text-summary'],
      thresholds: { lines: 90 },
    },
  },
});
