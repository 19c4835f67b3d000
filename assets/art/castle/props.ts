// Scenery. It has a finer outline than anything that can be played with, and never stands on the floor.
import { INK } from '../kit';
import { circle, ellipse, line, lit, path, placed, rect, shaded } from '../shapes';
import {
  arch,
  BRASS,
  DARK_WOOD,
  disc,
  dots,
  each,
  GOLD,
  IRON,
  PARCHMENT,
  rod,
  STEEL,
  slab,
  spiked,
  WHITE,
} from './paint';

const FINE = `stroke="${INK}" stroke-width="2.5" stroke-linejoin="round"`;
export const fine = (d: string, colour: string) => path(d, colour, FINE);
export const wire = (d: string, colour: string, width = 3) => rod(d, colour, width, 2);
const BONE = '#e4dcc4';
const COPPER = '#d9824a';
const FIRE = '#f7922e';

export const flame = (x: number, y: number, size: number, colour = FIRE) =>
  placed(
    `translate(${x} ${y})scale(${size})`,
    path('M0 0c-14 0-12-14-5-20 1 4 3 4 3 4 0-6 2-10 5-13C4-18 20-2 0 0z', colour),
    path('M0-1c-7 0-5-8 0-14 4 6 8 14 0 14z', '#fff3b0'),
  );

const candle = (x: number, y: number, height: number) =>
  fine(`M${x - 3.5} ${y}v${-height}h7V${y}z`, PARCHMENT) + flame(x, y - height - 1, 0.45);

// On the face of a wall.

export const torch = (colour = FIRE) =>
  fine('M46 72h8l-2 18h-4z', DARK_WOOD) + flame(50, 67, 1.05, colour) + fine('M39 65h22l-4 10H43z', IRON);

export const sconce =
  wire('M34 74q0 10 16 8 16 2 16-8M50 72v17', BRASS) + candle(34, 74, 10) + candle(66, 74, 10) + candle(50, 70, 10);

export const lantern = (glass: string) =>
  line('M50 46v10', INK, 3) +
  fine('M38 62h24l-3 24H41z', glass) +
  ellipse(50, 75, 5, 7, WHITE) +
  fine('M35 63l15-10 15 10zM39 85h22v5H39z', IRON);

export const hearth =
  fine(arch(20, 96, 60, 46), '#a8553c') + fine(arch(28, 96, 44, 38), INK) + flame(42, 94, 0.8) + flame(56, 94, 1.05);

export const banner = (cloth: string) =>
  fine('M32 48h36v44l-18-9-18 9z', cloth) +
  path('M60 50h7v40l-7-4z', shaded(cloth, 0.2)) +
  line('M39 61l11 8 11-8M39 69l11 8 11-8', GOLD, 3) +
  wire('M27 48h46', BRASS);

export const arrowSlit = fine(arch(34, 90, 32, 40), '#8891ab') + fine(arch(43, 85, 14, 28), '#bfe6f7');

export const leadedWindow = (glass: string) =>
  fine(arch(31, 88, 38, 38), glass) +
  path('M34 80l24-25 6 6-25 26h-5z', WHITE, 'opacity=".4"') +
  line('M50 51v37M32 70h36', INK, 2.5) +
  fine(slab(27, 86, 46, 6, 2), PARCHMENT);

const LEAF = 'M0-6C6-12 14-2 0 10-14-2-6-12 0-6z';

const foliage = (colour: string, ...places: string[]) =>
  each(places, (place, index) =>
    placed(
      `translate(${place})rotate(${((index * 47) % 90) - 45})`,
      path(LEAF, lit(colour, (index % 3) * 0.14), `stroke="${shaded(colour, 0.6)}" stroke-width="2"`),
    ),
  );

export const ivy =
  line('M30 44q-6 22 4 44M66 44q6 14-2 30M30 48q18 6 36 0', '#35553a', 3) +
  foliage('#5a9a4c', '18 46', '33 47', '49 51', '65 46', '80 48', '24 61', '36 68', '71 61', '62 74', '30 84');

export const portrait =
  fine(slab(31, 49, 38, 42, 3), BRASS) +
  fine('M37 55h26v30H37z', '#3d5a5c') +
  path('M39 84q11-18 22 0z', '#b8443c') +
  circle(50, 67, 7, '#f0c29a') +
  line('M43 68q3 4 7 1 4 3 7-1', INK, 2.5);

export const landscape =
  fine(slab(20, 52, 60, 34, 3), BRASS) +
  fine('M26 58h48v22H26z', '#a9d6e0') +
  path('M27 79l13-15 10 10 8-6 15 11z', '#5f9560') +
  circle(64, 64, 3, WHITE);

export const spout =
  rect(46, 68, 8, 26, '#bdeefa') +
  fine(disc(50, 63, 12), BRASS) +
  fine(disc(50, 66, 5), '#bdeefa') +
  fine('M32 85h36q-2 11-18 11T32 85z', PARCHMENT);

export const towel =
  wire('M26 57h48', BRASS) + fine('M35 53h30v36H35z', WHITE) + line('M37 78h26M37 83h26', '#e07f78', 2.5);

export const mirror =
  fine(disc(50, 70, 19), BRASS) + fine(disc(50, 70, 14), '#d6f3ff') + line('M42 71l9-9M48 76l9-9', WHITE, 3);

export const cog = (x: number, y: number, radius: number, metal: string) =>
  placed(
    `translate(${x} ${y})`,
    fine(spiked(8, radius, radius, radius * 0.72, radius * 0.72), metal),
    fine(disc(0, 0, radius / 4), shaded(metal, 0.5)),
  );

export const cogs = cog(38, 68, 20, BRASS) + cog(67, 78, 14, COPPER);

export const clock =
  fine(disc(50, 69, 21), BRASS) + fine(disc(50, 69, 16), PARCHMENT) + line('M50 58v11l8 5', INK, 2.5);

export const gauge =
  wire('M50 76v17', COPPER, 6) +
  fine(disc(50, 64, 15), STEEL) +
  fine(disc(50, 64, 10), WHITE) +
  line('M50 65l6-6', '#d9483b', 3);

export const valve = wire('M50 46v46', COPPER, 9) + wire(`${disc(50, 66, 14)}M36 66h28M50 52v28`, '#d9483b', 3.5);

export const vent =
  fine(slab(27, 51, 46, 22, 4), '#20332f') + line('M36 56v12M45 56v12M55 56v12M64 56v12', '#6df0c2', 3);

export const shield = (field: string) =>
  fine('M33 51h34v18q0 15-17 23-17-8-17-23z', PARCHMENT) + path('M50 52h16v17H34q0 14 16 22z', field);

export const swords = each([1, -1], (side) =>
  placed(`translate(50 70)rotate(${side * 48})`, fine('M0-31l4 7v38h-8v-38z', STEEL), wire('M-8 14H8M0 14v11', BRASS)),
);

export const crownNiche =
  fine(arch(28, 90, 44, 40), '#1f3833') +
  fine('M38 82l-2-17 8 6 6-10 6 10 8-6-2 17z', BRASS) +
  fine(slab(33, 82, 34, 8, 3), '#a8354a');

export const vault =
  fine(disc(50, 70, 21), STEEL) + fine(disc(50, 70, 14), shaded(STEEL)) + wire('M41 61l18 18M59 61 41 79', BRASS);

export const drapes =
  fine('M20 47h30q-4 22-22 28l3 17H20zM80 47H50q4 22 22 28l-3 17h11z', '#a8354a') +
  line('M21 75h8M71 75h8', GOLD, 4) +
  wire('M16 48h68', BRASS);

export const pans =
  wire('M18 52h64', DARK_WOOD) +
  wire('M33 54v14M57 54v12M74 54v26', IRON) +
  fine(disc(33, 78, 13), COPPER) +
  fine(disc(57, 73, 9), COPPER) +
  fine(disc(74, 83, 5), STEEL) +
  line('M25 77q1-6 7-7', lit(COPPER, 0.5), 2.5);

export const herbs =
  line('M18 50q32 10 64 0', INK, 2) +
  each(['#6f9c55', '#9a7ab8', '#a9ad55'], (colour, index) =>
    fine(`M${30 + index * 20} 54l8 24-5-2-3 8-3-8-5 2z`, colour),
  );

export const shelf =
  fine('M27 80V66l3-3v-6h6v6l3 3v14z', '#6aa58b') +
  fine(slab(44, 64, 15, 16, 3), '#c9b48c') +
  fine('M65 80q-5-12 2-16v-4h6v4q7 4 2 16z', '#b8674a') +
  fine('M20 80h60v6H20z', '#b98450');

export const rope =
  wire('M50 54c-24 6-18 34 0 34s24-28 0-34c-12 8-10 26 0 26s12-18 0-26', '#d9bd85') + dots(INK, 7, '50 53');

export const cobweb = line(
  'M6 46l38 2M6 46l30 22M6 46l10 38M36 48q-9 5-7 15-10-1-15 13M22 47q-5 3-3 8-6 0-9 7',
  WHITE,
  1.5,
  'opacity=".6"',
);

export const skullNiche =
  fine(arch(30, 90, 40, 39), '#261c30') +
  path('M43 88v-6c-12-22 26-22 14 0v6z', BONE) +
  dots(INK, 6, '45 75', '55 75') +
  line('M48 84v4M52 84v4', INK, 1.5);

// On top of a wall, within the strip above its face.

export const moss = (colour: string) => foliage(colour, '34 24', '47 15', '62 22', '48 29', '68 32');

export const pennant = wire('M42 12v-36', DARK_WOOD) + fine('M44-25q16 0 34 9-18 1-34 10z', '#d9483b');

export const candles =
  ellipse(50, 28, 22, 6, PARCHMENT, 'opacity=".6"') + candle(38, 28, 12) + candle(50, 25, 18) + candle(61, 30, 8);

export const fern = (pot: string) =>
  fine('M50 16Q30 16 24-2q16 0 22 10-4-14 4-24 8 10 4 24Q60-2 76-2 70 16 50 16z', '#5a9e62') +
  fine('M38 14h24l-4 19H42z', pot);

export const suds = each(
  [
    [38, 22, 9],
    [54, 18, 11],
    [67, 26, 6],
  ],
  ([x, y, radius]) => circle(x, y, radius, WHITE, `fill-opacity=".6" stroke="${WHITE}" stroke-width="2"`),
);

export const chain = each([24, 40, 56, 72], (x, index) =>
  wire(slab(x - 8, 16 + (index % 2) * 3, 18, 10, 5), '#9a9dba', 2),
);

export const spear = wire('M14 26l54-6', '#b98450') + fine('M66 20l6-7 18 5-17 8z', STEEL);

export const bones =
  wire('M32 28l30-12M40 14l28 14', BONE, 4) +
  dots(BONE, 7, '31 26', '33 30', '61 14', '63 18', '39 16', '41 12', '67 30', '69 26');

export const crockery =
  each([28, 22, 16], (y) => fine(`M32 ${y}h36q-4 7-18 7t-18-7z`, WHITE)) + line('M38 19h24', '#5b86b8', 2);

export const straw = line('M28 26l22-10M38 14l20 14M50 24l24-6M34 20h18', '#ecc873', 2.5);

export const urn =
  fine('M43 32l2-5c-16-8-10-20-1-24l-2-6h16l-2 6c9 4 15 16-1 24l2 5z', '#e6e0f0') + line('M38 14h24', '#5b6fb8', 4);

export const elbow =
  wire('M28 28V14q0-6 6-6h32q6 0 6 6v14', '#b8703f', 9) + fine('M19 26h18v7H19zM63 26h18v7H63z', '#8c5236');
