import { centred, disc, dots, each, rod, STEEL, slab, solid, spiked, WHITE } from '../castle/paint';
import { INK, type Sheet } from '../kit';
import { at, sized } from '../scenes/draw';
import { circle, line, lit, mix, path, rect, shaded } from '../shapes';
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

function pipe(name: string, network: Network, joins: number, isFed: boolean) {
  const { colour, lane } = network;
  const casing = isFed ? lit(colour, 0.45) : mix(colour, GUNMETAL, 0.6);
  const isRun = [0b0101, ACROSS].includes(joins);
  const joint = isRun ? '' : circle(lane, lane, name === 'power' ? 7 : 11, casing, `stroke="${INK}" stroke-width="3"`);
  return BUILDS[name](course(network, joins), isFed ? colour : UNLIT, casing) + joint;
}

function xray(name: string, network: Network, joins: number) {
  const [d, { colour }] = [course(network, joins), network];
  const width = name === 'power' ? 8 : 16;
  const ribs = name === 'fuel' ? banded(d, colour, width, '0 8 2.5 2') : '';
  return (
    line(d, colour, width + 14, 'opacity=".22"') +
    line(d, lit(colour, 0.4), width) +
    line(d, shaded(colour, 0.45), width - 6) +
    ribs
  );
}

const collar = (colour: string) => solid(disc(0, 0, 24), colour);

const crack = (colour: string) =>
  solid(spiked(7, 30, 21), CASING) + solid(spiked(5, 19, 9, 15, 10), UNLIT, circle(0, 0, 7, colour));

const patch = (colour: string) =>
  collar(shaded(colour, 0.15)) +
  each(
    [40, -40],
    (turn) =>
      `<g transform="rotate(${turn})">${solid(slab(-25, -8, 50, 16, 5), CASING)}${dots(GUNMETAL, 4, '-18 0', '18 0')}</g>`,
  );

/** Drops thrown up from the origin, a little further in each frame. */
const fountain = (colour: string, frame: number) =>
  each([-1, -0.45, 0.45, 1], (side, index) => {
    const flight = (((frame + index * 2) % 3) + 1.6) / 4;
    return solid(
      disc(side * 36 * flight, -150 * flight * (1 - flight * 0.72) * (1.15 - Math.abs(side) / 2), 7 - flight * 2),
      lit(colour, 0.35),
    ).replace('stroke-width="4"', 'stroke-width="2.5"');
  }) +
  solid(
    `M-5 0Q-14-${24 + frame * 4} 0-${30 + frame * 4}Q14-${24 + frame * 4} 5 0z`,
    lit(colour, 0.3),
    line('M-2-12v-8', WHITE, 3),
  );

const sparks = (colour: string, frame: number) =>
  `<g transform="rotate(${frame * 40})">${path(spiked(3, 44, 9, 24, 9), colour, `stroke="${INK}" stroke-width="2.5" stroke-linejoin="round"`)}${path(spiked(3, 24, 5, 12, 5), WHITE)}</g>`;

/** Two frayed ends that hang out of a wall, towards the right. */
const frayed =
  rod('M0-8Q22-20 34-9M0 8Q20 20 36 12', GUNMETAL, 4, 3) + line('M35-8l8-2m-8 2 6 6M37 11l7-4m-7 4 7 3', '#ffb36b', 3);

export const pipes: Sheet = {
  ...forEachNetwork((name, network) => ({
    [`net-${name}`]: { svg: sized(50, 51, 2.1, emblem(network).replace('stroke-width="4"', 'stroke-width="2.5"')) },
    [`pipe-${name}`]: {
      svg:
        sized(0, 72 - 1.5 * network.lane, 1.5, pipe(name, network, ACROSS, true)) +
        sized(50, 30, 1.15, emblem(network)),
    },
    ...series(`pipe-${name}-dry`, 16, (joins) => pipe(name, network, joins, false)),
    ...series(`pipe-${name}-fed`, 16, (joins) => pipe(name, network, joins, true)),
    ...series(`pipe-${name}-xray`, 16, (joins) => xray(name, network, joins)),
    ...series(
      `pressure-${name}`,
      5,
      (pips) =>
        rect(-25, -9, 50, 18, INK, 9, `stroke="${network.colour}" stroke-width="2"`) +
        each([0, 1, 2, 3], (pip) => circle(pip * 11 - 16.5, 0, pip < pips ? 4.6 : 1.6, pip < pips ? WHITE : STEEL)),
      [-27, -11, 54, 22],
    ),
    [`cracked-${name}`]: { svg: crack(network.colour), box: centred(34) },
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
  frayed: { svg: frayed, box: [-6, -24, 56, 48] },
  leak: {
    svg:
      sized(0, 18, 1, pipe('water', NETWORKS.water, ACROSS, true)) +
      at(50, 66, crack(NETWORKS.water.colour), fountain(NETWORKS.water.colour, 1)),
  },
  charge: {
    svg:
      circle(50, 50, 44, UNLIT) + at(50, 50, sparks(NETWORKS.power.colour, 1)) + sized(50, 50, 1.5, solid(BOLT, WHITE)),
  },
};
