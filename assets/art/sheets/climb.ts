import { THEMES } from '../castle/floors';
import { arcs } from '../climb/arcs';
import { awake } from '../climb/awake';
import { exits } from '../climb/exits';
import { robot } from '../climb/robot';
import { tower, turret } from '../climb/tower';
import type { Sheet, Sheets } from '../kit';

const floors = THEMES.map((theme, floor): [string, Sheet] => [
  `climb-${floor}`,
  { ...awake(floor), turret: { svg: turret(theme), box: [0, -20, 300, 320] } },
]);

/** `climb` adds to the things, and each of the others to a floor's masonry. */
export default { climb: { ...robot, ...arcs, ...tower, ...exits }, ...Object.fromEntries(floors) } satisfies Sheets;
