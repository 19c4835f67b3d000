import { centred, WHITE } from '../castle/paint';
import { INK, type Sheet } from '../kit';
import { NEON } from '../scenes/palette';
import { line, lit, path } from '../shapes';
import { NETWORKS } from './paint';
import { region } from './regions';

/** Drawn by hand: no line is straight, and no loop quite closes. */
const SCRAWLS = {
  cross: [WHITE, 'M-26-27Q-3-4 27 26M26-28Q2-5-25 27'],
  ring: [WHITE, 'M6-30C-36-36-44 26-4 31 36 35 44-24-6-25'],
  water: [lit(NETWORKS.water.colour, 0.6), 'M2-31C-28 0-27 29 0 29 26 29 27 2-3-29M10 10q-1 8-9 9'],
  fuel: [
    lit(NETWORKS.fuel.colour, 0.55),
    'M-19-24Q0-32 20-24q7 24 0 48Q0 32-20 24q-7-24 2-50M-22-8Q0-1 22-9M-22 9q22 7 44-1',
  ],
  power: [lit(NETWORKS.power.colour, 0.4), 'M12-32-20 5l17 1-6 26L22-8 4-7l6-22'],
};

/** The dark under it lets chalk be read on a puddle or a machine, and the broken top coat is its grain. */
const scrawl = (colour: string, d: string) =>
  line(d, INK, 13, 'opacity=".55"') +
  line(d, colour, 7, 'opacity=".8"') +
  line(d, WHITE, 2.5, 'stroke-dasharray="9 6 2 7 15 5" opacity=".9"');

/** What the player adds to the floor: his chalk, and the light round what he points at. */
export const chalk: Sheet = {
  ...Object.fromEntries(
    Object.entries(SCRAWLS).map(([name, [colour, d]]) => [
      `chalk-${name}`,
      { svg: scrawl(colour, d), box: centred(44) },
    ]),
  ),
  ...region('pointed', (pieceWith) => {
    const { area, edge } = pieceWith({ inset: 0, radius: 20 });
    const glow = path(area, WHITE, 'opacity=".16"') + line(edge, NEON, 24, 'opacity=".35"');
    return glow + line(edge, INK, 12) + line(edge, NEON, 8) + line(edge, WHITE, 3.5);
  }),
};
