import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fittingBorder, fittingScale, MOST_PIXELS } from './canvas-limit';

const side = fc.integer({ min: 20, max: 10_000 });

test('a canvas of any size, rounded up and given a border, keeps within the limit', () => {
  const fits = fc.property(
    side,
    side,
    fc.integer({ min: 1, max: 20 }),
    fc.nat(5000),
    (width, height, density, spare) => {
      const scale = fittingScale({ width, height }, density);
      const canvas = { width: Math.ceil(width * scale) + 1, height: Math.ceil(height * scale) + 1 };
      const border = fittingBorder(canvas, spare);
      expect(border).toBeGreaterThanOrEqual(0);
      expect((canvas.width + 2 * border) * (canvas.height + 2 * border)).toBeLessThanOrEqual(MOST_PIXELS);
    },
  );
  fc.assert(fits, { seed: 1, numRuns: 1000 });
});

test('a tablet’s screen keeps all its pixels', () => {
  expect(fittingScale({ width: 1366, height: 1024 }, 2)).toBe(2);
  expect(fittingBorder({ width: 2732, height: 2048 }, 600)).toBe(600);
});
