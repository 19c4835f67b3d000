import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fittingScale, MOST_PIXELS } from './canvas-limit';

const side = fc.integer({ min: 20, max: 10_000 });

test('a canvas of any size, rounded up, keeps within the limit', () => {
  const fits = fc.property(side, side, fc.integer({ min: 1, max: 20 }), (width, height, density) => {
    const scale = fittingScale({ width, height }, density);
    expect((Math.ceil(width * scale) + 1) * (Math.ceil(height * scale) + 1)).toBeLessThanOrEqual(MOST_PIXELS);
  });
  fc.assert(fits, { seed: 1, numRuns: 1000 });
});

test('a tablet’s screen keeps all its pixels', () => {
  expect(fittingScale({ width: 1366, height: 1024 }, 2)).toBe(2);
});
