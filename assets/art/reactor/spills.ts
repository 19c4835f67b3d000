import { centred, disc, dots, each, rod, solid, spiked, WHITE } from '../castle/paint';
import { INK, type Sheet } from '../kit';
import { at, sized, turned } from '../scenes/draw';
import { NEON } from '../scenes/palette';
import { circle, group, line, path, rect } from '../shapes';
import { BOLT, EMBER, HAZARD, halo, series, tape } from './paint';

/** The middles of the four cells that meet at a corner, clockwise from the top left. */
const MIDDLES = [
  [-50, -50],
  [50, -50],
  [50, 50],
  [-50, 50],
];

/** Path data for a spill where four cells meet, to be stroked. `wet` has a bit for each. */
function course(wet: number, size: number) {
  const isWet = (corner: number) => wet & (1 << (corner % 4));
  const sway = Math.round(9 * size);
  const links = each(MIDDLES, ([x, y], corner) => {
    const [nextX, nextY] = MIDDLES[(corner + 1) % 4];
    const lobes = `M${x - sway} ${y - sway}l${2 * sway} ${2 * sway}m0 ${-2 * sway}l${-2 * sway} ${2 * sway}`;
    return isWet(corner) ? lobes + (isWet(corner + 1) ? `M${x} ${y}L${nextX} ${nextY}` : '') : '';
  });
  return wet === 15 ? `${links}M-50-25H50V0H-50v25H50` : links;
}

type Ring = readonly [rim: string, fill: string, size: number];

/** From the shallow edge inwards. */
const RINGS: Record<string, Ring[]> = {
  water: [
    ['#f0fcff', '#8fe0ec', 1],
    ['#d3f3ff', '#55c1de', 0.7],
    ['#a9e1fb', '#2f94c9', 0.4],
  ],
  fuel: [
    ['#ffd0e0', '#ad5f9b', 1],
    ['#ff9db5', '#854685', 0.7],
    ['#ffb36b', '#5c3068', 0.4],
  ],
};

const GLEAMS: Record<string, string> = {
  water: line('M26 36q6 5 12 0 6 5 12 0M56 68q6 5 12 0', WHITE, 3, 'opacity=".7"'),
  fuel:
    line('M24 44q2-18 22-20', '#ffe3ec', 4) +
    line('M32 47q1-12 14-15', NEON, 2.5, 'opacity=".7"') +
    line('M62 72q9-1 12-9', '#ffb36b', 3),
};

const ring = (wet: number, [rim, fill, size]: Ring) =>
  line(course(wet, size), rim, 76 * size + 6) + line(course(wet, size), fill, 76 * size);

const puddles = Object.entries(RINGS).map(([name, rings]): Sheet => {
  const tiles = rings.map((each, depth) =>
    series(`${name}-${depth}`, 15, (index) => ring(index + 1, each), centred(50)),
  );
  const icon = each([rings[0], rings[2]], (coat) => ring(0b0100, coat)) + GLEAMS[name];
  return Object.assign({ [name]: { svg: icon }, [`gleam-${name}`]: { svg: GLEAMS[name] } }, ...tiles);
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
  rect(0, 0, 100, 100, '#8c2f33') +
  rect(13, 13, 74, 74, '#d9483b', 16) +
  rect(23, 23, 54, 54, EMBER, 20) +
  shimmer('#ffe9a6', 5);

const ARCS = [
  'M12 66 32 52l6 18 22-24 4 18 24-14',
  'M52 12 66 30 46 42l22 16-20 12 8 18',
  'M14 50l18 22 10-20 18 24 8-20 18 8',
];

const arc = (frame: number) =>
  line(ARCS[frame], '#8a5a1e', 11) + line(ARCS[frame], HAZARD, 7.5) + line(ARCS[frame], WHITE, 2.5);

const crackle = (frame: number) =>
  each([0, 1], (spark) => turned(50, 50, frame * 57 + spark * 180, rod('M20 0l6-5 3 9 7-6', HAZARD, 2.5, 1)));

const sign = (glyph: string) => solid('M0-19 20 15h-40z', HAZARD) + glyph;

const JETS = 'M4-8Q44-30 76-36M8-3 84-18M2 0H88M8 3 84 18M4 8Q44 30 76 36';

/** A shower that leaves the origin towards the right. */
const spray = (frame: number) =>
  path('M0-9 78-40q14 40 0 80L0 9z', WHITE, 'opacity=".3"') +
  group(
    `stroke-dasharray="9 15" stroke-dashoffset="${-8 * frame}"`,
    line(JETS, '#1f6fb5', 7.5),
    line(JETS, WHITE, 3.5),
  );

const sand =
  path(
    'M10 30Q8 10 32 11 50 4 70 11 94 10 90 36 96 52 90 68 92 92 66 89 50 95 32 89 6 92 10 66 4 48 10 30z',
    '#ecc873',
    'stroke="#b98a45" stroke-width="3"',
  ) +
  line('M22 36q14-12 30-2M50 54q14-12 30-2M22 70q12-10 26-2', '#fff0b8', 4) +
  dots('#b98a45', 3.5, '66 24', '76 32', '28 50', '36 54', '60 72', '44 22');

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
    warm: { svg: at(50, 50, halo('warm', '#ffa05c', 56, 0.95)) + sized(15, 15, 0.7, shimmer('#c9452c', 6)) },
    'cordon-across': { svg: line('M4 0h92', INK, 10) + tape('M0 0h100', 6, 10), box: [-2, -6, 104, 12] },
    'cordon-down': { svg: line('M0 4v92', INK, 10) + tape('M0 0v100', 6, 10), box: [-6, -2, 12, 104] },
    'danger-heat': { svg: sign(sized(0, 11, 0.34, path(FLAMES[0], INK))), box: centred(23) },
    'danger-charge': { svg: sign(sized(0, 2, 0.5, path(BOLT, INK))), box: centred(23) },
    'laid-sand': { svg: sand },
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
    beam: {
      svg:
        rect(-36, -420, 72, 420, 'url(#beam)') +
        rect(-16, -420, 32, 420, 'url(#beam)') +
        `<linearGradient id="beam" x2="0" y2="1"><stop stop-color="${NEON}" stop-opacity="0"/><stop offset="1" stop-color="${WHITE}" stop-opacity=".85"/></linearGradient>`,
      box: [-36, -420, 72, 420],
    },
    throb: { svg: circle(0, 0, 56, 'none', `stroke="${NEON}" stroke-width="5"`), box: centred(60) },
  },
  series('flames', 3, blaze, [0, -4, 100, 104]),
  series('arc', 3, arc),
  series('crackle', 3, crackle),
  series('spray', 3, spray, [-4, -46, 100, 92]),
  ...puddles,
);
