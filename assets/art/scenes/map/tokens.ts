import { INK, type Sheet } from '../../kit';
import { circle, line, lit, outlined, path, shaded } from '../../shapes';
import { archPath, at, cord, paired, sparkle, starPath } from '../draw';
import { FLAME, GOLD, NEON, PARCHMENT, RED, STEEL, TEAL, WOOD } from '../palette';

const SHIELD = 'M50 5Q68 15 88 13Q96 72 50 95Q4 72 12 13Q32 15 50 5Z';
const SLATE = '#8d88a3';

/** A shut door. */
export const shutDoor =
  outlined(path(archPath(50, 90, 70, 80), shaded(SLATE, 0.15)), path(archPath(50, 90, 54, 71), shaded(WOOD, 0.55))) +
  line('M41 23V88M59 23V88', shaded(WOOD, 0.8), 2.5) +
  line('M25 76H75', INK, 7) +
  line('M31 76h.1M69 76h.1', STEEL, 3) +
  outlined(circle(50, 76, 6, SLATE, 'stroke-width="3"'));

/** The reactor's levels are behind round hatches. */
const hatch = (rim: string, glass: string) =>
  outlined(circle(50, 50, 40, rim), circle(50, 50, 28, glass)) +
  line('M16 50a34 34 0 0 0 68 0a34 34 0 0 0-68 0', INK, 4, 'stroke-dasharray="0 26.7"');

/** A lit doorway, its doors flung wide. */
export const openDoor =
  outlined(
    path(archPath(50, 90, 74, 84), RED),
    path(archPath(50, 90, 56, 74), PARCHMENT),
    paired(path('M22 42L4 34V96L22 89Z', lit(WOOD, 0.15)), 100),
  ) +
  path('M24 78H76V88H24Z', FLAME) +
  paired(line('M6 50L20 54M6 81L20 78', INK, 3), 100) +
  line('M24 25q7-10 17-13', lit(RED, 0.5), 3);

/** A shield, ticked. */
const solved =
  outlined(path(SHIELD, TEAL)) +
  path('M50 7Q68 17 86 15Q93 71 50 93Z', shaded(TEAL, 0.2)) +
  circle(50, 48, 27, lit(TEAL, 0.85)) +
  cord('M65 80l8 8l16-19', PARCHMENT, 6);

/** A prize rosette. */
const par =
  paired(outlined(path('M30 62L13 90L28 88L35 97L50 72Z', RED)), 100) +
  at(
    50,
    48,
    outlined(path(starPath(44, 35, 12), GOLD), circle(0, 0, 28, lit(GOLD, 0.75), `stroke="${shaded(GOLD)}"`)),
  ) +
  at(81, 18, outlined(path(starPath(15, 8), FLAME))) +
  sparkle(13, 14, 9, '#fff');

export const tokens: Sheet = {
  'hatch-locked': { svg: hatch(shaded(SLATE, 0.15), '#26344a') },
  'hatch-open': { svg: hatch(GOLD, lit(NEON, 0.6)) },
  'room-solved': { svg: solved },
  'room-par': { svg: par },
};
