import type { PlantPlan } from '../../sim/reactor/things';

const EMBLEMS = ['star', 'moon', 'heart', 'crown', 'cross', 'diamond'];

/** The emblem that a control shares with its sprinkler, as it is drawn and as it is named. */
export function emblemOf({ cells }: PlantPlan, link: string): string {
  const links = new Set(cells.flat().flatMap((thing) => ('link' in thing ? thing.link : [])));
  return EMBLEMS[[...links].indexOf(link) % EMBLEMS.length];
}
