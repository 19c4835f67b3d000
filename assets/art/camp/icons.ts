import type { Sheet, Sprite } from '../kit';
import { boxOf } from '../pack';
import { at, sized } from '../scenes/draw';
import { duck } from '../scenes/landscape';
import { outlined } from '../shapes';
import { BUILDINGS, fence } from './buildings';
import { GOODS } from './goods';
import { KEEPSAKES } from './keepsakes';

/** Shrinks a building into one cell, and gives its lines back some of the weight they lose. */
function miniature(sprite: Sprite): Sprite {
  const [left, top, across, down] = boxOf(sprite);
  const scale = 100 / Math.max(across, down);
  const bold = sprite.svg.replaceAll('stroke-width="4"', `stroke-width="${3 / scale}"`);
  return { svg: sized(50, 50, scale, at(-left - across / 2, -top - down / 2, bold)) };
}

const LIKENESSES: Sheet = {
  ...BUILDINGS,
  palisade: { svg: outlined(fence(4)), box: [-18, -84, 108, 92] },
  'duck-pond': {
    svg: sized(0, 0, 0.55, BUILDINGS['duck-pond'].svg) + sized(-8, -12, 1.5, duck),
    box: [-72, -84, 144, 96],
  },
};

export const ICONS: Sheet = Object.fromEntries([
  ...Object.entries({ ...GOODS, ...KEEPSAKES }).map(([name, svg]) => [name, { svg: at(50, 50, outlined(svg)) }]),
  ...Object.entries(LIKENESSES).map(([name, sprite]) => [name, miniature(sprite)]),
]);
