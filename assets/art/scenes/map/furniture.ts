import { INK } from '../../kit';
import { circle, ellipse, line, lit, path, rect, shaded } from '../../shapes';
import { archPath, at, BARE, cogPath, cord, paired, polar, sparkle, starPath, times, turned } from '../draw';
import { duck } from '../landscape';
import { FLAME, GOLD, IRON, PARCHMENT, RED, SKIN, STEEL, TEAL, WOOD } from '../palette';

// Everything here expects an outlined group. What stands is drawn from the middle of its foot,
// what hangs from its hook, and what is fixed to a wall from its centre.

const MARBLE = '#ddd3d0';
const DARK_WOOD = shaded(WOOD, 0.3);

const moustache = paired(path('M0-2Q6-6 11-1Q15 1 17-4Q17 8 0 4Z', INK, BARE));

export const candle = rect(-5, -24, 10, 24, PARCHMENT, 2) + path('M0-44q8 12 0 16q-8-4 0-16', FLAME, BARE);

export const barrel =
  path('M-22 0Q-34-32-22-64H22Q34-32 22 0Z', WOOD) +
  line('M-8-62V-2M9-62V-2', DARK_WOOD, 3) +
  cord('M-26-16H26M-26-48H26', IRON, 3, 2);

export const column = (height: number, colour = MARBLE) =>
  rect(-14, -height, 28, height, colour) +
  line(`M5-18V${18 - height}`, shaded(colour), 6) +
  rect(-22, -14, 44, 14, colour, 3) +
  rect(-22, -height, 44, 14, colour, 3);

export const cannon =
  turned(
    0,
    -44,
    -14,
    circle(-52, 0, 7, IRON),
    path('M-30-20L62-13V13L-30 20a20 20 0 0 1 0-40', IRON),
    rect(56, -18, 12, 36, IRON, 4),
    line('M-30-11L46-7', STEEL, 4),
  ) +
  path('M-56 0L-8-40L10-22L-34 0Z', DARK_WOOD) +
  circle(0, -26, 26, WOOD) +
  line('M-24-26H24M0-50V-2M-17-43L17-9M17-43L-17-9', INK, 3) +
  circle(0, -26, 6, GOLD);

export const shot = circle(-11, -11, 11, IRON) + circle(11, -11, 11, IRON) + circle(0, -30, 11, IRON);

const framed = (colour: string, sitter: string) =>
  rect(-42, -52, 84, 104, GOLD, 6) + rect(-31, -41, 62, 82, colour) + sitter;

const worthy = (coat: string, face: string) =>
  path('M-27 41Q-27 12 0 12T27 41Z', coat) + ellipse(0, -8, 16, 20, face) + line('M-6-13v1M6-13v1') + moustache;

export const ancestor = (colour: string, coat: string) => framed(colour, worthy(coat, SKIN));

export const duckPortrait = framed(TEAL, at(-2, 22, duck));

export const bust = column(62) + at(0, -103, worthy(MARBLE, MARBLE));

export const chandelier =
  line('M0 0V56') +
  paired(cord('M0 50Q30 86 56 54M0 50Q14 70 22 54', GOLD, 4, 3) + at(56, 54, candle) + at(22, 54, candle));

export const bathtub = [
  cord('M84-60V-150a22 22 0 0 0-44 0', GOLD, 6),
  path('M24-134q16-26 32 0Z', GOLD),
  line('M30-122l-6 30M40-122v30M50-122l6 30', '#bfeaf5', 3, 'stroke-dasharray="6 9"'),
  path('M-80-66a18 18 0 0 1 28-16a22 22 0 0 1 40 0a18 18 0 0 1 34 4a24 20 0 0 1 48 12Z', '#fff'),
  at(-30, -90, duck),
  paired(cord('M54-16l12 12', GOLD, 7)),
  path('M-86-62Q-84-12-44-12H44Q84-12 86-62Z', MARBLE),
  rect(-94, -70, 188, 13, '#fff', 6),
].join('');

export const fountain =
  paired(line('M0-96Q30-140 44-44', '#9fe0ee', 5)) + column(96) + path('M-60-44Q-54-14 0-14T60-44Z', MARBLE);

export const cog = (radius: number, colour: string) =>
  path(cogPath(radius, Math.round(radius / 6), 12), colour) +
  circle(0, 0, radius - 24, shaded(colour, 0.55)) +
  cord(
    times(5, (spoke) => `M0 0L${polar(radius - 27, spoke / 5)}`),
    colour,
    7,
    2,
  ) +
  circle(0, 0, 9, colour);

export const clockFace =
  circle(0, 0, 96, GOLD) +
  circle(0, 0, 82, shaded(PARCHMENT, 0.15)) +
  line(
    times(12, (hour) => `M${polar(60, hour / 12)}L${polar(72, hour / 12)}`),
    INK,
    5,
  ) +
  line('M-32-24L0 0L46-36', INK, 7) +
  circle(0, 0, 7, RED);

export const armour = [
  cord('M44-4V-160', WOOD, 3, 3),
  path('M44-184l6 22l18-8q6 16 0 30l-24-8Z', STEEL),
  paired(cord('M11-56V-8h8', STEEL, 12) + cord('M26-104L36-72', STEEL, 10)),
  path('M-24-112H24L18-70L24-52H-24L-18-70Z', STEEL),
  paired(circle(26, -106, 11, lit(STEEL))),
  path('M0-148Q0-172 24-164Q12-158 8-146Z', RED),
  path(archPath(0, -112, 34, 40), STEEL),
  line('M-10-132H10M0-132v12M-16-70H16'),
].join('');

export const trophy = (colour: string) =>
  paired(cord('M-46-46L40 40', STEEL, 5, 3) + cord('M28 46L46 28M40 40l10 10', GOLD, 4, 3)) +
  path('M-30-32Q0-24 30-32Q36 22 0 42Q-36 22-30-32Z', colour) +
  path(starPath(16), GOLD, BARE);

export const spearRack =
  times(4, (spear) =>
    at(spear * 24 - 36, 0, cord('M0-4V-110', WOOD, 3, 3), path('M0-140L8-112L0-104L-8-112Z', STEEL)),
  ) +
  rect(-52, -80, 104, 10, DARK_WOOD) +
  rect(-52, -14, 104, 14, DARK_WOOD);

export const vaultDoor =
  circle(0, 0, 104, IRON) +
  circle(0, 0, 84, shaded(STEEL, 0.2)) +
  line(
    times(14, (bolt) => `M${polar(94, bolt / 14)}h.1`),
    STEEL,
    7,
  ) +
  circle(0, 0, 36, 'none') +
  cord(
    times(6, (spoke) => `M0 0L${polar(52, spoke / 6)}`),
    GOLD,
    7,
  ) +
  circle(0, 0, 14, GOLD);

const coinStack = (coins: number) =>
  rect(-15, -coins * 10, 30, coins * 10, GOLD, 4) +
  line(
    times(coins - 1, (coin) => `M-11 ${-10 - coin * 10}H6`),
    WOOD,
    3,
  );

/** Stacks of coins side by side, so many coins high. */
export const hoard = (...stacks: number[]) =>
  times(stacks.length, (stack) => at(stack * 30 - stacks.length * 15, 0, coinStack(stacks[stack]))) +
  sparkle(-24, -10 * Math.max(...stacks), 14, '#fff');

export const moneybag =
  path('M-10-52L-18-70Q0-62 18-70L10-52C46-30 40 0 20 0H-20C-40 0-46-30-10-52Z', '#d8b98a') +
  cord('M-11-52H11', RED, 4, 2) +
  at(0, -23, path(starPath(12), WOOD, BARE));

export const chest =
  path('M-40 0V-40q0-22 22-22H18q22 0 22 22V0Z', RED) +
  cord('M-24-58V-3M24-58V-3M-38-36H38', GOLD, 4, 2) +
  rect(-7, -42, 14, 18, GOLD, 3);

export const crown = column(70) + path('M-20-72L-26-104L-11-90L0-110L11-90L26-104L20-72Z', GOLD);

export const hearth = [
  path('M-96 0V-140L-56-200V-272H56V-200L96-140V0Z', '#b5684c'),
  path(archPath(0, 0, 136, 122), INK),
  rect(-106, -150, 212, 16, DARK_WOOD, 3),
  path('M-48-2Q-58-26-38-42L-28-24Q-20-60 0-66Q20-56 28-24L40-44Q58-24 48-2Z', '#f79433', BARE),
  line('M0-120V-80', STEEL, 3),
  path('M-28-78C-54-24 54-24 28-78Z', IRON),
  rect(-34, -84, 68, 10, IRON, 5),
].join('');

export const shelf =
  times(4, (jar) =>
    rect(jar * 30 - 56, -24 - (jar % 2) * 10, 22, 24 + (jar % 2) * 10, [RED, PARCHMENT, TEAL, GOLD][jar], 6),
  ) + rect(-66, 0, 132, 9, WOOD);

export const table =
  paired(rect(48, -48, 12, 48, DARK_WOOD)) +
  path('M-58-58V-74L-12-90V-58Z', GOLD) +
  path('M4-58a26 24 0 0 1 52 0Z', '#cf6b38') +
  rect(-74, -58, 148, 13, WOOD, 3);

export const pan = (drop: number) => cord(`M0 0V${drop}`, IRON, 4, 3) + circle(0, drop + 16, 18, '#c8764a');

export const sausages = times(3, (link) => rect(-7, link * 28, 14, 28, '#b8503e', 7));

export const tomb =
  path('M-56-52q-2-22 14-22t14 10H44q2-16 12-14V-52Z', MARBLE) +
  rect(-62, -44, 124, 44, shaded(MARBLE)) +
  times(4, (niche) => path(archPath(niche * 28 - 42, -8, 16, 26), shaded(MARBLE, 0.5), BARE)) +
  rect(-70, -54, 140, 12, MARBLE, 3);

export const ghost =
  path('M-26 30V-6a26 26 0 0 1 52 0Q26 22 38 34Q22 40 14 30Q4 42-6 30Q-16 40-26 30Z', '#d8f5e6') +
  line('M-12-10v3M6-10v3', INK, 5) +
  at(-3, 4, moustache);

export const cobweb = line(
  'M0 0L70 14M0 0L50 50M0 0L14 70M58 0Q46 6 56 11Q36 18 40 40Q18 36 11 56Q6 46 0 58M30 6Q20 10 22 22Q10 20 6 30',
  MARBLE,
  2,
);
