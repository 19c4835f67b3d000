// Floor patterns: faint glazes over the floor's colour, so that things stand out and cells can be counted.
import { INK } from '../kit';
import { path } from '../shapes';
import { mortar, type Pattern, sheen, stain } from './masonry';
import { disc, each, slab } from './paint';

const GRID = mortar('M1 0v100M0 1h100', 0.16, 2);

/** Darkens the gaps between stones, each given as x, y, width and height. */
function stones(depth: number, ...slabs: number[][]): string {
  const holes = each(slabs, ([x, y, width, height]) => slab(x + 1.5, y + 1.5, width - 3, height - 3, 8));
  return path(`M0 0h100v100H0z${holes}`, INK, `fill-rule="evenodd" opacity="${depth}"`);
}

export const flagstones: Pattern = (variant) =>
  stones(0.14, [0, 0, 100, 100]) +
  sheen('M6 30V12q0-6 6-6h40v3H14q-5 0-5 5v16z', 0.3) +
  [
    '',
    '',
    stain(disc(70, 30, 3) + disc(78, 38, 2) + disc(26, 74, 2), 0.12) + mortar('M2 58h96M42 58v40', 0.07, 2),
    mortar('M98 62l-14 4-6 10-10 2M84 66l-4-8', 0.13, 2),
  ][variant];

export const planks: Pattern = (variant) =>
  GRID +
  sheen(`M0 ${(variant % 3) * 33}h100v33H0z`, 0.07) +
  mortar(`M0 34h100M0 67h100M${16 + variant * 9} ${16 + (variant % 3) * 33}h26`, 0.09, 2) +
  stain(
    each([17, 50, 83], (y) => disc(9, y, 1.5)),
    0.2,
  );

export const parquet: Pattern = (variant) =>
  GRID +
  (variant % 2 === 0
    ? mortar('M25 0v100M50 0v100M75 0v100', 0.08, 2) + sheen(`M${25 + variant * 25} 0h25v100h-25z`, 0.1)
    : mortar('M0 25h100M0 50h100M0 75h100', 0.08, 2) + sheen(`M0 ${variant * 25 - 25}h100v25H0z`, 0.1));

export const mosaic: Pattern = (variant) =>
  sheen('M0 49h100v2H0zM49 0h2v100h-2z', 0.5) +
  GRID +
  path('M0 0h12L0 12zM100 0v12L88 0zM0 100V88l12 12zM100 100H88l12-12z', '#5fb0b5', 'opacity=".6"') +
  sheen(`M${4 + (variant % 2) * 48} ${4 + (variant >> 1) * 48}h44v44h-44z`, 0.2);

export const engraved: Pattern = (variant) =>
  GRID +
  stain(disc(11, 11, 2.5) + disc(90, 11, 2.5) + disc(11, 90, 2.5) + disc(90, 90, 2.5), 0.2) +
  sheen('M3 3h94v3H6v91H3z', 0.22) +
  (variant % 2 === 0 ? mortar(disc(50, 50, 26) + disc(50, 50, 8 + variant * 4), 0.06, 3) : '');

export const cobbles: Pattern = (variant) => {
  const [upper, lower] = [40 + (variant % 2) * 20, 62 - variant * 8];
  return (
    stones(0.08, [0, 0, upper, 50], [upper, 0, 100 - upper, 50], [0, 50, lower, 50], [lower, 50, 100 - lower, 50]) +
    GRID +
    sheen(`M8 7h20v3H8zM${lower + 8} 57h18v3h-18z`, 0.25)
  );
};

export const marble: Pattern = (variant) =>
  GRID +
  sheen('M50 6 94 50 50 94 6 50z', 0.22) +
  path('M50 6 94 50 50 94 6 50z', 'none', 'stroke="#c9972f" stroke-width="1.5" opacity=".45"') +
  mortar(['M40 70q10-2 16-10', 'M30 44q14 0 20 10t18 6', 'M56 26q-2 14-14 20', 'M60 44l12 8'][variant], 0.06, 2);

export const quarry: Pattern = (variant) =>
  sheen('M0 0h50v50H0zM50 50h50v50H50z', 0.14) + GRID + (variant === 3 ? mortar('M60 2l6 14-4 12', 0.14, 2) : '');

export const tombs: Pattern = (variant) =>
  stones(0.25, [0, 0, 100, 100]) +
  [
    sheen('M8 7h44v3H8z'),
    sheen('M8 7h24v3H8z'),
    mortar('M26 84V38a24 24 0 0 1 48 0v46zM38 46h24M38 56h24M38 66h14', 0.09, 3),
    mortar('M66 98l4-18 14-8 14 2', 0.18, 2),
  ][variant];

export const treadPlate: Pattern = (variant) =>
  variant === 3
    ? GRID + mortar(`${disc(50, 50, 24)}M38 38v24M50 34v32M62 38v24`, 0.16, 4)
    : GRID +
      GRID +
      sheen(
        each([20, 50, 80], (y, row) =>
          each([20, 50, 80], (x, column) =>
            (row + column) % 2 ? `M${x - 6} ${y - 4}l2-2 10 10-2 2z` : `M${x + 6} ${y - 4}l-2-2-10 10 2 2z`,
          ),
        ),
        0.2,
      );
