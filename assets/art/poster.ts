// Draws the app icons and the link preview into `public/`. Run it by hand: `npx tsx assets/art/poster.ts`.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Resvg } from '@resvg/resvg-js';
import { head } from './hero/head';
import { pedestal } from './scenes/castle';
import { at, sized, sunburst } from './scenes/draw';
import { eveningScene } from './scenes/landscape';
import { logo } from './scenes/logo';
import { GOLD, PARCHMENT, RED } from './scenes/palette';
import { hoisting } from './scenes/strongman';
import { circle, outlined, rect } from './shapes';

const picture = (width: number, height: number, ...parts: string[]) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${parts.join('')}</svg>\n`;

const face = (scale: number) => sized(50, 50 + scale * 3, scale, head('front', 'calm', -1));

/** A browser tab is tiny, so the face fills it. */
const favicon = picture(100, 100, rect(0, 0, 100, 100, RED, 22), face(1.32));

/** A launcher may crop this to a circle four fifths as wide. */
const appIcon = picture(
  100,
  100,
  rect(0, 0, 100, 100, RED),
  at(50, 50, sunburst(80, 12, PARCHMENT, 0.22)),
  outlined(circle(50, 50, 38.5, GOLD, 'stroke-width="2.5"')),
  face(0.96),
);

const preview = picture(
  1200,
  630,
  sized(-304, 0, 0.94, eveningScene),
  sized(124, 8, 0.72, logo.svg),
  sized(945, 586, 0.6, pedestal),
  sized(945, 586, 1.85, hoisting('preview-hero')),
);

const png = (svg: string, width: number) => new Resvg(svg, { fitTo: { mode: 'width', value: width } }).render().asPng();

const files = {
  'icon.svg': favicon,
  'icon-192.png': png(appIcon, 192),
  'icon-512.png': png(appIcon, 512),
  'preview.png': png(preview, 1200),
};

for (const [name, content] of Object.entries(files)) {
  writeFileSync(join(import.meta.dirname, '../../public', name), content);
}
