import { Effects } from '../../effects';
import type { Kit } from '../../kit';

export const CLIMB_BANK = 'climb';

const BURSTS = {
  spark: { count: 6, reach: 70, rise: 20, duration: 340 },
  rubble: { count: 3, reach: 70, rise: 70, duration: 640 },
};

const SWELLS = {
  cloud: [0.4, 1.35, 700],
  beckon: [1.5, 0.9, 520],
} as const;

export class ClimbEffects extends Effects<keyof typeof BURSTS, keyof typeof SWELLS> {
  constructor(kit: Kit) {
    super(kit, CLIMB_BANK, BURSTS, SWELLS);
  }
}
