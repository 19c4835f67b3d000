import { marks } from '../castle/marks';
import { signals } from '../castle/signals';
import type { Sheet, Sheets } from '../kit';
import { chalk } from '../reactor/chalk';
import { dangers } from '../reactor/dangers';
import { gauges } from '../reactor/gauges';
import { hall } from '../reactor/hall';
import { liquids } from '../reactor/liquids';
import { machines } from '../reactor/machines';
import { pipes } from '../reactor/pipes';
import { robot } from '../reactor/robot';
import { spills } from '../reactor/spills';

const MARKS = ['hint-ring', 'footfall', 'blocked', 'droplet', 'dust', 'star', 'splash', 'flash'];

/** For a control and its sprinkler. None of them looks like a network's emblem. */
const LINKS = { star: '0', moon: '1', heart: 'red', crown: '3', cross: '4', diamond: '6' };

const borrowed: Sheet = Object.fromEntries([
  ...MARKS.map((name) => [name, marks[name]]),
  ...Object.entries(LINKS).map(([name, emblem]) => [`link-${name}`, signals[`emblem-${emblem}`]]),
]);

export default {
  reactor: {
    ...hall,
    ...pipes,
    ...gauges,
    ...liquids,
    ...dangers,
    ...spills,
    ...machines,
    ...robot,
    ...chalk,
    ...borrowed,
  },
} satisfies Sheets;
