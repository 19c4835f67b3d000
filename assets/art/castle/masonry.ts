// Patterns for the face of a wall, which runs from y = 44 to 96. They are glazes, so they suit any colour.
import { INK } from '../kit';
import { line, path, rect } from '../shapes';
import { dots, each, GOLD, WHITE } from './paint';

/** Draws one of a few variants. */
export type Pattern = (variant: number) => string;

export const mortar = (d: string, opacity = 0.35, width = 2.5) =>
  path(d, 'none', `stroke="${INK}" stroke-width="${width}" opacity="${opacity}"`);

export const sheen = (d: string, opacity = 0.16) => path(d, WHITE, `opacity="${opacity}"`);

export const stain = (d: string, opacity = 0.14) => path(d, INK, `opacity="${opacity}"`);

/** Rows of bricks, every other one shifted by `shift`, with a pale one and a dark one picked by the variant. */
export const courses =
  (rows: number, width: number, shift = width / 2): Pattern =>
  (variant) => {
    const height = 52 / rows;
    const bricks = Array.from({ length: rows }, (_, row) =>
      Array.from({ length: 100 / width }, (_, column) => [
        column * width + (row % 2) * shift + width / 4,
        44 + row * height,
      ]),
    );
    const joints = each(bricks, (row) => `M0 ${row[0][1]}h100${each(row, ([x, y]) => `M${x} ${y}v${height}`)}`);
    const whole = bricks.flat().filter(([x]) => x + width < 96);
    const brick = (pick: number) => `M${whole[pick % whole.length].join(' ')}h${width}v${height}h${-width}z`;
    return sheen(brick(variant * 5)) + stain(brick(variant * 7 + 1)) + mortar(joints);
  };

export const boards: Pattern = (variant) =>
  sheen(`M${10 + variant * 20} 44h20v52h-20z`, 0.1) +
  mortar('M10 44v52M30 44v52M50 44v52M70 44v52M90 44v52') +
  stain('M0 80h100v9H0z', 0.4) +
  dots('#d8b48a', 3, '20 84.5', '60 84.5', '80 84.5');

export const wainscot: Pattern = () =>
  sheen(
    each([10, 35, 60, 85], (x) => `M${x} 44h8v34h-8z`),
    0.12,
  ) +
  stain('M0 78h100v18H0z', 0.45) +
  sheen('M4 77h92v3H4z', 0.5) +
  sheen('M10 84h34v8H10zM56 84h34v8H56z', 0.13);

export const riveted: Pattern = (variant) =>
  sheen(`M${variant === 1 ? 53 : 6} 52h41v5h-41z`) +
  mortar('M1 44v52M50 44v52M0 84h100', 0.45) +
  path(
    each([9, 42, 58, 91], (x) => `M${x} 61h0m0 16h0`),
    'none',
    `stroke="${WHITE}" stroke-width="4" stroke-linecap="round" opacity=".4"`,
  );

export const gilded: Pattern = () =>
  stain('M14 58h72v24H14z', 0.2) +
  path('M14 58h72v24H14zM50 63l7 7-7 7-7-7z', 'none', `stroke="${GOLD}" stroke-width="2" opacity=".7"`) +
  rect(4, 88, 92, 3, GOLD, 0, 'opacity=".8"') +
  mortar('M1 44v52');

export const rubble: Pattern = (variant) =>
  sheen(['M27 50l30-2 5 17-30 5z', 'M48 74l32-4 4 22H44z', 'M8 74l32-2 2 20H10z'][variant]) +
  mortar('M0 68l28 4 36-6 36 2M22 44l6 28M60 44l4 22M90 44l-4 23M42 70l3 26M82 68l4 28M8 69l-2 27', 0.4, 3);

export const piped: Pattern = (variant) =>
  courses(2, 50)(variant) +
  rect(0, 75, 100, 17, INK) +
  rect(2, 78, 96, 11, '#b8703f') +
  rect(2, 80, 96, 3, '#e8a96b') +
  each([-3, 95], (x) => rect(x, 73, 8, 21, '#8c5236', 2, `stroke="${INK}" stroke-width="2.5"`));

// Patterns for the top of a wall: variant 0 is the strip above a face, the others fill a cell.

export const capstones: Pattern = (variant) =>
  [
    mortar('M1 4v36M52 4v36', 0.2) + sheen('M8 13h20v3H8z', 0.25),
    mortar('M1 0v100M0 1h100M0 50h100M60 0v50M36 50v50', 0.16) + sheen('M38 52h54v42H38z', 0.08),
    mortar('M1 0v100M0 1h100M0 50h100M40 0v50M66 50v50', 0.16) + stain('M8 8h32v42H8z', 0.06),
  ][variant];

/** Teeth that carry the face of the wall upwards. */
export const merlons: Pattern = (variant) =>
  variant > 0
    ? capstones(variant)
    : stain('M72 10h9v30h-9z', 0.2) +
      rect(26, 20, 48, 27, '#6b7392') +
      path('M26 20V8q0-4 4-4h40q4 0 4 4v12z', '#c3cbda') +
      line('M26 42V8q0-4 4-4h40q4 0 4 4v34M26 21h48', INK, 4) +
      sheen('M31 26h18v4H31z');

export const beams: Pattern = (variant) =>
  variant === 0
    ? mortar('M0 22h100M64 4v18M24 22v18', 0.22) + sheen('M10 15h30v2H10z')
    : mortar(`M34 0v100M66 0v100M4 ${variant * 30}h30M34 80h32M66 ${70 - variant * 24}h30`, 0.2) +
      sheen('M46 14h2v34h-2z');

export const inlay: Pattern = (variant) => {
  if (variant === 0) return capstones(0);
  const diamond = 'M50 30l20 20-20 20-20-20z';
  return (
    mortar('M1 0v100M0 1h100', 0.18) + mortar('M18 18h64v64H18z', 0.1) + sheen(diamond, 0.12) + mortar(diamond, 0.14)
  );
};

export const plating: Pattern = (variant) =>
  mortar(variant === 0 ? 'M1 4v36' : 'M1 0v100M0 1h100', 0.3) +
  path(
    each(variant === 0 ? [22] : [18, 82], (y) => `M18 ${y}h0m64 0h0`),
    'none',
    `stroke="${INK}" stroke-width="6" stroke-linecap="round" opacity=".3"`,
  ) +
  (variant === 2 ? mortar('M34 40h32M34 50h32M34 60h32', 0.3, 4) : '');
