import { centred, disc, dots, each, rod, slab, solid, spiked, WHITE } from '../castle/paint';
import { INK, type Sheet } from '../kit';
import { at, faint, sized, turned } from '../scenes/draw';
import { NEON } from '../scenes/palette';
import { circle, group, line, path, rect } from '../shapes';
import { BOLT, EMBER, HAZARD, halo, NETWORKS, series, tape } from './paint';

/** The middles of the four cells that meet at a corner, clockwise from the top left. */
const MIDDLES = [
  [-50, -50],
  [50, -50],
  [50, 50],
  [-50, 50],
];

/** The outline of a spill where four cells meet. `wet` has a bit for each; `size` shrinks it for an inner ring. */
function blot(wet: number, colour: string, size: number, rim: number) {
  const isWet = (corner: number) => wet & (1 << (corner % 4));
  const links = each(MIDDLES, (middle, corner) =>
    isWet(corner) ? `M${middle}L${MIDDLES[isWet(corner + 1) ? (corner + 1) % 4 : corner]}` : '',
  );
  const lobes = (across: number, down: number, width: number) =>
    line(
      each(MIDDLES, ([x, y], corner) =>
        isWet(corner) ? each([size, -size], (way) => `M${x + across * way} ${y + down * way}h0`) : '',
      ),
      colour,
      width * size + 2 * rim,
    );
  const middle = wet === 15 ? rect(-50, -50, 100, 100, colour) : '';
  return line(links, colour, 78 * size + 2 * rim) + lobes(16, 17, 56) + lobes(-21, 19, 46) + middle;
}

type Ring = readonly [rim: string, fill: string, size: number];

/** From the shallow edge inwards. */
const RINGS: Record<string, Ring[]> = {
  water: [
    ['#f0fcff', '#8fd8f5', 1],
    ['#d3f3ff', '#5db8ee', 0.78],
    ['#a9e1fb', '#3a92dc', 0.56],
  ],
  fuel: [
    [INK, '#6b3f70', 1],
    ['#e06c9f', '#522e5e', 0.78],
    ['#ffb36b', '#3a2148', 0.56],
  ],
};

const ring = (wet: number, [rim, fill, size]: Ring) => blot(wet, rim, size, 3) + blot(wet, fill, size, 0);

const puddles = Object.entries(RINGS).map(([name, rings]): Sheet => {
  const tiles = rings.map((each, depth) => series(`${name}-${depth}`, 16, (wet) => ring(wet, each), centred(50)));
  const icon = each([rings[0], rings[2]], (coat) => ring(0b0100, coat));
  return Object.assign({ [name]: { svg: icon } }, ...tiles);
});

const FLAMES = [
  'M0 0C-26 0-28-22-17-36q3 9 8 10Q-13-46 4-60 4-44 16-35C30-20 24 0 0 0z',
  'M0 0C-25 0-29-20-16-34Q-5-44-6-62 12-50 10-30q6-2 8-10C30-20 24 0 0 0z',
  'M0 0C-26 0-27-20-21-32q5 5 10 3Q-8-44 0-54q4 14 12 19 4-3 4-8C31-22 24 0 0 0z',
];

const flame = (frame: number) =>
  solid(FLAMES[frame % 3], EMBER) +
  sized(0, -3, 0.62, path(FLAMES[(frame + 1) % 3], HAZARD)) +
  circle(0, -11, 7, WHITE);

const blaze = (frame: number) =>
  sized(27, 58, 0.68, flame(frame + 1)) + sized(75, 64, 0.74, flame(frame + 2)) + sized(48, 90, 1.05, flame(frame));

const shimmer = (colour: string, width: number) =>
  line(
    each([32, 50, 68], (x) => `M${x} 68q-8-9 0-18t0-18`),
    colour,
    width,
  );

const hot =
  rect(2, 2, 96, 96, '#8c2f33', 6) +
  rect(13, 13, 74, 74, '#d9483b', 16) +
  rect(23, 23, 54, 54, EMBER, 20) +
  shimmer('#ffe9a6', 5);

const ARCS = [
  'M2 52 22 38l8 22 20-30 8 34 18-22 22 8M50 30 44 6',
  'M48 2 62 24 36 36l30 18-26 14 12 30M66 54l28-6',
  'M6 44l22 18 10-30 18 36 14-28 26 16M56 68l-6 26',
];

const arc = (frame: number) =>
  line(ARCS[frame], HAZARD, 16, 'opacity=".35"') + rod(ARCS[frame], HAZARD, 6, 2) + line(ARCS[frame], WHITE, 2.5);

const crackle = (frame: number) =>
  each([0, 1, 2], (spark) => turned(50, 50, frame * 47 + spark * 120, rod('M14 0l7-6 3 10 8-7', HAZARD, 2.5, 1.5)));

const sign = (glyph: string) => solid('M0-19 20 15h-40z', HAZARD) + glyph;

/** A shower that leaves the origin towards the right. */
const spray = (frame: number) =>
  path('M0-9 78-40q14 40 0 80L0 9z', WHITE, 'opacity=".22"') +
  group(
    `stroke-dasharray="9 15" stroke-dashoffset="${-8 * frame}"`,
    rod('M4-8Q44-30 76-36M8-3 84-18M2 0H88M8 3 84 18M4 8Q44 30 76 36', WHITE, 3.5, 1.5).replace(
      INK,
      NETWORKS.water.colour,
    ),
  );

const sandbags =
  each(['22 26', '70 20', '80 68', '30 76', '52 48'], (place) => dots('#ecc873', 40, place)) +
  dots('#b98a45', 4, '18 24', '30 34', '66 16', '76 28', '82 70', '70 62', '26 78', '40 70', '52 44');

const mopped =
  rect(8, 8, 84, 84, WHITE, 18, 'opacity=".45"') +
  line('M22 62Q30 28 62 22M36 76Q44 44 76 36', WHITE, 6) +
  at(72, 68, path(spiked(4, 14, 4), WHITE));

const frost =
  at(50, 50, path(spiked(6, 48, 38), '#e3f7ff', 'stroke="#9fd6f2" stroke-width="3" stroke-linejoin="round"')) +
  each([0, 60, 120], (turn) => turned(50, 50, turn, line('M0-30V30M-8-26 0-18l8-8M-8 26 0 18l8 8', '#7cc0e8', 3.5)));

const cloud = (colour: string) => dots(colour, 30, '-12 4', '12 6') + dots(colour, 36, '0 -5');

/** What lies on the floor, and the warnings over it. */
export const spills: Sheet = Object.assign(
  {
    heat: { svg: hot },
    warm: {
      svg: rect(3, 3, 94, 94, EMBER, 14, 'opacity=".3"') + faint(0.6, sized(20, 20, 0.6, shimmer('#ffd9a0', 6))),
    },
    cordon: { svg: faint(0.9, tape(slab(5, 5, 90, 90, 6), 6, 8.75)) },
    'danger-heat': { svg: sign(sized(0, 11, 0.34, path(FLAMES[0], INK))), box: centred(23) },
    'danger-charge': { svg: sign(sized(0, 2, 0.5, path(BOLT, INK))), box: centred(23) },
    'laid-sand': { svg: sandbags },
    'laid-mop': { svg: mopped },
    'laid-ice': { svg: frost },
    pip: { svg: circle(0, 0, 6, WHITE, `stroke="${INK}" stroke-width="3"`), box: centred(8) },
    veil: { svg: rect(-2, -2, 104, 104, '#0c1a33') + line('M0 1h100M1 0v100', NEON, 1.5, 'opacity=".3"') },
    steam: { svg: cloud(WHITE), box: centred(30) },
    smoke: { svg: cloud('#4a4158'), box: centred(30) },
    spark: { svg: path(spiked(4, 13, 4), HAZARD) + circle(0, 0, 3, WHITE), box: centred(14) },
    cog: { svg: solid(spiked(6, 13, 13, 8, 8), '#dca544') + circle(0, 0, 3, INK), box: centred(16) },
    fireball: {
      svg: solid(spiked(9, 62, 44), EMBER) + path(spiked(7, 42, 28), HAZARD) + path(disc(0, 0, 20), WHITE),
      box: centred(66),
    },
    surge: { svg: rect(3, 3, 94, 94, NEON, 10, `fill-opacity=".6" stroke="${WHITE}" stroke-width="4"`) },
    scald: { svg: rect(3, 3, 94, 94, EMBER, 10, `fill-opacity=".7" stroke="${HAZARD}" stroke-width="4"`) },
    'glow-neon': { svg: halo('glow-neon', NEON, 110, 0.75), box: centred(110) },
    'glow-ember': { svg: halo('glow-ember', EMBER, 110, 0.8), box: centred(110) },
    throb: { svg: circle(0, 0, 56, 'none', `stroke="${NEON}" stroke-width="5"`), box: centred(60) },
  },
  series('flames', 3, blaze, [0, -4, 100, 104]),
  series('arc', 3, arc),
  series('crackle', 3, crackle),
  series('spray', 3, spray, [-4, -46, 100, 92]),
  ...puddles,
);
