import { createHash } from 'node:crypto';
import { GifReader } from 'omggif';
import { CORRIDOR } from './support/levels';
import { expect, test } from './support/test';

/** The caption changes by itself, so only what is above it counts. */
const CAPTION_HEIGHT = 40;

test('a replay is saved in silence as an animation, with its motions though they are reduced', async ({
  game,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.addInitScript(`
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...times) {
      if (document.querySelector('dialog progress[value]') && !this.loop) window.heard = true;
      return start.apply(this, times);
    };`);
  await game.open({ ...CORRIDOR, title: '../A <b>King’s</b> Hall' });
  await game.win(CORRIDOR.solution);
  await game.button('Watch').click();
  await game.shows({ replay: 5 });
  // The win on the screen has a sound of its own to come.
  await game.isStill();
  const { name, bytes } = await game.saveClip();
  expect(name).toBe('muscleman-a-b-kings-b-hall.gif');
  await expect(page.getByRole('dialog')).toContainText(`Saved as ${name}`);
  expect(await page.evaluate('window.heard')).toBeUndefined();

  const gif = new GifReader(bytes);
  const screen = new Uint8Array(gif.width * gif.height * 4);
  const pictures = Array.from({ length: gif.numFrames() }, (_, frame) => {
    gif.decodeAndBlitFrameRGBA(frame, screen);
    const room = screen.subarray(0, gif.width * (gif.height - CAPTION_HEIGHT) * 4);
    return createHash('sha1').update(room).digest('hex');
  });
  expect(new Set(pictures).size, 'several pictures for each of five moves').toBeGreaterThan(25);
  for (const frame of [0, pictures.length - 1]) expect(gif.frameInfo(frame).delay, 'a pause').toBeGreaterThan(50);
});
