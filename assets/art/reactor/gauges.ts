import { RED, slab, WHITE } from '../castle/paint';
import { INK, type Sheet } from '../kit';
import { times } from '../scenes/draw';
import { circle, line, lit, path } from '../shapes';
import { forEachNetwork, type Network, series, UNLIT } from './paint';

/** As the rules have them: a source lights four lamps, and a consumer needs three. */
const LAMPS = 4;
const NEEDED = 3;
const PITCH = 17;
const MET = '#3fd98a';

const plate = (left: number, width: number, fill: string, rim: string) =>
  path(slab(left, -12, width, 24, 11), 'none', `stroke="${INK}" stroke-width="6"`) +
  path(slab(left, -12, width, 24, 11), fill, `stroke="${rim}" stroke-width="2.5"`);

const lamp = (x: number, { colour }: Network) => circle(x, 0, 6.5, lit(colour, 0.35));

const socket = (x: number, colour: string) => circle(x, 0, 5, 'none', `stroke="${colour}" stroke-width="2.5"`);

const placeOf = (index: number) => (index - (LAMPS - 1) / 2) * PITCH;

const pressure = (network: Network, count: number) =>
  plate(-38, 76, UNLIT, network.colour) +
  times(LAMPS, (index) => (index < count ? lamp(placeOf(index), network) : circle(placeOf(index), 0, 2, '#7f8aa3')));

/** A frame round the lamps that a consumer needs, with any to spare outside it. */
const intake = (network: Network, count: number) =>
  (count > NEEDED ? circle(36, 0, 10, INK) + lamp(36, network) : '') +
  plate(-35, 60, UNLIT, count >= NEEDED ? MET : RED) +
  times(NEEDED, (index) =>
    index < count ? lamp(placeOf(index) + 3.5, network) : socket(placeOf(index) + 3.5, '#ff8a7a'),
  );

/** The lamps that a leak or a sprinkler takes from all that lies beyond it, or would if it ran. */
function toll(network: Network, count: number, isTaken: boolean) {
  const left = -(PITCH * count + 24) / 2;
  const lampAt = (index: number) => left + 28 + PITCH * index;
  return (
    plate(left, -2 * left, isTaken ? '#b8322f' : '#4b5470', isTaken ? '#ff8a7a' : '#7f8aa3') +
    line(`M${left + 8} 0h8`, WHITE, 4) +
    times(count, (index) => (isTaken ? lamp(lampAt(index), network) : socket(lampAt(index), lit(network.colour, 0.35))))
  );
}

const BOX = [-48, -16, 96, 32] as const;

export const gauges: Sheet = forEachNetwork((name, network) => ({
  ...series(`pressure-${name}`, LAMPS + 1, (count) => pressure(network, count), BOX),
  ...series(`intake-${name}`, LAMPS + 1, (count) => intake(network, count), BOX),
  ...Object.fromEntries(
    (name === 'water' ? [1, 2] : [1]).flatMap((count) =>
      ['taken', 'idle'].map((use) => [
        `toll-${name}-${count}-${use}`,
        { svg: toll(network, count, use === 'taken'), box: BOX },
      ]),
    ),
  ),
}));
