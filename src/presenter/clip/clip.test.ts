import fc from 'fast-check';
import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { holds } from '../../testing';
import { Gif } from './gif';
import { Palette } from './palette';
import { MOST_CELLS, shotOf } from './shot';

const SIDE = 12;
const COLOURS = [
  [0, 0, 0, 255],
  [201, 58, 46, 255],
  [255, 248, 232, 255],
];
const bytesOf = (colours) => Uint8ClampedArray.from(colours.flat());
const half = fc.integer({ min: 1, max: SIDE / 2 });
const blots = fc.record({ x: half, y: half, width: half, height: half, colour: fc.constantFrom(...COLOURS) });

test('another decoder shows each picture for as long as it was given, and a pause as one frame', () => {
  const agrees = fc.property(fc.array(fc.option(blots), { maxLength: 12 }), (later) => {
    const gif = new Gif({ width: SIDE, height: SIDE }, new Palette([bytesOf(COLOURS)]));
    const picture = [];
    const wanted = [];
    for (const blot of [{ x: 0, y: 0, width: SIDE, height: SIDE, colour: COLOURS[0] }, ...later]) {
      const area = blot ? Array(blot.width * blot.height).fill(blot.colour) : [];
      for (const index of area.keys())
        picture[(blot.y + Math.floor(index / blot.width)) * SIDE + blot.x + (index % blot.width)] = blot.colour;
      gif.add(blot ? [{ ...blot, data: bytesOf(area) }] : [], 40);
      if (wanted.at(-1)?.pixels !== picture.join()) wanted.push({ pixels: picture.join(), ms: 0 });
      wanted.at(-1).ms += 40;
    }
    gif.end();

    const reader = new GifReader(gif.bytes);
    const screen = new Uint8Array(SIDE * SIDE * 4);
    const shown = Array.from({ length: reader.numFrames() }, (_, frame) => {
      reader.decodeAndBlitFrameRGBA(frame, screen);
      return { pixels: screen.join(), ms: reader.frameInfo(frame).delay * 10 };
    });
    expect([reader.loopCount(), shown]).toEqual([0, wanted]);
  });
  holds(agrees, 30);
});

const inView = ({ width, height, cell, corner: [left, top] }, [x, y]) =>
  left + x * cell >= 0 && top + y * cell >= 0 && left + (x + 1) * cell <= width && top + (y + 1) * cell <= height;

test('a shot holds all of a room up to the limit, on whole pixels, at a size for a chat', () => {
  const side = fc.integer({ min: 1, max: MOST_CELLS });
  const fits = fc.property(side, side, (width, height) => {
    const shot = shotOf({ width, height }, [[0, 0]]);
    expect([inView(shot, [0, 0]), inView(shot, [width - 1, height - 1])]).toEqual([true, true]);
    expect(shot.corner.every(Number.isInteger)).toBe(true);
    expect(Math.max(shot.width, shot.height)).toBeLessThan(1000);
  });
  holds(fits, 300);
});

test('of a larger room it holds the walk, unless that goes too far', () => {
  const room = { width: 255, height: 255 };
  const walk = [
    [200, 254],
    [240, 230],
  ];
  expect(walk.map((at) => inView(shotOf(room, walk), at))).toEqual([true, true]);
  const reaching = (cells) => shotOf(room, [...walk, [241 - cells, 230]]) !== undefined;
  expect([reaching(MOST_CELLS), reaching(MOST_CELLS + 1)]).toEqual([true, false]);
});
