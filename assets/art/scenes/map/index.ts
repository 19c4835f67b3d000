import type { Sheet } from '../../kit';
import { floorBand, reactorBand, roofBand } from './bands';
import { INTERIORS } from './interiors';
import { tokens } from './tokens';

const floors = INTERIORS.map((interior, index) => [`floor-${index + 1}`, floorBand(interior, index + 1)]);

export const map: Sheet = { roof: roofBand, ...Object.fromEntries(floors), reactor: reactorBand, ...tokens };
