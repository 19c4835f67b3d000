import type { Sheets } from '../../kit';
import { mix, path, rect } from '../../shapes';
import { blend, faint, glow } from '../draw';
import { cloud, MOUNTAINS, stars } from '../landscape';
import { NIGHT, PARCHMENT } from '../palette';
import * as motifs from './motifs';

const { WIDTH, HEIGHT } = motifs;

const nightSky: motifs.Motif = ({ dark, light, bright }) =>
  blend('surround-sky', ['#221a40', '#33265c', '#59386e']) +
  rect(0, 0, WIDTH, 800, 'url(#surround-sky)') +
  faint(0.6, stars(WIDTH, 520, 70), glow(1410, 230, 100, PARCHMENT, 0.05)) +
  path('M1416 190a42 42 0 1 0 33 56a36 36 0 0 1-33-56', mix(PARCHMENT, bright, 0.3)) +
  cloud(170, 340, 1.2, bright) +
  cloud(1480, 450, 0.9, bright) +
  cloud(720, 210, 0.7, light) +
  path('M400 700Q600 620 760 680T1200 650V900H400Z', mix(light, '#59386e', 0.4)) +
  path(MOUNTAINS, light, 'transform="translate(0 130)"') +
  path('M500 730Q800 790 1100 728V900H500Z', light) +
  path('M0 780Q240 720 560 810T1120 800T1600 760V1000H0Z', dark);

/** A colour and a motif for each place. All are dark enough for pale lettering, and darker than any wall. */
const PLACES: Record<string, readonly [string, motifs.Motif]> = {
  'floor-0': ['#35241f', motifs.storeroom],
  'floor-1': ['#2d2350', nightSky],
  'floor-2': ['#301828', motifs.gallery],
  'floor-3': ['#15343f', motifs.bathhouse],
  'floor-4': ['#30231e', motifs.clockworks],
  'floor-5': ['#2d2029', motifs.armoury],
  'floor-6': ['#182826', motifs.treasury],
  'floor-7': ['#37231f', motifs.kitchens],
  'floor-8': ['#1e192f', motifs.crypt],
  'floor-9': ['#17232a', motifs.undercroft],
  reactor: ['#141e30', motifs.reactor],
};

/** Scales every channel, since a blend with white would go grey. */
const brightened = (colour: string, times: number) =>
  colour.replace(/[\da-f]{2}/g, (channel) => Math.round(Number.parseInt(channel, 16) * times).toString(16));

function surround(colour: string, motif: motifs.Motif) {
  const tones = {
    dark: mix(colour, '#0e0812', 0.35),
    light: brightened(colour, 1.2),
    bright: brightened(colour, 1.48),
  };
  // The heading and the controls need a calm ground.
  const shade = blend('surround-shade', [`${NIGHT}b0`, ...Array(5).fill(`${NIGHT}00`), `${NIGHT}90`]);
  return rect(0, 0, WIDTH, HEIGHT, colour) + motif(tones) + shade + rect(0, 0, WIDTH, HEIGHT, 'url(#surround-shade)');
}

/** What lies behind the board. Each is a sheet of its own, so that a room fetches only one. */
export const surrounds: Sheets = Object.fromEntries(
  Object.entries(PLACES).map(([place, [colour, motif]]) => [
    `surround-${place}`,
    { surround: { box: [0, 0, WIDTH, HEIGHT], svg: surround(colour, motif) } },
  ]),
);
