import type { PlantPlan } from '../../sim/reactor/things';
import { remembering } from './lookup';

const EMBLEMS = ['star', 'moon', 'heart', 'crown', 'cross', 'diamond'];

const linksOf = remembering(({ cells }: PlantPlan) => [
  ...new Set(cells.flat().flatMap((thing) => ('link' in thing ? thing.link : []))),
]);

/** The emblem that a control shares with its sprinkler, as it is drawn and as it is named. */
export const emblemOf = (plan: PlantPlan, link: string) => EMBLEMS[linksOf(plan).indexOf(link) % EMBLEMS.length];
