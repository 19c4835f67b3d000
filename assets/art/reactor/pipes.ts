import { centred, disc, dots, each, rod, slab, solid, spiked, WHITE } from '../castle/paint';
import { INK, type Sheet } from '../kit';
import { at, sized } from '../scenes/draw';
import { circle, group, line, lit, mix, path, placed, shaded } from '../shapes';
import { BOLT, CASING, emblem, forEachNetwork, GUNMETAL, NETWORKS, type Network, series, UNLIT } from './paint';

const ARMS = ['V-9', 'H109', 'V109', 'H-9'];
const ACROSS = 0b1010;

/** Bit 0 of `joins` is the arm that runs up, and the rest follow clockwise. */
const course = ({ lane }: Network, joins: number) =>
  `M${lane} ${lane}h0${each(ARMS, (arm, side) => (joins & (1 << side) ? `M${lane} ${lane}${arm}` : ''))}`;

const banded = (d: string, colour: string, width: number, dashes: string) =>
  path(d, 'none', `stroke="${colour}" stroke-width="${width}" stroke-dasharray="${dashes}"`);

/** Told apart without colour: fuel runs in ribbed hose, water in wide glass, and power in thin cable. */
const BUILDS: Record<string, (d: string, core: string, casing: string) => string> = {
  fuel: (d, core, casing) => rod(d, casing, 13, 3) + line(d, core, 7) + banded(d, INK, 13, '0 8 2.5 2'),
  water: (d, core, casing) => rod(d, casing, 16, 3) + line(d, core, 9),
  power: (d, core, casing) => rod(d, casing, 7, 3) + line(d, core, 4),
};

/** A weak pipe has too little for a consumer, and runs with only a thread. */
function pipe(name: string, network: Network, joins: number, flow: 'fed' | 'weak' | 'dry' = 'fed') {
  const isFed = flow === 'fed';
  const { colour, lane } = network;
  const casing = isFed ? lit(colour, 0.45) : mix(colour, GUNMETAL, 0.6);
  const isRun = [0b0101, ACROSS].includes(joins);
  const joint = isRun ? '' : circle(lane, lane, name === 'power' ? 7 : 11, casing, `stroke="${INK}" stroke-width="3"`);
  const d = course(network, joins);
  return (
    BUILDS[name](d, isFed ? colour : UNLIT, casing) + (flow === 'weak' ? line(d, lit(colour, 0.3), 3.5) : '') + joint
  );
}

function xray(name: string, network: Network, joins: number) {
  const [d, { colour }] = [course(network, joins), network];
  const width = name === 'power' ? 8 : 16;
  const ribs = name === 'fuel' ? banded(d, colour, width, '0 8 2.5 2') : '';
  return (
    line(d, colour, width + 16, 'opacity=".25"') +
    line(d, '#0c1a33', width + 4) +
    line(d, lit(colour, 0.4), width) +
    line(d, shaded(colour, 0.45), width - 6) +
    ribs
  );
}

const collar = (colour: string) => solid(disc(0, 0, 24), colour);

/** A joint with a piece broken out of its rim, and its network's emblem in the hole. */
const crack = (network: Network) =>
  solid(
    'M8-28 5-19 13-15 12-8 21-10 27-12A29 29 0 1 1 8-28z',
    network.colour,
    dots(shaded(network.colour, 0.45), 4, '-16-17', '-23 6', '-5 23', '19 14'),
  ) +
  solid(spiked(8, 20, 16), UNLIT) +
  sized(0, 0, 0.62, path(network.shape, lit(network.colour, 0.3))) +
  solid('M19-33 34-23 24-18 16-24z', network.colour);

const patch = (colour: string) =>
  collar(shaded(colour, 0.15)) +
  each(
    [40, -40],
    (turn) =>
      `<g transform="rotate(${turn})">${solid(slab(-25, -8, 50, 16, 5), CASING)}${dots(GUNMETAL, 4, '-18 0', '18 0')}</g>`,
  );

/** A crown of liquid thrown up from the origin, with drops that fly a little further in each frame. */
function fountain(colour: string, frame: number) {
  const drops = each([-1, -0.4, 0.4, 1], (side, index) => {
    const flight = 0.6 + ((frame + index * 2) % 3) / 5;
    return circle(side * 40 * flight, (Math.abs(side) * 22 - 62) * flight, 8 - flight * 4, lit(colour, 0.45));
  });
  const crown = 'M-7 2Q-12-12-29-15q8-9 18-3Q-16-27-13-33-4-29 0-20 4-29 13-33 16-27 11-18q10-6 18 3Q12-12 7 2z';
  return group(
    `stroke="${INK}" stroke-width="2.5" stroke-linejoin="round"`,
    drops,
    placed(
      `scale(${[1, 1.12, 0.92][frame]} ${[1, 0.88, 1.14][frame]})`,
      path(crown, lit(colour, 0.45)),
      line('M-3-4-8-13M3-4 8-13', WHITE, 2.5),
    ),
  );
}

const sparks = (colour: string, frame: number) =>
  `<g transform="rotate(${frame * 40})">${path(spiked(3, 44, 9, 24, 9), colour, `stroke="${INK}" stroke-width="2.5" stroke-linejoin="round"`)}${path(spiked(3, 24, 5, 12, 5), WHITE)}</g>`;

/** Two frayed ends that hang out of a wall, towards the right. */
const frayed =
  rod('M0-9Q30-24 48-11M0 9Q28 24 50 13', NETWORKS.power.colour, 4, 3) +
  line('M50-10l9-3m-9 3 7 7M52 12l8-5m-8 5 8 4', '#a8501f', 3.5);

export const pipes: Sheet = {
  ...forEachNetwork((name, network) => ({
    [`net-${name}`]: { svg: sized(50, 51, 2.1, emblem(network, 2.5)) },
    [`pipe-${name}`]: {
      svg: sized(0, 72 - 1.5 * network.lane, 1.5, pipe(name, network, ACROSS)) + sized(50, 30, 1.15, emblem(network)),
    },
    ...series(`pipe-${name}-dry`, 16, (joins) => pipe(name, network, joins, 'dry')),
    ...series(`pipe-${name}-weak`, 16, (joins) => pipe(name, network, joins, 'weak')),
    ...series(`pipe-${name}-fed`, 16, (joins) => pipe(name, network, joins)),
    ...series(`pipe-${name}-xray`, 16, (joins) => xray(name, network, joins)),
    [`cracked-${name}`]: { svg: crack(network), box: centred(38) },
    [`mended-${name}`]: { svg: patch(network.colour), box: centred(30) },
    ...series(
      `leaking-${name}`,
      3,
      (frame) => (name === 'power' ? sparks : fountain)(network.colour, frame),
      [-48, -60, 96, 108],
    ),
  })),
  'bead-across': { svg: line('M-5 0H5', WHITE, 6), box: centred(9) },
  'bead-down': { svg: line('M0-5V5', WHITE, 6), box: centred(9) },
  frayed: { svg: frayed, box: [-6, -26, 72, 52] },
  leak: {
    svg:
      sized(0, 18, 1, pipe('water', NETWORKS.water, ACROSS)) +
      at(50, 66, crack(NETWORKS.water), fountain(NETWORKS.water.colour, 1)),
  },
  charge: {
    svg: at(50, 50, solid(spiked(9, 47, 33), NETWORKS.power.colour), placed('scale(1.3)', solid(BOLT, WHITE))),
  },
};
