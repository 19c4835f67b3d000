import { expect } from '@playwright/test';
import { Resvg } from '@resvg/resvg-js';
import { BOARD, type Tourist } from './tourist';

/** Whole pixels at every zoom that is tested. */
const SIZE = { width: 640, height: 400 };
/** Engines smooth a curve's edge differently, by up to about this much of 255. */
const SMOOTHING = 24;

/** A level's canvas as a PNG data URL. Engines lay a page out differently, so it is drawn at a set size. */
export async function pictureOf(tourist: Tourist, address: string) {
  const { tab } = tourist;
  await tab.evaluate(({ width, height }) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`.board { width: ${width + 0.2}px; height: ${height + 0.2}px }`);
    document.adoptedStyleSheets = [sheet];
  }, SIZE);
  await tourist.visit(address, BOARD);
  await tourist.seesPainting();
  const { url, stretch } = await tab.evaluate(() => {
    const canvas = document.querySelector('canvas') as HTMLCanvasElement;
    const { width, height } = canvas.getBoundingClientRect();
    const stretch = Math.hypot(width * devicePixelRatio - canvas.width, height * devicePixelRatio - canvas.height);
    return { url: canvas.toDataURL(), stretch };
  });
  expect(stretch, 'pixels by which the page stretches the canvas').toBeLessThan(0.1);
  return url;
}

function pixelsOf(url: string) {
  const png = Buffer.from(url.split(',')[1], 'base64');
  const size = `width="${png.readUInt32BE(16)}" height="${png.readUInt32BE(20)}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><image ${size} href="${url}"/></svg>`;
  return new Resvg(svg, { font: { loadSystemFonts: false } }).render().pixels;
}

/** The share of the painted pixels that differ between two pictures by more than smoothing explains. */
export function difference(first: string, second: string) {
  const [ours, theirs] = [first, second].map(pixelsOf);
  expect(ours.length, 'the pictures are the same size').toBe(theirs.length);
  let [painted, different] = [0, 0];
  for (let at = 0; at < ours.length; at += 4) {
    if (ours[at + 3] > 0 || theirs[at + 3] > 0) painted++;
    if ([0, 1, 2, 3].some((channel) => Math.abs(ours[at + channel] - theirs[at + channel]) > SMOOTHING)) different++;
  }
  return different / painted;
}
