import { expect, test } from 'vitest';
import { Camera } from './camera';

const UPRIGHT = { width: 360, height: 400 };

function cameraOn(width, height, viewport = UPRIGHT) {
  const camera = new Camera();
  camera.viewport = viewport;
  camera.frame({ width, height, leastCell: 32 });
  return camera;
}

test.each([
  [9, 40, true],
  [12, 30, true],
  [15, 32, false],
])('upright, a room %i wide has cells of %i px', (width, cell, fits) => {
  const camera = cameraOn(width, 8);
  expect([camera.cell, camera.fits]).toEqual([cell, fits]);
});

test('whoever is watched stays in view when the screen is turned', () => {
  const camera = cameraOn(30, 30, { width: 740, height: 260 });
  camera.watch([2, 15]);
  camera.watch([20, 15]);
  camera.viewport = UPRIGHT;
  expect(camera.shows([20, 15])).toBe(true);
});

test('and when the view zooms in on the far corner', () => {
  const camera = cameraOn(9, 8);
  camera.watch([1, 1]);
  for (let notch = 0; notch < 10; notch++) camera.zoomBy(1.15, 170, 150);
  expect([camera.fits, camera.shows([1, 1])]).toEqual([false, true]);
});

test('two fingers can still pan away to the far side', () => {
  const camera = cameraOn(30, 8);
  camera.watch([1, 1]);
  for (let step = 0; step < 200; step++) {
    camera.zoomBy(step % 2 === 0 ? 1.02 : 1 / 1.02);
    camera.panBy(-5, 0);
  }
  expect(camera.shows([29, 1])).toBe(true);
});

test('a room that was zoomed right out is still whole after a turn', () => {
  const camera = cameraOn(15, 11);
  camera.zoomBy(0.1);
  camera.viewport = { width: 500, height: 200 };
  expect(camera.fits).toBe(true);
});

test('only what lies beyond the overhang is blank, and nothing is once zoomed in', () => {
  const camera = cameraOn(9, 4);
  expect(camera.blank).toEqual([0, 0]);
  camera.frame({ width: 9, height: 4, overhang: 1 });
  expect([camera.cell, camera.blank]).toEqual([40, [0, 80]]);
  camera.zoomBy(2);
  expect(camera.blank).toEqual([0, 0]);
});

test('a view that follows is drawn a cell wider, only the way that it can move', () => {
  const [wide, whole] = [cameraOn(15, 8), cameraOn(9, 8)];
  expect(wide.overscan).toEqual([0, 0]);
  for (const camera of [wide, whole]) camera.watch([1, 1]);
  expect(wide.overscan).toEqual([32, 0]);
  expect(whole.overscan).toEqual([0, 0]);
});
