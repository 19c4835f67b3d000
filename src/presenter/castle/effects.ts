import { Effects } from '../effects';
import type { Kit } from '../kit';
import { COMMON_BANK } from '../sound';

/** Only a room that is joined to others fetches these sounds. */
export const CROSSINGS_BANK = 'crossings';

const BURSTS = {
  splinter: { count: 9, reach: 85, rise: 55, duration: 520 },
  crumb: { count: 6, reach: 62, rise: 30, duration: 420 },
  droplet: { count: 12, reach: 85, rise: 65, duration: 520 },
  bubble: { count: 7, reach: 38, rise: 60, duration: 620 },
  glitter: { count: 7, reach: 88, rise: 16, duration: 520 },
  star: { count: 10, reach: 165, rise: 70, duration: 850 },
  dust: { count: 6, reach: 64, rise: 4, duration: 380 },
};

const SWELLS = {
  flash: [0.4, 1.6, 380],
  knock: [0.7, 1.3, 200],
  splash: [0.4, 1.25, 480],
  chime: [0.5, 2, 600],
  dust: [0.5, 1.2, 300],
} as const;

export class CastleEffects extends Effects<keyof typeof BURSTS, keyof typeof SWELLS> {
  constructor(kit: Kit) {
    super(kit, COMMON_BANK, BURSTS, SWELLS);
  }

  soundOfCrossing(name: string, delay = 0, pitch = 1) {
    this.sound(name, delay, pitch, CROSSINGS_BANK);
  }
}
